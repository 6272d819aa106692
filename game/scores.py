"""How a round counts towards a score, and how scores become places.

Every scoreboard, podium, picture and table of standings gets its totals and its places from here.
"""

from collections.abc import Container, Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

Merit = tuple[float, ...]  # compared from the left, and higher is better
Places = dict[str, int | None]  # by member, best first; those with no place come last


class Score(Struct, frozen=True, kw_only=True, omit_defaults=True):
    score: int = 0
    wins: int = 0  # rounds that ended above zero
    rounds: int = 0  # neither void nor taken back

    @property
    def has_scored(self) -> bool:
        """Whether they have played a round that counts, or were given points by the host."""
        return self.rounds > 0 or self.score != 0

    def plus_round(self, points: int) -> Self:
        wins = self.wins + (points > 0)
        return replace(self, score=self.score + points, wins=wins, rounds=self.rounds + 1)

    def minus_round(self, points: int) -> Self:
        """The score without a round in which they had made these points."""
        wins = self.wins - (points > 0)
        return replace(self, score=self.score - points, wins=wins, rounds=self.rounds - 1)


def places(merits: Mapping[str, Merit], unplaced: Container[str]) -> Places:
    """Equal merits share a place, as in 1, 1, 3, and keep the order in which they are given."""
    found: Places = {}
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    place_of_merit: dict[Merit, int] = {}
    for member in best_first:
        if member not in unplaced:
            found[member] = place_of_merit.setdefault(merits[member], len(found) + 1)
    return found | {member: None for member in best_first if member in unplaced}


def places_by_score(scores: Mapping[str, Score], removed: Container[str]) -> Places:
    """The places of an evening or of all time. Someone removed, or with no score yet, has none."""
    by_wins = sorted(scores, key=lambda member: (-scores[member].wins, len(member), member))
    unplaced = {member for member in scores if member in removed or not scores[member].has_scored}
    return places({member: (scores[member].score,) for member in by_wins}, unplaced)
