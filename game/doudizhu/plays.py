"""The kinds of play, and which play beats which."""

from msgspec import Struct

from game.doudizhu.faces import CHAIN_FACES, JOKER_FACES, ORDER, RANKS, count_wilds

ROCKET_POWER = 99


class Play(Struct, frozen=True, gc=False):
    """One reading of some cards."""

    kind: str
    rank: int  # of the body's lowest face
    faces: str  # what the cards stand for, the body first
    held: str  # the cards' own faces, lined up with `faces`; they differ only for a wild
    power: int = 0  # orders bombs and the rocket before `rank` does; 0 for all else

    def meets(self, other: "Play") -> bool:
        """Whether the two can be compared at all."""
        if self.power or other.power:
            return True
        return self.kind == other.kind and len(self.faces) == len(other.faces)

    def beats(self, other: "Play") -> bool:
        return self.meets(other) and (self.power, self.rank) > (other.power, other.rank)


def bomb(face: str, held: str, wild: str | None = None) -> Play:
    """A longer bomb is stronger. Within a length: with wilds, then natural, then all wilds."""
    power = 3 * len(held)
    if wilds := count_wilds(held, wild):
        power += 1 if wilds == len(held) else -1
    return Play("bomb", RANKS[face], face * len(held), held, power)


class Shape(Struct, frozen=True):
    """A kind of play as a body of faces in a row, `width` cards each, and what it carries."""

    kind: str
    width: int
    shortest: int = 1  # faces in the body; only a chain has more than one, and it may be longer
    kickers: int = 0  # for each face of the body
    kicker_width: int = 0

    def size(self, length: int) -> int:
        return length * (self.width + self.kickers * self.kicker_width)


SHAPES = (
    Shape("single", 1),
    Shape("pair", 2),
    Shape("trio", 3),
    Shape("trio_single", 3, kickers=1, kicker_width=1),
    Shape("trio_pair", 3, kickers=1, kicker_width=2),
    Shape("straight", 1, shortest=5),
    Shape("pair_chain", 2, shortest=3),
    Shape("plane", 3, shortest=2),
    Shape("plane_singles", 3, shortest=2, kickers=1, kicker_width=1),
    Shape("plane_pairs", 3, shortest=2, kickers=1, kicker_width=2),
    Shape("four_singles", 4, kickers=2, kicker_width=1),
    Shape("four_pairs", 4, kickers=2, kicker_width=2),
)


class Body(Struct, frozen=True, gc=False):
    """A shape on particular faces: all that tells two readings apart."""

    shape: Shape
    run: str  # each face once
    size: int  # of the whole play
    kickers: int
    neighbours: str  # the faces that would lengthen it
    bare: Play  # without its kickers
    by_kicker: dict[str, Play]  # where it carries just one: the play for each face, made once

    def is_body_of(self, play: Play) -> bool:
        bare = self.bare
        return (play.kind, play.rank, len(play.faces)) == (bare.kind, bare.rank, self.size)


def body_of(shape: Shape, run: str) -> Body:
    rank, length = RANKS[run[0]], len(run)
    faces = "".join([face * shape.width for face in run])
    around = CHAIN_FACES[max(rank - 1, 0) : rank + length + 1] if length > 1 else run
    kickers = shape.kickers * length
    lone_kickers = ORDER.replace(run, "") if kickers == 1 else ""
    whole = {face: faces + face * shape.kicker_width for face in lone_kickers}
    return Body(
        shape,
        run,
        size=shape.size(length),
        kickers=kickers,
        neighbours=around.replace(run, ""),
        bare=Play(shape.kind, rank, faces, faces),
        by_kicker={face: Play(shape.kind, rank, cards, cards) for face, cards in whole.items()},
    )


def rocket(decks: int) -> Play:
    faces = "".join(joker * decks for joker in JOKER_FACES)
    return Play("rocket", len(ORDER), faces, faces, ROCKET_POWER)
