"""The plays of a hand that holds wilds. They can be thousands, so they come one by one."""

from collections.abc import Iterable, Iterator
from itertools import product

from game.doudizhu.faces import split_wilds
from game.doudizhu.kickers import choices_of
from game.doudizhu.plays import Body, Play, bomb
from game.doudizhu.ranking import Ranking


def plays_with_wilds(
    ranking: Ranking, hand: str, to_beat: Play | None, wild: str
) -> Iterator[Play]:
    """Beside other cards one wild is as good as another, so the lowest are spent."""
    naturals, wilds = split_wilds(hand, wild)
    alone = _wilds_alone(ranking, wilds, wild)
    bodies: Iterable[Body]
    if to_beat is None:
        bodies = (body for kind in ranking.bodies.values() for body in kind.values())
    else:
        bodies = ranking.bodies_beating(to_beat)
    for body in bodies:
        if body.size <= len(hand):
            yield from _fill_body(ranking, body, naturals, wilds)
        if body.size <= len(wilds):
            yield from (play for play in alone if body.is_body_of(play))

    bombs = [
        bomb(face, (face * naturals.count(face) + wilds)[:size], wild)
        for face in ranking.suited_faces
        for size in ranking.bomb_sizes
        if face in naturals and naturals.count(face) + len(wilds) >= size
    ]
    bombs += [play for play in alone if play.power]
    bombs.sort(key=lambda play: play.power)
    if hand.endswith(ranking.rocket.faces):
        bombs.append(ranking.rocket)
    yield from (play for play in bombs if to_beat is None or play.beats(to_beat))


def _wilds_alone(ranking: Ranking, wilds: str, wild: str) -> list[Play]:
    amounts = ([face * n for n in range(wilds.count(face) + 1)] for face in dict.fromkeys(wilds))
    return [play for parts in product(*amounts) for play in ranking.readings("".join(parts), wild)]


def _fill_body(ranking: Ranking, body: Body, naturals: str, wilds: str) -> Iterator[Play]:
    """The plays around a body that have at least one natural card."""
    core = "".join([face * min(naturals.count(face), body.shape.width) for face in body.run])
    spare_wilds = len(wilds) - (len(body.bare.faces) - len(core))
    if spare_wilds < 0:
        return
    for kickers in _natural_kickers(ranking, body, naturals, spare_wilds):
        used = core + kickers
        if used and (play := ranking.fit(body, used, wilds[: body.size - len(used)])):
            yield play


def _natural_kickers(
    ranking: Ranking, body: Body, naturals: str, spare_wilds: int
) -> Iterator[str]:
    """The natural cards of each choice of kickers that the spare wilds can complete."""
    rule, cards = ranking.kickers, body.size - len(body.bare.faces)
    spare = rule.spare(body, naturals)
    for count in range(body.kickers, max(body.kickers - spare_wilds, 0) - 1, -1):
        if body.shape.kicker_width == 1:
            yield from rule.singles_from(body, spare, count)
        else:
            choices = choices_of(rule.pairs_in(spare), count)
            yield from (kickers for kickers in choices if len(kickers) + spare_wilds >= cards)
