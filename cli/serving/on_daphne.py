"""Serves with Daphne, the default."""

import asyncio
import signal
import socket
from typing import Any

from twisted.internet.main import installReactor

from cli.serving import process
from cli.serving.reactor import PromptReactor
from rooms.gateway.asgi import Application
from rooms.gateway.bodies import BODY_LIMIT_BYTES, TOO_LARGE, TOO_LARGE_HEADERS

# Daphne takes a reactor that it finds installed, which is how it comes to run on our loop.
installReactor(PromptReactor(asyncio.get_event_loop()))  # type: ignore[no-untyped-call]

from daphne.http_protocol import HTTPFactory, WebRequest  # noqa: E402
from daphne.server import Server  # noqa: E402
from twisted.internet import reactor as installed_reactor  # noqa: E402

reactor: Any = installed_reactor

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


def run(application: Application, listener: socket.socket, loop: asyncio.AbstractEventLoop) -> None:
    server = Server(
        application,
        endpoints=["adopted"],
        signal_handlers=False,
        ping_interval=process.PING_SECONDS,
        ping_timeout=process.PONG_SECONDS,
        websocket_timeout=-1,
        # When thousands come back at once, the last of them must be allowed to wait.
        websocket_handshake_timeout=30,
        websocket_connect_timeout=30,
        websocket_max_message_size=process.FRAME_BYTES,
        websocket_max_frame_size=process.FRAME_BYTES,
        server_name="",
    )
    # Daphne's own way to take over a socket knows neither Windows nor IPv6.
    server.endpoints = []
    port = reactor.adoptStreamPort(listener.fileno(), listener.family, BoundedFactory(server))
    listener.close()
    stop_asked = asyncio.Event()

    async def stop_when_asked() -> None:
        await stop_asked.wait()
        try:
            port.stopListening()
            await process.say_goodbye()
        finally:
            server.stop()

    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop_asked.set))
    stopping = loop.create_task(stop_when_asked())
    server.run()
    stopping.result()
