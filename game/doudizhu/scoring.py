"""The multiplier, and what each seat wins or loses."""

from math import prod

from game.doudizhu.plays import Play
from game.doudizhu.state import Round
from game.interface import Feat, Outcome

DEAD_DEALS = "dead_deals"


def factors(state: Round) -> dict[str, int]:
    """What multiplies the stake so far, and by how much."""
    found = {}
    if state.standing.yeses > 1:
        found["rob"] = 2**state.standing.robs
    if state.open_hand:
        found["open_hand"] = 2
    for play in state.bombs:
        if (factor := state.variant.bomb_factor(play)) > 1:
            found[play.kind] = found.get(play.kind, 1) * factor
    if state.winner is not None:
        by_landlord = sum(laid.seat == state.landlord for laid in state.plays)
        if state.winner == state.landlord and by_landlord == len(state.plays):
            found["spring"] = 2
        if state.winner != state.landlord and by_landlord == 1:
            found["reverse_spring"] = 2
    return found


def multiplier(state: Round, in_effect: dict[str, int]) -> tuple[int, bool]:
    """The multiplier, and whether the cap holds it down."""
    full, cap = prod(in_effect.values()), int(state.rules["cap"])
    return (cap, True) if 0 < cap < full else (full, False)


def outcome(state: Round) -> Outcome | None:
    if state.phase != "done":
        return None
    points = dict.fromkeys(state.hands, 0)
    landlord = state.landlord
    if landlord is None:
        return Outcome(points, carried={DEAD_DEALS: state.dead_deals + 1}, redeal=True)

    each = state.standing.stake * multiplier(state, factors(state))[0]
    if state.winner != landlord:
        each = -each
    for seat in state.hands:
        if seat != landlord:
            doubles = state.doubles.get(seat, False) + state.doubles.get(landlord, False)
            points[seat] -= each * 2**doubles
            points[landlord] += each * 2**doubles
    return Outcome(points, lead=landlord, feats=_feats(state))


def _feats(state: Round) -> dict[int, Feat]:
    best: dict[int, Feat] = {}
    for laid in state.plays:
        rank = _feat_rank(laid.play)
        if laid.seat not in best or rank > best[laid.seat].rank:
            best[laid.seat] = Feat(laid.play.kind, rank)
    return best


def _feat_rank(play: Play) -> int:
    """Bombs by their strength, and below them the play of most cards."""
    return play.power * 10_000 + len(play.faces) * 100 + play.rank
