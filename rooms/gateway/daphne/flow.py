"""Knowing when a client has stopped reading.

Daphne's `send` never waits, however full the socket is, so what a slow client leaves unread would
pile up in memory. The Twisted objects behind `send` can tell us. Other servers wait by themselves.
"""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from rooms.gateway.daphne.expectations import has

# Left alone, the kernel would keep megabytes of old views for a slow phone to read through.
KERNEL_BUFFER_BYTES = 64 * 1024
_PRODUCER_METHODS = ("registerProducer", "unregisterProducer")


class _Producer:
    """Twisted's `IPushProducer`, passed on to two callbacks."""

    def __init__(self, on_full: Callable[[], None], on_drained: Callable[[], None]) -> None:
        self.pauseProducing = on_full
        self.resumeProducing = on_drained

    def stopProducing(self) -> None:  # noqa: N802
        """The connection has ended, which the application hears of through ASGI."""


class SocketFlow(_Producer):
    """Reports on a WebSocket until it is released."""

    @classmethod
    def watch(
        cls, send: object, on_full: Callable[[], None], on_drained: Callable[[], None]
    ) -> Self | None:
        """Starts to watch. It gives None under another server, or if the client has gone."""
        purpose = "notice a socket that is not read"
        protocol = _behind(send, "transport", needed_for=purpose)
        transport = protocol and protocol.transport
        if not (transport and has(transport, *_PRODUCER_METHODS, needed_for=purpose)):
            return None
        return cls(protocol, on_full, on_drained)

    def __init__(
        self, protocol: Any, on_full: Callable[[], None], on_drained: Callable[[], None]
    ) -> None:
        super().__init__(on_full, on_drained)
        self._protocol = protocol
        self._transport = transport = protocol.transport
        self._may_send = has(
            protocol, "state", "STATE_OPEN", "factory", needed_for="send a view cheaply"
        )
        transport.unregisterProducer()  # the HTTP channel that did the handshake
        transport.registerProducer(self, True)
        with suppress(AttributeError, OSError):  # a TLS transport's handle is no socket
            handle = transport.getHandle()
            handle.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def send(self, text: bytes) -> bool:
        """Write a text frame, past six layers that cost more than the write. False if it cannot."""
        protocol = self._protocol
        if not self._may_send or protocol.state != protocol.STATE_OPEN:
            return False
        self._transport.write(protocol.factory.prepareMessage(text, doNotCompress=True).payloadHybi)
        return True

    def abort(self) -> None:
        self._transport.abortConnection()

    def release(self) -> None:
        with suppress(AttributeError):  # a TLS transport that has closed already
            self._transport.unregisterProducer()


class ResponseFlow(_Producer):
    """Reports on an HTTP response for as long as it streams."""

    @classmethod
    def watch(
        cls, send: object, on_full: Callable[[], None], on_drained: Callable[[], None]
    ) -> Self | None:
        """Starts to watch. It gives None under another server than Daphne."""
        names = (*_PRODUCER_METHODS, "channel", "producer", "transport")
        request = _behind(send, *names, needed_for="pace a download")
        return cls(request, on_full, on_drained) if request else None

    def __init__(
        self, request: Any, on_full: Callable[[], None], on_drained: Callable[[], None]
    ) -> None:
        super().__init__(on_full, on_drained)
        self._request = request

    def stopProducing(self) -> None:  # noqa: N802
        self.resumeProducing()  # or the sender would wait for a reader who has gone

    def set_streaming(self, streaming: bool) -> None:
        """Twisted finishes a response only when no producer is registered."""
        request = self._request
        if request.channel is None:  # the client has gone
            return
        if streaming and request.producer is None:
            request.registerProducer(self, True)
        elif not streaming and request.producer is self:
            request.unregisterProducer()

    def abort(self) -> None:
        if self._request.channel is not None:
            self._request.transport.abortConnection()


def _behind(send: object, *names: str, needed_for: str) -> Any:
    """Daphne's `send` is a `partial`, whose first argument is the connection's Twisted object."""
    if not getattr(sys.modules.get("twisted.internet.reactor"), "running", False):
        return None
    connection = next(iter(getattr(send, "args", ())), None)
    return connection if has(connection, *names, needed_for=needed_for) else None
