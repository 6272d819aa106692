"""What five cards are worth, and which hand is better."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from msgspec import Struct

from game.cards import FACES, JOKERS, Cards
from game.niu.rankings import HAND_SIZE, JOKER, KINDS, VALUES, Grade, Plain, ranking_for
from game.options import RuleValues

SUITS_RISING = "DCHS"

_THREE_SIX = {3: (3, 6), 6: (6, 3)}
_EVERY_TWO = tuple(combinations(range(HAND_SIZE), 2))


class Worth(Struct, frozen=True):
    """What some faces make. Positions count in the sorted faces."""

    grade: Grade
    faces: str  # with each joker as the face it stands for
    two: tuple[int, ...] = ()  # the positions outside the niu's three cards
    swapped: tuple[int, ...] = ()  # where a 3 counts as 6, or a 6 as 3


class Hand(Struct, frozen=True):
    cards: tuple[str, ...]
    grade: Grade
    pays: int
    # The rest count positions in `cards`.
    jokers: dict[int, str]
    two: tuple[int, ...]  # empty unless the kind needs a niu
    swapped: tuple[int, ...]

    @property
    def kind(self) -> str:
        return KINDS[self.grade.level]

    @property
    def three(self) -> tuple[int, ...]:
        return tuple(at for at in range(HAND_SIZE) if at not in self.two) if self.two else ()

    @property
    def pick(self) -> Cards:
        """The cards to show under `find`: the niu's three, or none."""
        return tuple(self.cards[at] for at in self.three)

    @property
    def strength(self) -> tuple[int, ...]:
        """Greater for the better hand. Needs the cards' suits."""
        high_cards = [
            FACES.index(card[0]) * 4 + SUITS_RISING.index(card[1])
            for card in self.cards
            if card not in JOKERS
        ]
        return (*self.grade, *sorted(high_cards, reverse=True))


def evaluate(cards: Sequence[str], rules: RuleValues) -> Hand:
    """The best that five cards make. A card without its suit makes nothing that needs one."""
    ranking = ranking_for(rules)
    faces, order = _sorted_faces(cards, ranking)
    worth = _best(faces, ranking, ranking.is_flush(cards), bool(rules["three_six"]))
    return _hand(cards, order, worth, rules)


def evaluate_pick(cards: Cards, three: Sequence[int], rules: RuleValues) -> Hand | None:
    """The best that five cards make with the niu at these positions; None if it is no niu.

    With no positions they count as no niu. A special kind counts whatever was picked.
    """
    ranking = ranking_for(rules)
    faces, order = _sorted_faces(cards, ranking)
    worth: Worth | None = Worth(Grade(0), faces.replace(JOKER, FACES[-1]))
    if three:
        two = tuple(at for at in range(HAND_SIZE) if order[at] not in three)
        # It matters here which joker stands for which face, as only some are among the three.
        stand_ins = product(ranking.niu_stand_ins, repeat=faces.count(JOKER))
        worth = _best_niu(faces, ranking, bool(rules["three_six"]), stand_ins, [two])
    if worth is None:
        return None
    return _hand(cards, order, _special(faces, ranking, ranking.is_flush(cards)) or worth, rules)


def _sorted_faces(cards: Sequence[str], ranking: Plain) -> tuple[str, list[int]]:
    """The faces, jokers first, and the position in `cards` of each."""
    faces = [ranking.spell(card) for card in cards]
    return "".join(sorted(faces)), sorted(range(HAND_SIZE), key=faces.__getitem__)


def _hand(cards: Sequence[str], order: list[int], worth: Worth, rules: RuleValues) -> Hand:
    jokers = sum(card in JOKERS for card in cards)
    return Hand(
        tuple(cards),
        worth.grade,
        pays=ranking_for(rules).pays(rules)[KINDS[worth.grade.level]],
        jokers={order[at]: worth.faces[at].upper() for at in range(jokers)},
        two=tuple(sorted([order[at] for at in worth.two])),
        swapped=tuple([order[at] for at in worth.swapped]),
    )


@lru_cache(maxsize=8192)
def _best(faces: str, ranking: Plain, flush: bool, three_six: bool) -> Worth:
    stand_ins = combinations_with_replacement(ranking.niu_stand_ins, faces.count(JOKER))
    return (
        _special(faces, ranking, flush)
        or _best_niu(faces, ranking, three_six, stand_ins, _EVERY_TWO)
        or Worth(Grade(0), faces)
    )


def _special(faces: str, ranking: Plain, flush: bool) -> Worth | None:
    naturals = faces.lstrip(JOKER)
    tries = (jokers + naturals for jokers in ranking.special_stand_ins(faces.count(JOKER)))
    found = [Worth(grade, tried) for tried in tries if (grade := ranking.special(tried, flush))]
    return max(found, key=lambda worth: worth.grade, default=None)


def _best_niu(
    faces: str,
    ranking: Plain,
    three_six: bool,
    stand_ins: Iterable[Sequence[str]],
    twos: Sequence[tuple[int, ...]],
) -> Worth | None:
    best = None
    for jokers in stand_ins:
        tried = "".join(jokers) + faces.lstrip(JOKER)
        for worth in _nius(tried, ranking, len(jokers) if three_six else HAND_SIZE, twos):
            if worth.grade == ranking.best_niu:
                return worth
            if best is None or worth.grade > best.grade:
                best = worth
    return best


def _nius(
    faces: str, ranking: Plain, swaps_from: int, twos: Sequence[tuple[int, ...]]
) -> Iterator[Worth]:
    """Each niu, those of the plain count first. From `swaps_from` on, 3 and 6 may swap."""
    plain = [VALUES[face] for face in faces]
    choices = [
        _THREE_SIX.get(value, (value,)) if at >= swaps_from else (value,)
        for at, value in enumerate(plain)
    ]
    for values in product(*choices):
        # Three cards make a multiple of ten just when the other two end as the total does.
        digit = sum(values) % 10
        for first, second in twos:
            if (values[first] + values[second]) % 10 == digit:
                swapped = tuple(at for at in range(HAND_SIZE) if values[at] != plain[at])
                grade = ranking.niu(faces[first] + faces[second], digit)
                yield Worth(grade, faces, (first, second), swapped)
