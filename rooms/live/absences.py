"""Since when the hosts of empty rooms have been away.

An empty room leaves memory. Without this, each visit would start the wait for `claim_host` anew.
"""

from typing import NamedTuple

from game.party import HOST_AWAY_MS, Connections, Room
from rooms.clock import Clock


class _Absence(NamedTuple):
    since_ms: int
    remembered_ms: int


class HostAbsences:
    """Remembers when hosts left. With several processes it is not asked: another may know more."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started_ms = clock.now_ms()
        self._absences: dict[str, _Absence] = {}  # by room

    def remember(self, room: Room, connections: Connections) -> None:
        since_ms = connections.left_at.get(room.host, connections.since)
        self._absences[room.code] = _Absence(since_ms, self._clock.now_ms())

    def away_since(self, room: Room) -> int:
        absence = self._absences.get(room.code)
        if absence:
            return absence.since_ms
        # A longer absence that nobody saw must not cost the host their seat.
        return max(self._started_ms, self._clock.now_ms() - HOST_AWAY_MS)

    def prune(self) -> None:
        """Once a room has been empty for the whole wait, it no longer matters when that began."""
        over = self._clock.now_ms() - HOST_AWAY_MS
        self._absences = {
            code: each for code, each in self._absences.items() if each.remembered_ms > over
        }
