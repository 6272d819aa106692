"""The banker modes. Each states how it differs from the game with no banker."""

from collections.abc import Mapping, Sequence
from typing import Literal

from game.niu.hands import Hand
from game.niu.rankings import NIUNIU

Phase = Literal["grabbing", "betting", "showing", "done"]


class NoBanker:
    first_phase: Phase = "showing"
    seen_before_bets = 0
    keeps_bank = False  # from round to round

    def first_banker(self, seats: Sequence[int], carried: int | None) -> int | None:  # noqa: ARG002
        """Who banks from the deal on. `carried` is what `carry` gave last, if still seated."""
        return None

    def carry(self, banker: int, hands: Mapping[int, Hand]) -> int | None:  # noqa: ARG002
        """The seat that the next round needs to know."""
        return None


class GrabBlind(NoBanker):
    first_phase = "grabbing"


class GrabSeen(GrabBlind):
    seen_before_bets = 4


class Fixed(NoBanker):
    first_phase = "betting"
    keeps_bank = True

    def first_banker(self, seats: Sequence[int], carried: int | None) -> int | None:
        return carried if carried in seats else seats[0]

    def carry(self, banker: int, hands: Mapping[int, Hand]) -> int | None:  # noqa: ARG002
        return banker


class Rotate(Fixed):
    def first_banker(self, seats: Sequence[int], carried: int | None) -> int | None:
        if carried not in seats:
            return seats[0]
        return seats[(seats.index(carried) + 1) % len(seats)]


class NiuniuTakesOver(Fixed):
    def carry(self, banker: int, hands: Mapping[int, Hand]) -> int | None:
        # Between equal hands the banker stays, and else the lowest seat takes over.
        best = max(hands, key=lambda seat: (hands[seat].strength, seat == banker, -seat))
        return best if hands[best].grade.level >= NIUNIU else banker


MODES = {
    "none": NoBanker(),
    "grab_seen": GrabSeen(),
    "grab_blind": GrabBlind(),
    "rotate": Rotate(),
    "fixed": Fixed(),
    "niuniu": NiuniuTakesOver(),
}
