"""Which kinds of hand a table plays with, and what they pay. Each ranking states how it differs."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.cards import FACES, JOKERS
from game.options import RuleValues

HAND_SIZE = 5
# From low to high. No table plays with them all, but every table keeps this order.
KINDS = (
    "none",
    *(f"niu{value}" for value in range(1, 10)),
    "niuniu",
    "pair",
    "ace_picture",
    "straight",
    "five_flower",
    "flush",
    "full_house",
    "bomb",
    "five_small",
    "straight_flush",
)
LEVELS = {kind: level for level, kind in enumerate(KINDS)}
NIUNIU = LEVELS["niuniu"]

# Beside the faces, a hand is spelled with these two.
JOKER = "*"
SPADE_ACE = "a"  # only where the ranking tells it from the other aces
VALUES = {face: min(number, 10) for number, face in enumerate(FACES, start=1)} | {SPADE_ACE: 1}

_PICTURES = "JQK"
_STRAIGHTS = {frozenset((FACES + "A")[low : low + HAND_SIZE]) for low in range(10)}
_NIU_PAYS = {
    "classic": {"niu7": 2, "niu8": 2, "niu9": 3, "niuniu": 4},
    "low": {"niu7": 2, "niu8": 2, "niu9": 2, "niuniu": 3},
}


class Grade(NamedTuple):
    """A kind, and the face that decides between two hands of it before their high cards do."""

    level: int  # an index of KINDS
    face: int = 0  # an index of FACES: of a bomb, a full house's three, or a pair


def _grade(kind: str, face: str = FACES[0]) -> Grade:
    return Grade(LEVELS[kind], FACES.index(face))


class Plain:
    """Niu Niu is the best hand."""

    above_niuniu: dict[str, int] = {}  # the further kinds, and what each pays
    best_niu = _grade("niuniu")
    niu_stand_ins = "K98765432A"  # all that a joker need try to make a niu: a face of each value

    def pays(self, rules: RuleValues) -> dict[str, int]:
        """Every kind in force, from low to high."""
        plain = dict.fromkeys(KINDS[: NIUNIU + 1], 1)
        return plain | self._niu_pays(rules) | self.above_niuniu

    def _niu_pays(self, rules: RuleValues) -> dict[str, int]:
        return _NIU_PAYS[str(rules["payouts"])]

    def spell(self, card: str) -> str:
        return JOKER if card in JOKERS else card[0]

    def is_flush(self, cards: Sequence[str]) -> bool:  # noqa: ARG002
        return False

    def special_stand_ins(self, jokers: int) -> Iterable[str]:
        """All that the jokers need try to make a special kind: here they do best as one face."""
        return dict.fromkeys(face * jokers for face in FACES[::-1])

    def special(self, faces: str, flush: bool) -> Grade | None:  # noqa: ARG002
        """The highest kind that five faces make with no need of a niu."""
        return None

    def niu(self, two: str, digit: int) -> Grade:  # noqa: ARG002
        """What the two faces beside a niu make. Their values end in `digit`."""
        return Grade(digit or NIUNIU)


class Specials(Plain):
    above_niuniu = {"five_flower": 5, "bomb": 6, "five_small": 8}

    def special(self, faces: str, flush: bool) -> Grade | None:  # noqa: ARG002
        values = [VALUES[face] for face in faces]
        if max(values) < 5 and sum(values) <= 10:
            return _grade("five_small")
        for face in faces[:2]:
            if faces.count(face) >= 4:
                return _grade("bomb", face)
        return _five_flower(faces)


class MoreSpecials(Specials):
    above_niuniu = {
        "straight": 5,
        "five_flower": 5,
        "flush": 6,
        "full_house": 6,
        "bomb": 6,
        "five_small": 8,
        "straight_flush": 10,
    }

    def is_flush(self, cards: Sequence[str]) -> bool:
        """A joker fits any suit, and a card that was typed without its suit fits none."""
        suits = {card[1:] for card in cards if card not in JOKERS}
        return len(suits) == 1 and "" not in suits

    def special_stand_ins(self, jokers: int) -> Iterable[str]:
        return map("".join, combinations_with_replacement(FACES[::-1], jokers))

    def special(self, faces: str, flush: bool) -> Grade | None:
        found = [super().special(faces, flush), _grade("flush") if flush else None]
        distinct = frozenset(faces)
        if distinct in _STRAIGHTS:
            found.append(_grade("straight_flush" if flush else "straight"))
        if len(distinct) == 2:
            found += [_grade("full_house", face) for face in distinct if faces.count(face) == 3]
        return max(filter(None, found), default=None)


class Ngau(Plain):
    above_niuniu = {"pair": 3, "ace_picture": 5, "five_flower": 7}
    best_niu = _grade("ace_picture")
    niu_stand_ins = SPADE_ACE + FACES[:0:-1]

    def _niu_pays(self, rules: RuleValues) -> dict[str, int]:  # noqa: ARG002
        return {"niuniu": 2}

    def spell(self, card: str) -> str:
        return SPADE_ACE if card == "AS" else super().spell(card)

    def special(self, faces: str, flush: bool) -> Grade | None:  # noqa: ARG002
        return _five_flower(faces)

    def niu(self, two: str, digit: int) -> Grade:
        if SPADE_ACE in two and any(face in _PICTURES for face in two):
            return _grade("ace_picture")
        first, second = two[0].upper(), two[1].upper()
        return _grade("pair", first) if first == second else super().niu(two, digit)


def _five_flower(faces: str) -> Grade | None:
    return None if faces.strip(_PICTURES) else _grade("five_flower")


_PLAIN = Plain()
_BY_SWITCH = {"ngau": Ngau(), "more_specials": MoreSpecials(), "specials": Specials()}


def ranking_for(rules: RuleValues) -> Plain:
    return next((ranking for key, ranking in _BY_SWITCH.items() if rules[key]), _PLAIN)
