"""What the host chooses for a match."""

from typing import Literal

from msgspec import Struct

MAX_STAGES = 20
MAX_DEALS = 50
FEWEST_ENTRANTS = 2

Seating = Literal["mixed", "ladder"]
Scoring = Literal["points", "places", "skill"]


class Plan(Struct, frozen=True):
    stages: int
    deals: int  # at each table in each stage
    seating: Seating = "mixed"
    scoring: Scoring = "points"
    final: bool = False

    def is_final(self, stage: int) -> bool:
        return self.final and stage == self.stages
