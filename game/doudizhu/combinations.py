"""What a seat's own cards can make, so that a page can help to pick them and know no rule.

It is no advice: the plays come in the order of the rules, and the bot is not asked.
"""

from collections.abc import Iterable

from game.cards import Cards
from game.doudizhu.checks import hand_without, why_not_beating
from game.doudizhu.faces import RANKS, faces_of, split_wilds
from game.doudizhu.listing import legal_plays
from game.doudizhu.plays import Play
from game.doudizhu.ranking import Ranking
from game.doudizhu.state import Round
from game.interface import Combinations, Plays


def of_hand(state: Round, seat: int) -> Combinations:
    """Wilds are left out, since with them the plays run to many thousands."""
    ranking = state.variant.ranking
    naturals, _ = split_wilds(faces_of(state.hands[seat]), state.wild)
    plays = legal_plays(ranking, naturals)
    return Combinations(_listed(state, plays), naturals, _groups(ranking, naturals, plays))


def answers_in_hand(state: Round, seat: int) -> Combinations:
    """For a page that has the list already, and needs only what this turn makes of it."""
    naturals, _ = split_wilds(faces_of(state.hands[seat]), state.wild)
    listed = _listed(state, legal_plays(state.variant.ranking, naturals))
    plays = [each for each in listed if each.refusal != "another_kind"]
    return Combinations(plays, covers=naturals, groups=[])


def of_pick(state: Round, seat: int, cards: Cards) -> Combinations:
    """The readings of exactly these cards. Refuses cards that the seat does not hold."""
    hand_without(state.hands[seat], cards)
    readings = state.variant.ranking.readings(faces_of(cards), state.wild) if cards else ()
    return Combinations(_listed(state, readings), covers="", groups=[])


def _listed(state: Round, plays: Iterable[Play]) -> list[Plays]:
    lists: dict[tuple[str, str | None], list[str]] = {}
    for play in plays:
        refusal = why_not_beating(play, state.to_beat.play) if state.to_beat else None
        lists.setdefault((play.kind, refusal), []).append(play.faces)
    return [Plays(kind, refusal, faces) for (kind, refusal), faces in lists.items()]


def _groups(ranking: Ranking, hand: str, plays: list[Play]) -> list[str]:
    """The hand as people lay it out: bombs, chains, and then trios, pairs and single cards."""
    groups, left = [], hand
    for bomb in sorted(plays, key=lambda play: (play.power, play.rank), reverse=True):
        if bomb.power and _holds(left, bomb.faces):
            groups.append(bomb.faces)
            left = _without(left, bomb.faces)

    kinds = {shape.kind for shape in ranking.shapes if shape.shortest > 1 and not shape.kickers}
    chains = [play.faces for play in plays if play.kind in kinds]
    while chains := [chain for chain in chains if _faces_used_up(left, chain) > 1]:
        groups.append(max(chains, key=lambda chain: (_faces_used_up(left, chain), len(chain))))
        left = _without(left, groups[-1])

    loose = [face * left.count(face) for face in set(left)]
    return groups + sorted(loose, key=lambda faces: (len(faces), RANKS[faces[0]]), reverse=True)


def _faces_used_up(hand: str, chain: str) -> int:
    """A chain tidies a hand only if it takes the last cards of several faces."""
    if not _holds(hand, chain):
        return 0
    return sum(hand.count(face) == chain.count(face) for face in set(chain))


def _holds(hand: str, faces: str) -> bool:
    return all(hand.count(face) >= faces.count(face) for face in set(faces))


def _without(hand: str, faces: str) -> str:
    for face in faces:
        hand = hand.replace(face, "", 1)
    return hand
