"""The line to Redis. It may lose what it is given, and it knows when it has gone deaf."""

import asyncio
import logging
import secrets
import time
from asyncio import FIRST_COMPLETED
from collections.abc import Callable, Hashable
from typing import Any

from channels.layers import channel_layers

from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)
Message = dict[str, Any]

EVERYONE = "processes"
BEAT_SECONDS = 1
DEAF_SECONDS = 2.5
RETRY_SECONDS = 0.5


class Doorbell:
    """Every message gets a `process`, and a process is not handed its own."""

    def __init__(self, on_message: Callable[[Message], None], on_connect: Callable[[], None]):
        self.process = secrets.token_hex(6)
        self.connected_at: float | None = None
        self._on_message = on_message
        self._on_connect = on_connect
        self._outbox: dict[Hashable, tuple[str, str, Message | None]] = {}
        self._has_mail = asyncio.Event()
        self._heard_self = asyncio.Event()
        self._lost = False
        spawn(self._stay_connected())

    def subscribe(self, group: str, wanted: bool = True) -> None:
        self._post(("subscription", group), "group_add" if wanted else "group_discard", group, None)

    def send(self, group: str, message: Message, topic: Hashable = None) -> None:
        """Publish soon. A newer message on the same `topic` takes the place of one that waits."""
        self._post(topic or object(), "group_send", group, {**message, "process": self.process})

    def _post(self, key: Hashable, method: str, group: str, message: Message | None) -> None:
        if self.connected_at is not None:
            self._outbox[key] = (method, group, message)
            self._has_mail.set()

    async def _stay_connected(self) -> None:
        layer: Any = channel_layers.make_backend("default")
        while True:
            helpers: list[asyncio.Task[None]] = []
            try:
                await self._session(layer, helpers)
            except Exception as error:
                if not self._lost:
                    cause = type(error).__name__
                    logger.warning("Redis does not answer (%s). Play goes on without it.", cause)
            self.connected_at, self._lost = None, True
            self._outbox.clear()
            layer = await _hang_up(layer, helpers)
            await asyncio.sleep(RETRY_SECONDS)

    async def _session(self, layer: Any, helpers: list[asyncio.Task[None]]) -> None:
        """Runs until something fails."""
        async with asyncio.timeout(DEAF_SECONDS):
            channel = await layer.new_channel()
            await layer.group_add(EVERYONE, channel)
        helpers += spawn(self._listen(layer, channel)), spawn(self._deliver(layer, channel))
        await self._ring_self(layer)
        if self._lost:
            logger.info("Redis answers again.")
        self.connected_at, self._lost = time.monotonic(), False
        self._on_connect()
        while True:
            failed, _ = await asyncio.wait(
                helpers, timeout=BEAT_SECONDS, return_when=FIRST_COMPLETED
            )
            for helper in failed:
                helper.result()
            await self._ring_self(layer)

    async def _ring_self(self, layer: Any) -> None:
        """Only an echo proves that our subscriptions still hold. To the others it is a beat."""
        self._heard_self.clear()
        async with asyncio.timeout(DEAF_SECONDS):
            await layer.group_send(EVERYONE, {"type": "beat", "process": self.process})
            await self._heard_self.wait()

    async def _listen(self, layer: Any, channel: str) -> None:
        while True:
            message = await layer.receive(channel)
            if message["process"] != self.process:
                self._on_message(message)
            elif message["type"] == "beat":
                self._heard_self.set()

    async def _deliver(self, layer: Any, channel: str) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            while self._outbox:
                method, group, message = self._outbox.pop(next(iter(self._outbox)))
                await getattr(layer, method)(group, message or channel)


async def _hang_up(layer: Any, helpers: list[asyncio.Task[None]]) -> Any:
    """End a session, and give a layer that is fit for the next."""
    # The flush starts first: it forgets our channel, so that the cancelled listener does not try
    # to unsubscribe from a Redis that is down.
    flushing = spawn(layer.flush())
    await asyncio.sleep(0)
    for helper in helpers:
        helper.cancel()
    try:
        async with asyncio.timeout(DEAF_SECONDS):
            await asyncio.gather(*helpers, return_exceptions=True)
            await flushing
    except Exception:
        flushing.cancel()
        return channel_layers.make_backend("default")
    return layer
