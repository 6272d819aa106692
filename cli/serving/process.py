"""One serving process: its event loop, what it loads before the first guest comes, and Daphne."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from django.urls import get_resolver

from cli.serving.selector import new_selector
from rooms.addresses import binding
from rooms.gateway.asgi import Application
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
    import_module("rooms.gateway.daphne.server")  # Twisted takes the loop that is current now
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
    run_daphne(application, listener, loop)


def run_daphne(
    application: Application, listener: socket.socket, loop: asyncio.AbstractEventLoop
) -> None:
    """Returns once a signal has asked it to stop."""
    from rooms.gateway.daphne.server import ListeningServer  # needs the loop to be set

    server = ListeningServer(
        application,
        listener,
        signal_handlers=False,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        websocket_timeout=-1,
        # When thousands come back at once, the last of them must be allowed to wait.
        websocket_handshake_timeout=30,
        websocket_connect_timeout=30,
        websocket_max_message_size=FRAME_BYTES,
        websocket_max_frame_size=FRAME_BYTES,
        server_name="",
    )
    stop_asked = asyncio.Event()

    async def stop_when_asked() -> None:
        await stop_asked.wait()
        try:
            server.stop_listening()
            await say_goodbye()
        finally:
            server.stop()

    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop_asked.set))
    stopping = loop.create_task(stop_when_asked())
    server.run()
    stopping.result()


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
