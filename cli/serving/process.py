"""One serving process: its event loop, and what it loads before the first guest comes."""

import asyncio
import gc
import logging
import socket
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from django.urls import get_resolver

from cli.serving.selector import new_selector
from rooms.addresses import binding
from rooms.gateway.assets import assets
from rooms.live import service

logger = logging.getLogger(__name__)

PING_SECONDS = 10
PONG_SECONDS = 15
# Daphne applies this limit to the views that it sends too, so it must be large. Commands have a
# much lower limit of their own.
FRAME_BYTES = 256 * 1024
GOODBYE_SECONDS = 3


def serve_on(
    listener: socket.socket,
    metrics: tuple[str, int] | None,
    on_ready: Callable[[], None],
) -> None:
    """Calls `on_ready` once all is loaded, and returns after SIGTERM or Ctrl+C."""
    binding.host, binding.port = listener.getsockname()[:2]
    loop = new_loop()
    asyncio.set_event_loop(loop)
    runner = import_module("cli.serving.on_daphne")  # only now, as Twisted takes the current loop
    from config.asgi import application

    if metrics:
        from cli.serving.metrics import serve_metrics

        serve_metrics(*metrics)
    # Load the static files and the views now, so that the first guest does not wait for them and an
    # upgrade on disk cannot mix new files with old.
    assets()
    get_resolver().check()
    # What has been loaded is never freed, so the garbage collector need not look at it again.
    gc.collect()
    gc.freeze()
    # The moves that wait for one commit hold more than the default threshold of 700 objects, and
    # would set off collections that free nothing. With a threshold above this one, the reference
    # cycles of closed sockets would keep their memory too long.
    gc.set_threshold(20_000, 5, 5)
    # The loop starts after the signal handlers are set, so Ctrl+C works by the time this is called.
    loop.call_soon(on_ready)
    runner.run(application, listener, loop)


def new_loop() -> asyncio.AbstractEventLoop:
    if find_spec("uvloop"):
        loop: asyncio.AbstractEventLoop = import_module("uvloop").new_event_loop()
        return loop
    # Twisted cannot use the loop that Windows has by default.
    return asyncio.SelectorEventLoop(new_selector())


async def say_goodbye() -> None:
    """Closes every socket, so that phones reconnect at once and do not wait for a timeout."""
    try:
        await asyncio.wait_for(service.shut_down(), GOODBYE_SECONDS)
    except TimeoutError:
        logger.warning("Stopping, though some connections have not closed.")
