"""What some cards are: every way to read them as a play, with or without wilds.

Wherever the rules take `wild`, it has every wild face of the round: "7", or "7K" with two.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from game.doudizhu.faces import CHAIN_FACES, JOKER_FACES, count_wilds, sort_faces, split_wilds
from game.doudizhu.kickers import StrictKickers
from game.doudizhu.plays import Body, Play, Shape, body_of, bomb, rocket
from game.moves import Reading

SMALLEST_BOMB = 4


class Ranking:
    """The plays that exist with one deck, one set of shapes and one rule for kickers."""

    def __init__(
        self,
        faces: str,
        decks: int,
        shapes: Iterable[Shape],
        most_cards: int,
        kickers: StrictKickers,
        longest_bomb: int,
    ) -> None:
        self.faces = faces
        self.suited_faces = faces.removesuffix(JOKER_FACES)
        self.decks = decks
        self.shapes = tuple(shapes)
        self.most_cards = most_cards
        self.rocket = rocket(decks)
        self.kickers = kickers
        self.bomb_sizes = range(SMALLEST_BOMB, longest_bomb + 1)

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
        """The plays that these faces can be: a bomb first, and within a kind the highest."""
        if len(faces) > self.most_cards:
            return ()
        return _readings(self, sort_faces(faces), wild if count_wilds(faces, wild) else None)

    def reading_to_state(self, play: Play, wild: str | None) -> Reading | None:
        """What a move says beside its cards; None where they can be nothing but this play."""
        if count_wilds(play.held, wild) or len(self.readings(play.held)) > 1:
            return Reading(play.kind, play.faces)
        return None

    def fit(self, body: Body, naturals: str, wilds: str) -> Play | None:
        """Read the sorted `naturals` and `wilds`, `body.size` cards in all, around a body."""
        width = body.shape.width
        gaps = "".join([face * (width - naturals.count(face)) for face in body.run])
        if len(gaps) > len(wilds) or (gaps and gaps[0] in JOKER_FACES):
            return None
        wilds = _own_faces_first(wilds, gaps)
        held = ""
        for face in body.run:
            missing = gaps.count(face)
            held += face * (width - missing) + wilds[:missing]
            naturals, wilds = naturals.replace(face, "", width), wilds[missing:]
        carry = self._pair_kickers if body.shape.kicker_width == 2 else self._single_kickers
        kickers = carry(body, naturals, wilds)
        if kickers is None:
            return None
        return Play(body.bare.kind, body.bare.rank, body.bare.faces + kickers[0], held + kickers[1])

    def _single_kickers(self, body: Body, naturals: str, wilds: str) -> tuple[str, str] | None:
        """What the kickers stand for and what they are."""
        if not self.kickers.allows(body, naturals):
            return None
        faces = naturals
        for wild in wilds:
            faces = self._with_wild_kicker(body, faces, wild)
        return faces, naturals + wilds

    def _pair_kickers(self, body: Body, naturals: str, wilds: str) -> tuple[str, str] | None:
        faces = held = ""
        for face in dict.fromkeys(naturals):
            count = naturals.count(face)
            missing = count % 2
            if missing and (not wilds or face in JOKER_FACES):
                return None
            faces += face * (count + missing)
            held += face * count + wilds[:missing]
            wilds = wilds[missing:]
        if not self.kickers.allows(body, faces):
            return None
        for wild in wilds[::2]:
            faces = self._with_wild_kicker(body, faces, wild)
        return faces, held + wilds

    def _with_wild_kicker(self, body: Body, kickers: str, wild: str) -> str:
        """The kickers and one more, which is made of wilds. It keeps their face if it may."""
        tries = (kickers + face * body.shape.kicker_width for face in wild + self.suited_faces)
        return next(faces for faces in tries if self.kickers.allows(body, faces))


def _own_faces_first(wilds: str, gaps: str) -> str:
    """The wilds in the order to fill the gaps, so that none stands in while its own face is due."""
    if not wilds or wilds[0] == wilds[-1]:
        return wilds
    left, own = list(wilds), []
    for gap in gaps:
        own.append(left.pop(left.index(gap)) if gap in left else "")
    filled = [face or left.pop(0) for face in own]
    return "".join(filled + left)


@lru_cache(maxsize=4096)
def _readings(ranking: Ranking, faces: str, wild: str | None) -> tuple[Play, ...]:
    if faces == ranking.rocket.faces:
        return (ranking.rocket,)
    naturals, wilds = split_wilds(faces, wild)
    if wild and not naturals:
        return _readings_of_wilds_alone(ranking, wilds, wild)

    found = []
    one_face = len(set(naturals)) == 1 and naturals[0] not in JOKER_FACES
    if one_face and len(faces) in ranking.bomb_sizes:
        found.append(bomb(naturals[0], naturals + wilds, wild))
    for body in reversed(ranking.bodies_by_size.get(len(faces), ())):
        if (wilds or body.run[0] in naturals) and (play := ranking.fit(body, naturals, wilds)):
            found.append(play)
    return tuple(found)


def _readings_of_wilds_alone(ranking: Ranking, wilds: str, wild: str) -> tuple[Play, ...]:
    """With no other card, wilds stand only for the faces among them. As few as possible change."""
    low, high, size = wilds[0], wilds[-1], len(wilds)
    found: dict[tuple[str, int], Play] = {}
    for lows in sorted(range(size + 1), key=lambda lows: abs(lows - wilds.count(low))):
        for play in _readings(ranking, low * lows + high * (size - lows), None):
            held = _own_faces_first(wilds, play.faces)
            plain = Play(play.kind, play.rank, play.faces, held)
            read = bomb(play.faces[0], held, wild) if play.power else plain
            found.setdefault((play.kind, play.rank), read)
    return tuple(sorted(found.values(), key=lambda play: (play.power, play.rank), reverse=True))


def same_reading(ranking: Ranking, play: Play, kind: str, faces: str, wild: str | None) -> bool:
    """Whether a player's `kind` and `faces` name `play`, in any order and with any kickers."""
    if kind != play.kind or len(faces) != len(play.faces):
        return False
    if not all(face in ranking.faces for face in faces):
        return False
    naturals, _ = split_wilds(play.held, wild)
    if any(faces.count(face) < naturals.count(face) for face in naturals):
        return False
    if any(faces.count(joker) != play.held.count(joker) for joker in JOKER_FACES):
        return False
    return any((other.kind, other.rank) == (kind, play.rank) for other in ranking.readings(faces))
