"""Publishing and subscribing through Redis. Messages may be lost; a dead connection is noticed."""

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
HEARTBEAT_SECONDS = 1
TIMEOUT_SECONDS = 2.5
RETRY_SECONDS = 0.5


class RedisBus:
    """Every message gets a `process`, and a process is not handed its own."""

    def __init__(self, on_message: Callable[[Message], None], on_connect: Callable[[], None]):
        self.process = secrets.token_hex(6)
        self.connected_at: float | None = None
        self._on_message = on_message
        self._on_connect = on_connect
        self._outbox: dict[Hashable, tuple[str, str, Message | None]] = {}
        self._has_outgoing = asyncio.Event()
        self._echoed = asyncio.Event()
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
            self._has_outgoing.set()

    async def _stay_connected(self) -> None:
        layer: Any = channel_layers.make_backend("default")
        while True:
            tasks: list[asyncio.Task[None]] = []
            try:
                await self._session(layer, tasks)
            except Exception as error:
                if not self._lost:
                    cause = type(error).__name__
                    logger.warning("Redis does not answer (%s). Play goes on without it.", cause)
            self.connected_at, self._lost = None, True
            self._outbox.clear()
            layer = await _disconnect(layer, tasks)
            await asyncio.sleep(RETRY_SECONDS)

    async def _session(self, layer: Any, tasks: list[asyncio.Task[None]]) -> None:
        """Runs until something fails."""
        async with asyncio.timeout(TIMEOUT_SECONDS):
            channel = await layer.new_channel()
            await layer.group_add(EVERYONE, channel)
        tasks += spawn(self._listen(layer, channel)), spawn(self._deliver(layer, channel))
        await self._send_heartbeat(layer)
        if self._lost:
            logger.info("Redis answers again.")
        self.connected_at, self._lost = time.monotonic(), False
        self._on_connect()
        while True:
            failed, _ = await asyncio.wait(
                tasks, timeout=HEARTBEAT_SECONDS, return_when=FIRST_COMPLETED
            )
            for task in failed:
                task.result()
            await self._send_heartbeat(layer)

    async def _send_heartbeat(self, layer: Any) -> None:
        """Tell the others that we are alive. Getting it back proves that we are subscribed."""
        self._echoed.clear()
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await layer.group_send(EVERYONE, {"type": "beat", "process": self.process})
            await self._echoed.wait()

    async def _listen(self, layer: Any, channel: str) -> None:
        while True:
            message = await layer.receive(channel)
            if message["process"] != self.process:
                self._on_message(message)
            elif message["type"] == "beat":
                self._echoed.set()

    async def _deliver(self, layer: Any, channel: str) -> None:
        while await self._has_outgoing.wait():
            self._has_outgoing.clear()
            while self._outbox:
                method, group, message = self._outbox.pop(next(iter(self._outbox)))
                await getattr(layer, method)(group, message or channel)


async def _disconnect(layer: Any, tasks: list[asyncio.Task[None]]) -> Any:
    """End a session, and give a layer that is fit for the next."""
    # The flush starts first: it forgets our channel, so that the cancelled listener does not try
    # to unsubscribe from a Redis that is down.
    flushing = spawn(layer.flush())
    await asyncio.sleep(0)
    for task in tasks:
        task.cancel()
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await asyncio.gather(*tasks, return_exceptions=True)
            await flushing
    except Exception:
        flushing.cancel()
        return channel_layers.make_backend("default")
    return layer
