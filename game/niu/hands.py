"""What five cards are worth, and which hand is better."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from msgspec import Struct

from game.cards import FACES, JOKERS
from game.options import RuleValues

HAND_SIZE = 5
KINDS = (
    "none",
    *(f"niu{value}" for value in range(1, 10)),
    "niuniu",
    "five_flower",
    "bomb",
    "five_small",
)
NIUNIU, FIVE_FLOWER, BOMB, FIVE_SMALL = range(10, 14)
SUITS_RISING = "DCHS"

_PAYS = {
    "classic": (1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8),
    "low": (1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 5, 6, 8),
}
_VALUES = {face: min(number, 10) for number, face in enumerate(FACES, start=1)}
_THREE_SIX = {3: (3, 6), 6: (6, 3)}
_JOKER = "*"
_ONE_FACE_A_VALUE = "K98765432A"


class Worth(Struct, frozen=True):
    """What some faces make. Positions count in the sorted faces."""

    level: int  # an index of KINDS
    faces: str  # with each joker as the face it stands for
    bomb_face: int = 0
    two: tuple[int, ...] = ()  # the positions outside the niu's three cards
    swapped: tuple[int, ...] = ()  # where a 3 counts as 6, or a 6 as 3


class Hand(Struct, frozen=True):
    cards: tuple[str, ...]
    level: int
    bomb_face: int
    pays: int
    # The rest count positions in `cards`.
    jokers: dict[int, str]
    two: tuple[int, ...]  # empty unless the kind is a niu
    swapped: tuple[int, ...]

    @property
    def kind(self) -> str:
        return KINDS[self.level]

    @property
    def three(self) -> tuple[int, ...]:
        return tuple(at for at in range(HAND_SIZE) if at not in self.two) if self.two else ()

    @property
    def strength(self) -> tuple[int, ...]:
        """Greater for the better hand. Needs the cards' suits."""
        high_cards = [
            FACES.index(card[0]) * 4 + SUITS_RISING.index(card[1])
            for card in self.cards
            if card not in JOKERS
        ]
        return (self.level, self.bomb_face, *sorted(high_cards, reverse=True))


def evaluate(cards: Sequence[str], rules: RuleValues) -> Hand:
    """The best that five cards make. Suits play no part, and may be missing."""
    faces = [_JOKER if card in JOKERS else card[0] for card in cards]
    order = sorted(range(HAND_SIZE), key=faces.__getitem__)
    worth = _best("".join(sorted(faces)), bool(rules["specials"]), bool(rules["three_six"]))
    return Hand(
        tuple(cards),
        worth.level,
        worth.bomb_face,
        pays=_PAYS[str(rules["payouts"])][worth.level],
        jokers={order[at]: worth.faces[at] for at in range(faces.count(_JOKER))},
        two=tuple(sorted([order[at] for at in worth.two])),
        swapped=tuple([order[at] for at in worth.swapped]),
    )


@lru_cache(maxsize=8192)
def _best(faces: str, specials: bool, three_six: bool) -> Worth:
    naturals = faces.lstrip(_JOKER)  # jokers sort first
    jokers = HAND_SIZE - len(naturals)
    if specials:
        # The jokers of a special hand do best all as one face.
        tries = [face * jokers + naturals for face in FACES[::-1]] if jokers else [faces]
        if found := [worth for worth in map(_special, tries) if worth]:
            return max(found, key=lambda worth: (worth.level, worth.bomb_face))

    best = None
    for stand_ins in combinations_with_replacement(_ONE_FACE_A_VALUE, jokers):
        for worth in _nius("".join(stand_ins) + naturals, jokers, three_six):
            if worth.level == NIUNIU:
                return worth
            if best is None or worth.level > best.level:
                best = worth
    return best or Worth(0, faces)


def _special(faces: str) -> Worth | None:
    values = [_VALUES[face] for face in faces]
    if max(values) < 5 and sum(values) <= 10:
        return Worth(FIVE_SMALL, faces)
    for face in faces[:2]:
        if faces.count(face) >= 4:
            return Worth(BOMB, faces, bomb_face=FACES.index(face))
    if all(face in "JQK" for face in faces):
        return Worth(FIVE_FLOWER, faces)
    return None


def _nius(faces: str, jokers: int, three_six: bool) -> Iterator[Worth]:
    """The niu of each way to count the faces that has one, the plain count first."""
    plain = [_VALUES[face] for face in faces]
    choices = [
        _THREE_SIX.get(value, (value,)) if three_six and at >= jokers else (value,)
        for at, value in enumerate(plain)
    ]
    for values in product(*choices):
        # Three cards make a multiple of ten just when the other two end as the total does.
        digit = sum(values) % 10
        for two in combinations(range(HAND_SIZE), 2):
            if (values[two[0]] + values[two[1]]) % 10 == digit:
                swapped = tuple(at for at in range(HAND_SIZE) if values[at] != plain[at])
                yield Worth(digit or NIUNIU, faces, two=two, swapped=swapped)
                break
