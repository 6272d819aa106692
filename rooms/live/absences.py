"""Since when the hosts of empty rooms have been away.

An empty room leaves memory. Without this, each visit would start the wait for `claim_host` anew.
"""

from game.party import HOST_AWAY_MS, Presence, Room, last_progress_ms
from rooms.clock import Clock


class HostAbsences:
    """Only for a process that serves alone, since another may have seen the host meanwhile."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started_ms = clock.now_ms()
        self._left_at: dict[str, int] = {}  # by room

    def remember(self, room: Room, presence: Presence) -> None:
        self._left_at[room.code] = presence.away_since(room.host)

    def away_since(self, room: Room) -> int:
        left_at = self._left_at.get(room.code, self._started_ms)
        # A room that was opened or handed over just now has a host who is about to connect.
        # A time in the future was stored before the clock was set back, and tells us nothing.
        progress_ms = last_progress_ms(room)
        return max(left_at, progress_ms) if progress_ms <= self._clock.now_ms() else left_at

    def prune(self) -> None:
        """Once the wait is over, it no longer matters when it began."""
        over = self._clock.now_ms() - HOST_AWAY_MS
        self._left_at = {code: at for code, at in self._left_at.items() if at > over}
