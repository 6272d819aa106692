"""Who is in a room, over all processes. None of it is stored."""

import time
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.party import Presence
from rooms.clock import now_ms
from rooms.live.messages import Attending

RENEW_SECONDS = 30
LEASE_SECONDS = 75


class Lease(NamedTuple):
    attending: Attending
    ends: float


class Attendance:
    """Another process's word holds while its heart beats, and while it keeps repeating it."""

    def __init__(self) -> None:
        self.here = Attending()
        self.elsewhere: dict[str, Lease] = {}  # by process
        self.total = Attending()
        self.presence = Presence(frozenset(), now_ms(), {})

    def hear(self, process: str, attending: Attending) -> None:
        if attending.online or attending.watchers:
            self.elsewhere[process] = Lease(attending, time.monotonic() + LEASE_SECONDS)
        else:
            self.elsewhere.pop(process, None)

    def expire(self, living: Collection[str]) -> None:
        now = time.monotonic()
        self.elsewhere = {
            process: lease
            for process, lease in self.elsewhere.items()
            if process in living and lease.ends > now
        }

    def add_up(self, assumed_online: Iterable[str]) -> bool:
        """Work out `total` and `presence` anew. True if they changed."""
        parts = [self.here, *(lease.attending for lease in self.elsewhere.values())]
        online = frozenset(assumed_online).union(*(part.online for part in parts))
        total = Attending(tuple(sorted(online)), sum(part.watchers for part in parts))
        if total == self.total:
            return False
        before = self.presence
        left_at = {**before.left_at, **dict.fromkeys(before.online, now_ms())}
        away = {member: at for member, at in left_at.items() if member not in online}
        self.total, self.presence = total, Presence(online, before.since, away)
        return True

    def recall(self, member: str, left_at: int) -> None:
        """A member has been away since before the room came into memory."""
        self.presence = replace(self.presence, left_at={member: left_at})

    def start_afresh(self) -> None:
        """Count nobody's absence from before now: the server itself was away."""
        self.presence = Presence(self.presence.online, now_ms(), {})
