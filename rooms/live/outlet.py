"""Sending on a WebSocket without waiting, and knowing when the client does not read."""

import asyncio
import logging
import socket
import types
from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any

from rooms import limits
from rooms.gateway.asgi import Message
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)
Send = Callable[[Message], Coroutine[Any, Any, None]]  # a coroutine, so `_write` can step it

# Left alone, the kernel would keep megabytes of old views for a phone to wade through.
KERNEL_BUFFER_BYTES = 64 * 1024
LAST_WORD_SECONDS = 30


class Outlet:
    """While it is `full`, callers hold back what can be sent later in a newer form."""

    def __init__(
        self, send: Send, on_drained: Callable[[], None], on_stalled: Callable[[], None]
    ) -> None:
        self.full = False
        self._send = send
        self._on_drained = on_drained
        self._on_stalled = on_stalled
        self._backlog: list[Message] = []
        self._patience: asyncio.TimerHandle | None = None
        self._closed = False
        self._transport = _twisted_transport(send)
        if self._transport:
            self._transport.unregisterProducer()  # the HTTP channel that did the handshake
            self._transport.registerProducer(self, True)
            with suppress(AttributeError, OSError):
                handle = self._transport.getHandle()
                handle.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def send(self, text: str) -> None:
        if not self._closed:
            self._write({"type": "websocket.send", "text": text})
            if len(self._backlog) > limits.UNREAD_ANSWERS:
                self._on_stalled()

    def close(self, code: int) -> None:
        """A client that is behind gets the code if it reads on soon, and is cut off if not."""
        if self._closed:
            return
        self._closed = True
        self._backlog.clear()
        self._write({"type": "websocket.close", "code": code})
        if self.full and self._transport:
            self._wait(LAST_WORD_SECONDS, self._transport.abortConnection)

    def release(self) -> None:
        """The connection has ended."""
        self._closed = True
        self._backlog.clear()
        self._stop_waiting()
        if self._transport:
            with suppress(AttributeError):  # a TLS transport that has already let go
                self._transport.unregisterProducer()

    # Twisted's IPushProducer. Under other servers `_write` calls the first two itself.

    def pauseProducing(self) -> None:  # noqa: N802
        if not self.full:
            self.full = True
            self._wait(limits.UNREAD_SECONDS, self._on_stalled)

    def resumeProducing(self) -> None:  # noqa: N802
        self.full = False
        self._stop_waiting()
        while self._backlog and not self.full:
            self._write(self._backlog.pop(0))
        self._on_drained()

    def stopProducing(self) -> None:  # noqa: N802
        self._stop_waiting()

    def _write(self, event: Message) -> None:
        if self.full:
            self._backlog.append(event)
            return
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
        self.pauseProducing()
        spawn(self._finish(sending, awaited))

    async def _finish(self, sending: Coroutine[Any, Any, None], awaited: object) -> None:
        with suppress(Exception):
            await _resume(sending, awaited)
        self.resumeProducing()

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        self._stop_waiting()
        self._patience = asyncio.get_running_loop().call_later(seconds, then)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None


@types.coroutine
def _resume(started: Any, awaited: object) -> Generator[object, None, None]:
    yield awaited
    yield from started


def _twisted_transport(send: Send) -> Any:
    """Daphne's `send` never waits, however full the socket. Its transport can tell us instead."""
    bound_to = getattr(send, "args", ())
    transport = getattr(bound_to[0], "transport", None) if bound_to else None
    return transport if hasattr(transport, "registerProducer") else None
