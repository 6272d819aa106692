"""One serving process, whichever ASGI server it runs."""

import asyncio
import gc
import logging
import socket
from importlib import import_module
from importlib.util import find_spec

from django.urls import get_resolver

from rooms.addresses import binding
from rooms.gateway.assets import assets
from rooms.live import service

logger = logging.getLogger(__name__)

PING_SECONDS = 10
PONG_SECONDS = 15
# Daphne holds what it sends to this too. The room's socket refuses far smaller commands itself.
FRAME_BYTES = 256 * 1024
GOODBYE_SECONDS = 3


def serve_on(listener: socket.socket, server: str, metrics: tuple[str, int] | None) -> None:
    """Returns after SIGTERM or Ctrl+C."""
    binding.host, binding.port = listener.getsockname()[:2]
    loop = new_loop()
    asyncio.set_event_loop(loop)
    runner = import_module(f"cli.serving.on_{server}")
    from config.asgi import application

    if metrics:
        from cli.serving.metrics import serve_metrics

        serve_metrics(*metrics)
    # Done now, the first guest does not wait for them, and an upgrade on disk cannot mix in.
    assets()
    get_resolver().check()
    # All that exists by now lives for good: spare the collector from walking it again and again.
    gc.collect()
    gc.freeze()
    # Moves that wait for one commit pass the default of 700 objects, and are no garbage.
    # Any higher, and the cycles that closed sockets leave behind hold their memory too long.
    gc.set_threshold(20_000, 5, 5)
    runner.run(application, listener, loop)


def new_loop() -> asyncio.AbstractEventLoop:
    if find_spec("uvloop"):
        loop: asyncio.AbstractEventLoop = import_module("uvloop").new_event_loop()
        return loop
    # Twisted cannot use the loop that Windows has by default.
    return asyncio.SelectorEventLoop()


async def say_goodbye() -> None:
    """Closes every socket, so that phones reconnect at once and do not wait for a timeout."""
    try:
        await asyncio.wait_for(service.shut_down(), GOODBYE_SECONDS)
    except TimeoutError:
        logger.warning("Stopping, though some connections have not closed.")
