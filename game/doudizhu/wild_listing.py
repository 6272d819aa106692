"""The plays of a hand that holds wilds. They can be thousands, so they come one by one."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.doudizhu.plays import Body, Play, bomb
from game.doudizhu.ranking import SMALLEST_BOMB, Ranking


def plays_with_wilds(
    ranking: Ranking, hand: str, to_beat: Play | None, wild: str
) -> Iterator[Play]:
    naturals, wilds = hand.replace(wild, ""), hand.count(wild)
    bodies: Iterable[Body]
    if to_beat is None:
        bodies = (body for kind in ranking.bodies.values() for body in kind.values())
    else:
        bodies = ranking.bodies_beating(to_beat)
    for body in bodies:
        if body.size <= len(hand):
            yield from _fill_body(ranking, body, naturals, wild, wilds)

    bombs = [
        bomb(face, (face * naturals.count(face)).ljust(SMALLEST_BOMB, wild), wild)
        for face in ranking.suited_faces
        if face in hand and naturals.count(face) + wilds >= SMALLEST_BOMB
    ]
    bombs.sort(key=lambda play: play.power)
    if hand.endswith(ranking.rocket.faces):
        bombs.append(ranking.rocket)
    yield from (play for play in bombs if to_beat is None or play.beats(to_beat))


def _fill_body(
    ranking: Ranking, body: Body, naturals: str, wild: str, wilds: int
) -> Iterator[Play]:
    core = "".join([face * min(naturals.count(face), body.shape.width) for face in body.run])
    if len(core) + wilds < len(body.bare.faces):
        return
    rest = "".join([face for face in naturals if face not in body.run])
    for kickers in _natural_kickers(body, rest, wilds - (len(body.bare.faces) - len(core))):
        used = core + kickers
        # Wilds with no other card are their own face, and carry nothing.
        if not used and body.bare.faces != wild * body.size:
            continue
        if play := ranking.fit(body, used, wild * (body.size - len(used))):
            yield play


def _natural_kickers(body: Body, rest: str, spare_wilds: int) -> Iterator[str]:
    """The natural cards of each choice of kickers that the spare wilds can complete."""
    cards = body.size - len(body.bare.faces)
    pairs = [face * min(rest.count(face), 2) for face in dict.fromkeys(rest)]
    for count in range(body.kickers, max(body.kickers - spare_wilds, 0) - 1, -1):
        if body.shape.kicker_width == 1:
            yield from body.single_kickers_from(rest, count)
        else:
            choices = map("".join, combinations(pairs, count))
            yield from (kickers for kickers in choices if len(kickers) + spare_wilds >= cards)
