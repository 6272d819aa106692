"""What a game tells the referee."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeAlias

from msgspec import Struct

from game.moves import Reading
from game.options import RuleValues

# As the protocol spells cards, except that one typed without a suit is only its face.
TypedCards: TypeAlias = tuple[str, ...]


class Finding(Struct, frozen=True):
    """What one hand or play is."""

    cards: TypedCards  # in the order to show them
    kind: str | None  # None when the cards make no play
    stands_for: tuple[str | None, ...] = ()  # lined up with `cards`: the face that each counts as
    group: int = 0  # this many of the first cards belong together: the three of a niu
    readings: tuple[Reading, ...] = ()  # every way to read a play; the first is the one shown
    pays: int | None = None
    place: int | None = None  # from 1, where this hand can be compared with every other
    beats: tuple[int, ...] = ()  # indexes of the hands that this one beats


class Verdict(Struct, frozen=True):
    hands: tuple[Finding, ...]
    winners: tuple[int, ...]  # indexes of the hands that beat another and are not beaten
    # Where missing suits leave the winner open: the index of a hand, and the face to ask about.
    suits_needed: tuple[tuple[int, str], ...] = ()


class Referee(ABC):
    hand_size: ClassVar[int | None] = None  # None where a play may be of any size

    @abstractmethod
    def judge(self, rules: RuleValues, hands: Sequence[TypedCards], wild: str | None) -> Verdict:
        """Raises `Refusal`. The caller has checked the cards against the deck, and `wild`."""

    def wild_faces(self, rules: RuleValues) -> str:  # noqa: ARG002
        """The faces that may be named as wild; none if the rules draw no such face."""
        return ""

    def wild_count(self, rules: RuleValues) -> int:  # noqa: ARG002
        """How many different ones of those faces are wild."""
        return 0
