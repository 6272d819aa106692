"""A live room's one timer. The room keeps its own deadlines, and is only told to look."""

import asyncio
from typing import TYPE_CHECKING

from game.party import RestartClock, Tick, clock_runs, due_at
from game.refusal import Refusal
from rooms.clock import now_ms
from rooms.live.failures import TurnedAway
from rooms.live.tasks import spawn

if TYPE_CHECKING:
    from rooms.live.room import LiveRoom

RETRY_MS = 1000
LONGEST_RETRY_MS = 8000
IDLE_TICK_MS = 200


class Timer:
    def __init__(self, live: "LiveRoom") -> None:
        self._live = live
        self._clock_ran = False
        self._owes_restart = False
        self._handle: asyncio.TimerHandle | None = None
        self._armed_for = 0
        self._not_before = 0
        self._retry_ms = RETRY_MS
        self._firing: asyncio.Task[None] | None = None

    def review(self) -> None:
        """Call after every version and every change of presence."""
        live = self._live
        room, presence = live.room, live.attendance.presence
        runs = clock_runs(room, presence)
        if not live.audience:
            # If the clock runs, it does so in another process, and needs no restart from this one.
            self._clock_ran, self._owes_restart = runs, False
            self.stop()
            return
        interrupted = self._owes_restart or not self._clock_ran
        self._owes_restart = interrupted and runs and room.deadline is not None
        self._clock_ran = runs
        due = 0 if self._owes_restart else due_at(room, presence)
        if due is None or self._firing:
            return
        due = max(due, self._not_before)
        # Most moves only put the deadline off. The old timer then rings early and is set again.
        if self._handle and self._armed_for <= due:
            return
        self.stop()
        if (wait_ms := due - now_ms()) <= 0:
            self._firing = spawn(self._fire())
        else:
            self._armed_for = due
            self._handle = asyncio.get_running_loop().call_later(wait_ms / 1000 + 0.002, self._ring)

    def excuse(self) -> None:
        """Nobody could move for a while, so the turn starts afresh before anyone times out."""
        self._owes_restart = True
        self._not_before = min(self._not_before, now_ms() + self._retry_ms)
        self.stop()

    async def restarted(self) -> None:
        """Wait for a restart that is under way, so that a first view has the fresh deadline."""
        if self._owes_restart and self._firing:
            await asyncio.shield(self._firing)

    def stop(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _ring(self) -> None:
        self._handle = None
        self._live.review()

    async def _fire(self) -> None:
        live = self._live
        try:
            live.hub.notice_sleep()
            version = live.room.version
            if self._owes_restart:
                await live.submit(None, RestartClock())
                self._owes_restart = False
            else:
                await live.submit(None, Tick())
                if live.room.version == version:
                    self._not_before = now_ms() + IDLE_TICK_MS
            self._retry_ms = RETRY_MS
        except (Refusal, TurnedAway):
            self._not_before = now_ms() + self._retry_ms
            self._retry_ms = min(2 * self._retry_ms, LONGEST_RETRY_MS)
        self._firing = None
        live.review()
