"""Sending on a WebSocket without waiting, and knowing when the client does not read."""

import asyncio
import logging
import types
from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any

from rooms import limits
from rooms.gateway.asgi import Message
from rooms.gateway.daphne.flow import SocketFlow
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)
Send = Callable[[Message], Coroutine[Any, Any, None]]  # a coroutine, so that it can be stepped

CLOSING_SECONDS = 30  # how long a client that is behind has to read up to the close code


class Outlet:
    """While it is `full`, callers hold back what can be sent later in a newer form."""

    def __init__(
        self, send: Send, on_drained: Callable[[], None], on_stalled: Callable[[], None]
    ) -> None:
        self.full = False
        self._send = send
        self._on_drained = on_drained
        self._on_stalled = on_stalled
        self._backlog: list[bytes | int] = []  # texts, and perhaps a close code
        self._timeout: asyncio.TimerHandle | None = None
        self._closed = False
        # Under other servers than Daphne, `_send_event` finds out itself that the socket is full.
        self._flow = SocketFlow.watch(send, self._pause, self._resume)

    def send(self, text: bytes) -> None:
        if self._closed:
            return
        self._write(text)
        if self._backlog and _is_too_much(self._backlog):
            self._on_stalled()

    def close(self, code: int) -> None:
        """A client that is behind gets the code if it reads on soon, and is cut off if not."""
        if self._closed:
            return
        self._closed = True
        self._backlog.clear()
        self._write(code)
        if self.full and self._flow:
            self._wait(CLOSING_SECONDS, self._flow.abort)

    def release(self) -> None:
        """The connection has ended."""
        self._closed = True
        self._backlog.clear()
        self._stop_waiting()
        if self._flow:
            self._flow.release()

    def _pause(self) -> None:
        if not self.full:
            self.full = True
            self._wait(limits.UNREAD_SECONDS, self._on_stalled)

    def _resume(self) -> None:
        self.full = False
        self._stop_waiting()
        while self._backlog and not self.full:
            self._write(self._backlog.pop(0))
        self._on_drained()

    def _write(self, frame: bytes | int) -> None:
        if self.full:
            self._backlog.append(frame)
        elif isinstance(frame, int):
            self._send_event({"type": "websocket.close", "code": frame})
        elif not (self._flow and self._flow.send(frame)):
            self._send_event({"type": "websocket.send", "text": frame.decode()})

    def _send_event(self, event: Message) -> None:
        # A send nearly always finishes at once. Stepping it here spares each socket a task, and
        # each view a turn of the loop. Python 3.12 calls this an eager task.
        sending = self._send(event)
        try:
            awaited = sending.send(None)
        except StopIteration:
            return
        except Exception as error:  # each server has its own for a socket that is closing
            logger.debug("A frame was not sent: %s", type(error).__name__)
            return
        self._pause()
        spawn(self._finish(sending, awaited))

    async def _finish(self, sending: Coroutine[Any, Any, None], awaited: object) -> None:
        with suppress(Exception):
            await _continue(sending, awaited)
        self._resume()

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        self._stop_waiting()
        self._timeout = asyncio.get_running_loop().call_later(seconds, then)

    def _stop_waiting(self) -> None:
        if self._timeout:
            self._timeout.cancel()
            self._timeout = None


def _is_too_much(backlog: list[bytes | int]) -> bool:
    size = sum(len(frame) for frame in backlog if isinstance(frame, bytes))
    return len(backlog) > limits.UNREAD_ANSWERS or size > limits.UNREAD_BYTES


@types.coroutine
def _continue(started: Any, awaited: object) -> Generator[object, None, None]:
    yield awaited
    yield from started
