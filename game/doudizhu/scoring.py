"""The multiplier, and what each seat wins or loses."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import prod

from game.doudizhu.checks import SUPER_DOUBLE
from game.doudizhu.faces import faces_of
from game.doudizhu.plays import Play
from game.doudizhu.state import Round
from game.doudizhu.variants import Variant
from game.interface import Feat, Outcome
from game.moves import Move
from game.options import RuleValues

DEAD_DEALS = "dead_deals"


def factors(state: Round) -> dict[str, int]:
    """What multiplies the stake so far, and by how much."""
    robs = state.auction.robs
    return factors_of(state.variant, robs, state.open_hand, state.bombs, _spring(state))


def factors_of(
    variant: Variant, robs: int, open_hand: bool, bombs: Iterable[Play], spring: str | None
) -> dict[str, int]:
    """`spring` is "spring" or "reverse_spring", if the round ended in one."""
    found = {}
    if robs:
        found["rob"] = 2**robs
    if open_hand:
        found["open_hand"] = 2
    for play in bombs:
        if (factor := variant.bomb_factor(play)) > 1:
            found[play.kind] = found.get(play.kind, 1) * factor
    if spring:
        found[spring] = 2
    return found


def _spring(state: Round) -> str | None:
    """A side that gives up pays for any spring that it had not yet got out of."""
    if state.winner is None:
        return None
    by_landlord = sum(laid.seat == state.landlord for laid in state.plays)
    if state.winner == state.landlord:
        return "spring" if by_landlord == len(state.plays) else None
    return "reverse_spring" if by_landlord <= 1 else None


def multiplier(rules: RuleValues, in_effect: dict[str, int]) -> tuple[int, bool]:
    """The multiplier, and whether the cap holds it down."""
    full, cap = prod(in_effect.values()), int(rules["cap"])
    return (cap, True) if 0 < cap < full else (full, False)


def double_factor(choice: bool | int | None) -> int:
    """What a seat's choice in the doubling multiplies by."""
    if choice == SUPER_DOUBLE:
        return SUPER_DOUBLE
    return 2 if choice else 1


def settle(
    seats: Sequence[int], landlord: int, each: int, doubles: Mapping[int, bool | int]
) -> dict[int, int]:
    """The points, where the landlord wins `each` from a peasant unless either of them doubled."""
    each *= double_factor(doubles.get(landlord))
    paid = {seat: each * double_factor(doubles.get(seat)) for seat in seats if seat != landlord}
    return {seat: sum(paid.values()) if seat == landlord else -paid[seat] for seat in seats}


def outcome(state: Round) -> Outcome | None:
    if state.phase != "done":
        return None
    seats, landlord = list(state.hands), state.landlord
    if landlord is None:
        carried = {DEAD_DEALS: state.dead_deals + 1}
        return Outcome(dict.fromkeys(seats, 0), carried=carried, redeal=True)

    each = state.auction.stake * multiplier(state.rules, factors(state))[0]
    points = settle(seats, landlord, each if state.winner == landlord else -each, state.doubles)
    side = "landlord" if state.winner == landlord else "peasants"
    return Outcome(points, lead=landlord, feats=_feats(state), winners=(side,))


def bombs_played(variant: Variant, moves: Iterable[Move]) -> Counter[int]:
    """By seat, with the rocket. A recorded play has a `reading` if it held a wild."""
    bombs: Counter[int] = Counter()
    for move in moves:
        if move.cards:
            read = move.reading or variant.ranking.readings(faces_of(move.cards))[0]
            bombs[move.seat] += read.kind in ("bomb", "rocket")
    return bombs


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
