"""What some cards are: every way to read them as a play, with or without wilds."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from game.doudizhu.faces import CHAIN_FACES, JOKER_FACES, sort_faces
from game.doudizhu.plays import Body, Play, Shape, body_of, bomb, rocket

SMALLEST_BOMB = 4


class Ranking:
    """The plays that exist with one deck and one set of shapes."""

    def __init__(self, faces: str, decks: int, shapes: Iterable[Shape], most_cards: int) -> None:
        self.faces = faces
        self.suited_faces = faces.removesuffix(JOKER_FACES)
        self.decks = decks
        self.shapes = tuple(shapes)
        self.most_cards = most_cards
        self.rocket = rocket(decks)
        self.bomb_sizes = range(SMALLEST_BOMB, 4 * decks + 1)

    @cached_property
    def bodies(self) -> dict[str, dict[str, Body]]:
        """By kind, then by run; shorter and lower first."""
        return {
            shape.kind: {run: body_of(shape, run) for run in self._runs(shape)}
            for shape in self.shapes
        }

    @cached_property
    def bodies_by_size(self) -> dict[int, list[Body]]:
        by_size: dict[int, list[Body]] = {}
        for bodies in self.bodies.values():
            for body in bodies.values():
                by_size.setdefault(body.size, []).append(body)
        return by_size

    def bodies_beating(self, play: Play) -> list[Body]:
        """The higher bodies of the same kind and length; none for a bomb."""
        return [] if play.power else self._bodies_above[play.kind, len(play.faces), play.rank]

    @cached_property
    def _bodies_above(self) -> dict[tuple[str, int, int], list[Body]]:
        above = {}
        for size, bodies in self.bodies_by_size.items():
            for index, body in enumerate(bodies, start=1):
                higher = [other for other in bodies[index:] if other.shape is body.shape]
                above[body.shape.kind, size, body.bare.rank] = higher
        return above

    def _runs(self, shape: Shape) -> Iterator[str]:
        if shape.shortest == 1:
            yield from self.faces if shape.width <= self.decks else self.suited_faces
            return
        chain = "".join(face for face in self.faces if face in CHAIN_FACES)
        for length in range(shape.shortest, len(chain) + 1):
            if shape.size(length) <= self.most_cards:
                yield from (chain[low : low + length] for low in range(len(chain) - length + 1))

    def readings(self, faces: str, wild: str | None = None) -> tuple[Play, ...]:
        """The plays that these faces can be, strongest first. Without a wild, at most one."""
        if len(faces) > self.most_cards:
            return ()
        return _readings(self, sort_faces(faces), wild if wild and wild in faces else None)

    def fit(self, body: Body, naturals: str, wilds: str) -> Play | None:
        """Read the sorted `naturals` and the `wilds`, `body.size` cards in all, around a body."""
        width = body.shape.width
        held = ""
        for face in body.run:
            missing = width - naturals.count(face)
            if not 0 <= missing <= len(wilds) or (missing and face in JOKER_FACES):
                return None
            held += face * (width - missing) + wilds[:missing]
            naturals, wilds = naturals.replace(face, ""), wilds[missing:]
        carry = self._pair_kickers if body.shape.kicker_width == 2 else self._single_kickers
        kickers = carry(body, naturals, wilds)
        if kickers is None:
            return None
        return Play(body.bare.kind, body.bare.rank, body.bare.faces + kickers[0], held + kickers[1])

    def _single_kickers(self, body: Body, naturals: str, wilds: str) -> tuple[str, str] | None:
        """What the kickers stand for and what they are. A wild keeps its face if it may."""
        if not body.takes_singles(naturals):
            return None
        faces = naturals
        for wild in wilds:
            faces += next(f for f in wild + self.suited_faces if body.takes_singles(faces + f))
        return faces, naturals + wilds

    def _pair_kickers(self, body: Body, naturals: str, wilds: str) -> tuple[str, str] | None:
        if all(joker in naturals for joker in JOKER_FACES):
            return None
        faces = held = ""
        for face in dict.fromkeys(naturals):
            missing = 2 - naturals.count(face)
            if not 0 <= missing <= len(wilds) or (missing and face in JOKER_FACES):
                return None
            faces += face * 2
            held += face * (2 - missing) + wilds[:missing]
            wilds = wilds[missing:]
        for wild in wilds[::2]:
            faces += 2 * next(f for f in wild + self.suited_faces if f not in body.run + faces)
        return faces, held + wilds


@lru_cache(maxsize=4096)
def _readings(ranking: Ranking, faces: str, wild: str | None) -> tuple[Play, ...]:
    if faces == ranking.rocket.faces:
        return (ranking.rocket,)
    naturals = faces.replace(wild, "") if wild else faces
    if not naturals:  # wilds with no other card are their own face
        naturals = faces
    wilds = (wild or "") * (len(faces) - len(naturals))

    found = []
    one_face = len(set(naturals)) == 1 and naturals[0] not in JOKER_FACES
    if one_face and len(faces) in ranking.bomb_sizes:
        found.append(bomb(naturals[0], naturals + wilds, wild))
    for body in reversed(ranking.bodies_by_size.get(len(faces), ())):
        if (wilds or body.run[0] in naturals) and (play := ranking.fit(body, naturals, wilds)):
            found.append(play)
    return tuple(found)


def same_reading(ranking: Ranking, play: Play, kind: str, faces: str, wild: str | None) -> bool:
    """Whether a player's `kind` and `faces` name `play`, in any order and with any kickers."""
    if kind != play.kind or len(faces) != len(play.faces):
        return False
    if not all(face in ranking.faces for face in faces):
        return False
    if any(faces.count(face) < play.held.count(face) for face in play.held if face != wild):
        return False
    if any(faces.count(joker) != play.held.count(joker) for joker in JOKER_FACES):
        return False
    return any((other.kind, other.rank) == (kind, play.rank) for other in ranking.readings(faces))
