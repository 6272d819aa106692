"""Daphne's HTTP request and WebSocket, each with the changes that Paizhuo needs."""

import time

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol

from rooms.gateway.bodies import BODY_LIMIT_BYTES, TOO_LARGE, TOO_LARGE_HEADERS
from rooms.gateway.daphne.expectations import has

CLOSE_TOO_LARGE = 4413
# Up to here the gateway refuses a body once it is all in, which every client understands.
SPOOL_LIMIT_BYTES = 64 * BODY_LIMIT_BYTES
REFUSAL = (
    b"HTTP/1.1 413 Content Too Large\r\n"
    + "".join(f"{name}: {value}\r\n" for name, value in TOO_LARGE_HEADERS.items()).encode()
    + b"\r\n"
    + TOO_LARGE
)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted spools a whole body to disk before the application hears of it."""

    received_bytes = 0
    refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        if length and length > SPOOL_LIMIT_BYTES:
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received_bytes += len(data)
        if self.received_bytes > SPOOL_LIMIT_BYTES:
            self.refuse()
        else:
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self.refused:
            super().process()

    def refuse(self) -> None:
        if not self.refused:
            self.refused = True
            self.transport.write(REFUSAL)
            self.transport.loseConnection()


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> object:  # noqa: N802
        protocol = super().buildProtocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol


class RoomSocket(WebSocketProtocol):  # type: ignore[misc]
    last_ping: float

    def check_timeouts(self) -> None:
        """Daphne calls this every two seconds, and pings a client that has been silent."""
        if has(self, "last_ping", "autoPingPending", needed_for="wait for a slow phone's pong"):
            # A second ping would make the answer to the first count for nothing.
            if self.autoPingPending:
                return
            # Daphne goes by the computer's clock, and would send no ping while that is set back.
            self.last_ping = min(self.last_ping, time.time())
        super().check_timeouts()

    def _max_message_size_exceeded(self, _size: int, _limit: int, reason: str) -> None:
        """Say why, where Daphne would only drop the connection. The rest is not kept."""
        self.failByDrop = False
        self._fail_connection(CLOSE_TOO_LARGE, reason)


def check_overrides() -> None:
    """A method that has been renamed would leave our override of it unused."""
    body_methods = ("gotLength", "handleContentChunk", "process")
    has(WebRequest, *body_methods, needed_for="refuse a huge request before it is on disk")
    has(WebSocketProtocol, "check_timeouts", needed_for="wait for a slow phone's pong")
    size_methods = ("_max_message_size_exceeded", "_fail_connection")
    has(WebSocketProtocol, *size_methods, needed_for="say why it closes on a huge frame")
