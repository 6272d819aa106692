"""Since when the hosts of empty rooms have been away.

An empty room leaves memory. Without this, each visit would start the wait for `claim_host` anew.
"""

from game.party import HOST_AWAY_MS, Presence, Room
from rooms.clock import now_ms


class HostAbsences:
    """True only for a process that serves alone, since others may have seen a host meanwhile."""

    def __init__(self) -> None:
        self._watching_since = now_ms()
        self._left_at: dict[str, int] = {}  # by room

    def remember(self, room: Room, presence: Presence) -> None:
        self._left_at[room.code] = presence.away_since(room.host)

    def away_since(self, room: Room) -> int:
        # A room that was opened or handed over just now has a host who is about to connect.
        return max(self._left_at.get(room.code, self._watching_since), room.stirred)

    def prune(self) -> None:
        """Once the wait is over, it no longer matters when it began."""
        over = now_ms() - HOST_AWAY_MS
        self._left_at = {code: at for code, at in self._left_at.items() if at > over}
