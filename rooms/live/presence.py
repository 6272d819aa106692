"""Who is connected to a room, added up over all processes. None of it is stored."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.party import Connections
from rooms.clock import Clock
from rooms.live.messages import PresenceReport

RENEW_SECONDS = 30  # how often a process repeats its report
LEASE_SECONDS = 75  # how long a report counts without being repeated


class Lease(NamedTuple):
    report: PresenceReport
    ends: float


class PresenceTracker:
    """Another process's report counts until it is too old, or that process's heartbeat stops."""

    def __init__(self, clock: Clock) -> None:
        self.here = PresenceReport()
        self.elsewhere: dict[str, Lease] = {}  # by process
        self.total = PresenceReport()
        self.timed = Connections(frozenset(), clock.now_ms(), {})  # with when each member left
        self._clock = clock

    def receive(self, process: str, report: PresenceReport) -> None:
        if report.online or report.watchers:
            self.elsewhere[process] = Lease(report, self._clock.monotonic() + LEASE_SECONDS)
        else:
            self.elsewhere.pop(process, None)

    def expire(self, living: Collection[str]) -> None:
        now = self._clock.monotonic()
        self.elsewhere = {
            process: lease
            for process, lease in self.elsewhere.items()
            if process in living and lease.ends > now
        }

    def add_up(self, assumed_online: Iterable[str]) -> bool:
        """Work out `total` and `timed` anew. True if they changed."""
        reports = [self.here, *(lease.report for lease in self.elsewhere.values())]
        online = frozenset(assumed_online).union(*(report.online for report in reports))
        total = PresenceReport(tuple(sorted(online)), sum(report.watchers for report in reports))
        if total == self.total:
            return False
        before = self.timed
        left_at = {**before.left_at, **dict.fromkeys(before.online, self._clock.now_ms())}
        away = {member: at for member, at in left_at.items() if member not in online}
        self.total, self.timed = total, Connections(online, before.since, away)
        return True

    def set_away_since(self, member: str, left_at: int) -> None:
        """Notes when a member left, if that was before the room came into memory."""
        self.timed = replace(self.timed, left_at={member: left_at})

    def restart_absences(self) -> None:
        """Count every absence from now, as the server slept or its clock was set."""
        self.timed = Connections(self.timed.online, self._clock.now_ms(), {})
