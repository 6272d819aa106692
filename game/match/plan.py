"""What the host chooses for a match."""

from typing import Literal

from msgspec import Struct

MAX_STAGES = 20
MAX_DEALS = 50
MAX_MINUTES = 600
MINUTES_A_STAGE = 20  # people meet several tables in an hour, and seldom wait for the slowest
FEWEST_ENTRANTS = 2

Seating = Literal["mixed", "ladder"]
Scoring = Literal["points", "places", "skill"]


class Plan(Struct, frozen=True):
    stages: int
    deals: int | None  # at each table in each stage; None in a timed match
    seating: Seating = "mixed"
    scoring: Scoring = "points"
    final: bool = False
    minutes: int | None = None  # of a timed match, with all its stages and breaks

    def is_final(self, stage: int) -> bool:
        return self.final and stage == self.stages


def usual_stages(minutes: int, *, one_table: bool, final: bool) -> int:
    """How many stages a timed match has if the host names none. One table needs only one."""
    stages = 1 if one_table else round(minutes / MINUTES_A_STAGE)
    return min(max(stages, 2 if final else 1), MAX_STAGES)
