"""A thread with a database connection of its own, which it keeps open and replaces when broken."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import Error, connections

Result = TypeVar("Result")
Job = tuple[Callable[[], Any], asyncio.Future[Any]]

STATEMENT_MS = 3000  # how long a statement may take, or wait for SQLite's lock
# PostgreSQL enforces that limit itself, so work that takes this long is on a frozen backend.
STUCK_SECONDS = 5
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
    "PRAGMA wal_autocheckpoint = 4000",
    # The log shrinks again after `prune` or a long read has made it grow.
    f"PRAGMA journal_size_limit = {16 * 1024 * 1024}",
]


class DatabaseThread:
    def __init__(self, name: str, *, makes_checkpoints: bool = False) -> None:
        self._makes_checkpoints = makes_checkpoints
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._connected = False
        self._busy_since: float | None = None
        # Our own handle on the connection to PostgreSQL, by which the loop can break it off.
        self._socket: socket.socket | None = None
        self._watch: asyncio.TimerHandle | None = None
        if connections["default"].vendor == "postgresql":
            self._break_off_if_stuck()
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
        if self._watch:
            self._watch.cancel()
        self._jobs.put(None)

    def _break_off_if_stuck(self) -> None:
        """The thread then gets an error, and carries on with a new connection."""
        since, stuck_socket = self._busy_since, self._socket
        if since and stuck_socket and time.monotonic() - since > STUCK_SECONDS:
            with suppress(OSError):
                stuck_socket.shutdown(socket.SHUT_RDWR)
        self._watch = self._loop.call_later(STUCK_SECONDS / 5, self._break_off_if_stuck)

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
            self._busy_since = None
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(_settle, future, result, error)
        self._disconnect()

    def _attempt(self, work: Callable[[], Result], again: Callable[[], Result]) -> Result:
        kept, self._busy_since = self._connected, time.monotonic()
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
            if connection.vendor == "postgresql":
                self._socket = socket.socket(fileno=socket.dup(connection.connection.fileno()))
            for statement in setup:
                cursor.execute(statement)
        self._connected = True

    def _disconnect(self) -> None:
        self._connected = False
        with suppress(Error):
            connections["default"].close()
        if self._socket:
            self._socket.close()
            self._socket = None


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
