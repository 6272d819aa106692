"""One timer for a room and all its tables. It sends `Tick` when the earliest deadline is due."""

import asyncio
from collections.abc import Awaitable, Callable, Collection

from game.party import Connections, RestartClock, Room, Schedule, ServerCommand, Tick
from game.party.state import DealtTable, Table
from game.refusal import Refusal
from rooms.clock import Clock, Scheduled
from rooms.live.failures import TurnedAway
from rooms.live.tasks import spawn

RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 8.0
IDLE_TICK_SECONDS = 0.2  # the pause after a `Tick` that found nothing to do
EARLY_WAKE_SECONDS = 0.002  # an event loop's timers may fire this much too soon


class Timer:
    def __init__(
        self,
        clock: Clock,
        *,
        submit: Callable[[Callable[[], ServerCommand]], Awaitable[bool]],
        on_wake: Callable[[], None],
        check_for_clock_jump: Callable[[], None],
    ) -> None:
        self._clock = clock
        self._submit = submit  # true if the room changed
        self._on_wake = on_wake  # asks for a `review`
        self._check_for_clock_jump = check_for_clock_jump
        self._schedule = Schedule()
        self._running: set[int] = set()  # the tables whose clocks ran at the last review
        self._to_restart: set[int] = set()
        self._sent: RestartClock | Tick | None = None
        self._restarted_steps: dict[int, str] = {}  # by table, in a match
        self._scheduled: Scheduled | None = None
        self._scheduled_for_ms = 0
        self._not_before = 0.0
        self._retry_seconds: dict[object, float] = {}  # by the command that has been failing
        self._sending: asyncio.Task[None] | None = None

    def review(
        self, room: Room, changed: Collection[int], connections: Connections, has_clients: bool
    ) -> None:
        """Call after every version and every change of connections."""
        now_ms = self._clock.now_ms()
        self._schedule.review(room, connections, now_ms, changed)
        running = self._schedule.running
        if self._to_restart or running != self._running:
            resumed = {n for n in running - self._running if self._may_restart(room, n)}
            interrupted = (self._to_restart | resumed) & running
            self._to_restart = {n for n in interrupted if _has_clock(room.tables[n])}
            self._running = running.copy()
        if not has_clients:
            # A clock that runs does so in another process, and needs no restart from this one.
            self._to_restart.clear()
            self._cancel()
            return
        due = (0, 0) if self._to_restart else self._schedule.next_due(now_ms)
        if due is not None and not self._sending:
            self._wake_at(due[0])

    def _may_restart(self, room: Room, number: int) -> bool:
        """Whether a table that people come back to gets its turn's whole time again.

        In a match it does only once a turn, or one phone that keeps dropping would hold every
        table.
        """
        if room.running_match is None:
            return True
        step = room.tables[number].step
        is_first = self._restarted_steps.get(number) != step
        self._restarted_steps[number] = step
        return is_first

    def restart_turns(self) -> None:
        """At the next `review`, give each turn its whole time again before anyone times out."""
        self._running, self._restarted_steps = set(), {}
        self._schedule.forget_delays()
        self._cancel()

    async def restarted(self, table: int) -> None:
        """Wait for a restart that is under way, so that a first view has the fresh deadline."""
        if table in self._to_restart and self._sending:
            await asyncio.shield(self._sending)

    def _wake_at(self, due_ms: int) -> None:
        # Most moves only put the deadline off. The old timer then fires early and is set again.
        if self._scheduled and self._scheduled_for_ms <= due_ms:
            return
        self._cancel()
        clock = self._clock
        seconds = max((due_ms - clock.now_ms()) / 1000, self._not_before - clock.monotonic())
        if seconds <= 0:
            self._sending = spawn(self._send())
        else:
            self._scheduled_for_ms = due_ms
            self._scheduled = clock.call_later(seconds + EARLY_WAKE_SECONDS, self._wake)

    def _cancel(self) -> None:
        if self._scheduled:
            self._scheduled.cancel()
            self._scheduled = None

    def _wake(self) -> None:
        self._scheduled = None
        self._on_wake()

    def _next_command(self) -> ServerCommand:
        """Restarts go first, or a `Tick` would time out someone who has just come back."""
        if self._to_restart:
            self._sent = RestartClock(tuple(self._to_restart))
        else:
            due = self._schedule.next_due(self._clock.now_ms())
            self._sent = Tick(due[1]) if due else Tick()
        return self._sent

    async def _send(self) -> None:
        self._sent = None
        try:
            # A deadline that passed while the laptop slept must lead to a restart, not a timeout.
            self._check_for_clock_jump()
            if not await self._submit(self._next_command):
                self._put_off(IDLE_TICK_SECONDS)
            elif isinstance(self._sent, RestartClock):
                self._to_restart.difference_update(self._sent.tables or ())
            self._retry_seconds.pop(self._sent, None)
        except (Refusal, TurnedAway):
            seconds = self._retry_seconds.get(self._sent, RETRY_SECONDS)
            self._retry_seconds[self._sent] = min(2 * seconds, LONGEST_RETRY_SECONDS)
            self._put_off(seconds)
        self._sending = None
        self._on_wake()

    def _put_off(self, seconds: float) -> None:
        """A tick that fails holds up its own table alone. Anything else holds up the timer."""
        if isinstance(self._sent, Tick):
            self._schedule.put_off(self._sent.part, self._clock.now_ms() + int(seconds * 1000))
        else:
            self._not_before = self._clock.monotonic() + seconds


def _has_clock(table: Table) -> bool:
    return isinstance(table, DealtTable) and table.deadline is not None
