"""Serves with uvicorn, an optional extra."""

import asyncio
import signal
import socket

import uvicorn

from cli.serving import process
from cli.serving.listener import BACKLOG
from rooms.gateway.asgi import Application


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listening in self.servers:
            listening.close()
        await process.say_goodbye()
        await super().shutdown(sockets)


def run(application: Application, listener: socket.socket, loop: asyncio.AbstractEventLoop) -> None:
    config = uvicorn.Config(
        application,
        interface="asgi3",
        lifespan="off",
        ws="websockets-sansio",
        ws_ping_interval=process.PING_SECONDS,
        ws_ping_timeout=process.PONG_SECONDS,
        ws_max_size=process.FRAME_BYTES,
        ws_per_message_deflate=False,
        backlog=BACKLOG,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=process.GOODBYE_SECONDS,
        proxy_headers=False,  # the gateway's job
        server_header=False,
        access_log=False,
        log_config=None,
    )
    server = Server(config)
    # Once stopped, uvicorn passes the signal on to the handler that it found.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, server.handle_exit)
    loop.run_until_complete(server.serve([listener]))
