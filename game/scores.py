"""How a round counts towards someone's score: the one rule for the room and for its records."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace


class Score(Struct, frozen=True, kw_only=True, omit_defaults=True):
    score: int = 0
    wins: int = 0  # rounds that ended above zero

    def plus_round(self, points: int) -> Self:
        return replace(self, score=self.score + points, wins=self.wins + (points > 0))

    def minus_round(self, points: int) -> Self:
        """Takes back a round in which they had made these points."""
        return replace(self, score=self.score - points, wins=self.wins - (points > 0))
