"""The database as the event loop sees it: never blocking, and never waited for without end."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from django.db import Error

from rooms.store.probe import verify_writable
from rooms.store.snapshots import room_exists
from rooms.store.thread import DatabaseThread
from rooms.store.writes import WRITES_A_COMMIT, Write, WriteResult, commit

logger = logging.getLogger(__name__)
Result = TypeVar("Result")

WAIT_SECONDS = 5
LOG_EVERY_SECONDS = 10
PROBE_EVERY_SECONDS = 1


class Unavailable(Exception):
    """The database did not answer. A write may have landed, or may yet."""


class _Pending(NamedTuple):
    write: Write
    stored: asyncio.Future[bool]
    deadline: float


class Store:
    """One thread writes and another reads, so people can connect while a write waits."""

    def __init__(self) -> None:
        self.commits = 0
        self._loop = asyncio.get_running_loop()
        self._reader = DatabaseThread("store-reader")
        self._writer = DatabaseThread("store-writer", makes_checkpoints=True)
        self._waiting: list[_Pending] = []
        self._committing: list[_Pending] = []
        self._watchdog: asyncio.TimerHandle | None = None
        self._quiet_until = 0.0
        self._probe: asyncio.Task[bool] | None = None
        self._next_probe_at = 0.0

    async def read(self, query: Callable[[], Result]) -> Result:
        """Run a blocking query. Raises `Unavailable`."""
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                return await self._reader.run(query)
        except (Error, TimeoutError) as error:
            self._log(error, "A read")
            raise Unavailable from None

    def write(self, write: Write) -> asyncio.Future[bool]:
        """True once it is on disk; False if the room is gone or at another version.

        It goes into the next commit, with whatever else has come by then. Raises `Unavailable`.
        """
        stored: asyncio.Future[bool] = self._loop.create_future()
        if not self._waiting and not self._committing:
            self._loop.call_soon(self._commit_waiting)
        self._waiting.append(_Pending(write, stored, time.monotonic() + WAIT_SECONDS))
        if not self._watchdog:
            self._watchdog = self._loop.call_later(1, self._give_up_overdue)
        return stored

    async def is_writable(self) -> bool:
        """Whether rooms can be read and a write lands, as of a second ago at most.

        Anyone may ask for the health check, so those who ask together share one write.
        """
        if not self._probe or (self._probe.done() and time.monotonic() >= self._next_probe_at):
            self._probe = asyncio.create_task(self._try_a_write())
        try:
            await self.read(lambda: room_exists(""))
        except Unavailable:
            return False
        return await asyncio.shield(self._probe)

    async def _try_a_write(self) -> bool:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await self._writer.run(verify_writable)
        except (Error, TimeoutError) as error:
            self._log(error, "The health check's write")
            return False
        finally:
            self._next_probe_at = time.monotonic() + PROBE_EVERY_SECONDS
        return True

    def close(self) -> None:
        self._reader.stop()
        self._writer.stop()

    def _commit_waiting(self) -> None:
        if self._committing or not self._waiting:
            return
        self._committing = self._waiting[:WRITES_A_COMMIT]
        del self._waiting[:WRITES_A_COMMIT]
        writes = [pending.write for pending in self._committing]
        outcomes = self._writer.run(partial(commit, writes), partial(_commit_again, writes))
        outcomes.add_done_callback(self._report)

    def _report(self, result: asyncio.Future[list[WriteResult]]) -> None:
        batch, self._committing = self._committing, []
        try:
            outcomes = result.result()
            self.commits += 1
        except Exception as error:
            outcomes = [error] * len(batch)
        for pending, outcome in zip(batch, outcomes, strict=True):
            self._answer(pending, outcome)
        if self._waiting:
            self._loop.call_soon(self._commit_waiting)

    def _give_up_overdue(self) -> None:
        """One timer watches all writes, which spares each move a timer of its own."""
        now = time.monotonic()
        for pending in (*self._committing, *self._waiting):
            if pending.deadline <= now:
                self._answer(pending, TimeoutError())
        self._waiting = [pending for pending in self._waiting if not pending.stored.done()]
        busy = self._waiting or self._committing
        self._watchdog = self._loop.call_later(0.25, self._give_up_overdue) if busy else None

    def _answer(self, pending: _Pending, outcome: WriteResult) -> None:
        if pending.stored.done():
            return
        if isinstance(outcome, Exception):
            self._log(outcome, f"Room {pending.write.code}: a write")
            pending.stored.set_exception(Unavailable())
        else:
            pending.stored.set_result(outcome)

    def _log(self, error: Exception, what: str) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + LOG_EVERY_SECONDS
            # After the first line, PostgreSQL quotes the statement or the row, with the hands.
            cause = str(error).partition("\n")[0] or "no answer in time"
            logger.error("%s failed in the database: %s (%s)", what, cause, type(error).__name__)


def _commit_again(writes: list[Write]) -> list[WriteResult]:
    """The first try may have landed just as its connection died, so a conflict proves nothing."""
    lost = ConnectionError("the connection was lost during the commit")
    return [outcome or lost for outcome in commit(writes)]
