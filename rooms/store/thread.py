"""A thread with a database connection of its own, which it keeps open and replaces when broken."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import Error, connections

Result = TypeVar("Result")
Job = tuple[Callable[[], Any], asyncio.Future[Any]]

STATEMENT_MS = 3000  # how long a statement may take, or wait for SQLite's lock
SESSION_SETUP = {
    "sqlite": [
        f"PRAGMA busy_timeout = {STATEMENT_MS}",
        # Otherwise a large statement writes its journal, with the hands, to a temporary file.
        "PRAGMA temp_store = MEMORY",
    ],
    "postgresql": [
        f"SET statement_timeout = {STATEMENT_MS}",
        f"SET lock_timeout = {STATEMENT_MS // 3}",
        # A process that freezes inside a transaction must not keep its rooms locked.
        f"SET idle_in_transaction_session_timeout = {3 * STATEMENT_MS}",
    ],
}
# See `config.environment.SQLITE_SETUP` for why other connections make no checkpoints.
CHECKPOINT_SETUP = [
    "PRAGMA wal_autocheckpoint = 1000",
    # The log shrinks again after `prune` or a long read has made it grow.
    f"PRAGMA journal_size_limit = {16 * 1024 * 1024}",
]


class DatabaseThread:
    def __init__(self, name: str, *, makes_checkpoints: bool = False) -> None:
        self._makes_checkpoints = makes_checkpoints
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._connected = False
        # A daemon, so that a database that hangs cannot keep the process from ending.
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def run(
        self, work: Callable[[], Result], again: Callable[[], Result] | None = None
    ) -> asyncio.Future[Result]:
        """Run `work` in the thread, unless the future is cancelled before its turn.

        If a kept connection turns out to be dead, `again` (by default `work`) runs on a new one.
        """
        future: asyncio.Future[Result] = self._loop.create_future()
        self._jobs.put((lambda: self._attempt(work, again or work), future))
        return future

    def stop(self) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            work, future = job
            if future.cancelled():
                continue
            result, error = None, None
            try:
                result = work()
            except Exception as raised:
                error = raised
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(_settle, future, result, error)
        self._disconnect()

    def _attempt(self, work: Callable[[], Result], again: Callable[[], Result]) -> Result:
        kept = self._connected
        try:
            if not kept:
                self._connect()
            return work()
        except Error:
            dead = kept and not _is_usable()
            self._disconnect()
            if not dead:
                raise
        return self._attempt(again, again)

    def _connect(self) -> None:
        connection = connections["default"]
        setup = SESSION_SETUP[connection.vendor]
        if self._makes_checkpoints and connection.vendor == "sqlite":
            setup = setup + CHECKPOINT_SETUP
        with connection.cursor() as cursor:
            for statement in setup:
                cursor.execute(statement)
        self._connected = True

    def _disconnect(self) -> None:
        self._connected = False
        with suppress(Error):
            connections["default"].close()


def _is_usable() -> bool:
    connection = connections["default"]
    return connection.connection is not None and connection.is_usable()


def _settle(future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if future.done():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)
