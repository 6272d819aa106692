"""Runs Daphne until a signal asks it to stop."""

import asyncio
import signal
import socket

from cli.serving import process
from rooms.gateway.asgi import Application
from rooms.gateway.daphne.server import ListeningServer


def run(application: Application, listener: socket.socket, loop: asyncio.AbstractEventLoop) -> None:
    server = ListeningServer(
        application,
        listener,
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
    stop_asked = asyncio.Event()

    async def stop_when_asked() -> None:
        await stop_asked.wait()
        try:
            server.stop_listening()
            await process.say_goodbye()
        finally:
            server.stop()

    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop_asked.set))
    stopping = loop.create_task(stop_when_asked())
    server.run()
    stopping.result()
