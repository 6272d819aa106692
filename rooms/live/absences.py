"""Since when the hosts of empty rooms have been away.

An empty room leaves memory. Without this, each visit would start the wait for `claim_host` anew.
"""

from typing import NamedTuple

from game.party import HOST_AWAY_MS, Presence, Room, last_progress_ms
from rooms.clock import Clock


class _Absence(NamedTuple):
    since_ms: int
    remembered_ms: int


class HostAbsences:
    """Only for a process that serves alone, since another may have seen the host meanwhile."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started_ms = clock.now_ms()
        self._absences: dict[str, _Absence] = {}  # by room

    def remember(self, room: Room, presence: Presence) -> None:
        self._absences[room.code] = _Absence(presence.away_since(room.host), self._clock.now_ms())

    def away_since(self, room: Room) -> int:
        if room.code in self._absences:
            return self._absences[room.code].since_ms
        # A room that was opened or handed over just now has a host who is about to connect.
        # A time in the future was stored before the clock was set back, and tells us nothing.
        progress_ms = last_progress_ms(room)
        return max(self._started_ms, progress_ms if progress_ms <= self._clock.now_ms() else 0)

    def prune(self) -> None:
        """Once a room has been empty for the whole wait, it no longer matters when that began."""
        over = self._clock.now_ms() - HOST_AWAY_MS
        self._absences = {
            code: each for code, each in self._absences.items() if each.remembered_ms > over
        }
