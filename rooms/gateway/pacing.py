"""Makes a streamed response wait for its reader.

Daphne's `send` never waits, so a long download to a slow phone would pile up in memory. Its
Twisted request can tell us when the socket is full. Other servers wait by themselves.
"""

import asyncio
import logging
from typing import Any

from rooms.gateway.asgi import Application, Message, Receive, Scope, Send

logger = logging.getLogger(__name__)

STALLED_SECONDS = 60


def pace_streams(application: Application) -> Application:
    async def paced(scope: Scope, receive: Receive, send: Send) -> None:
        request = next(iter(getattr(send, "args", ())), None)
        if not hasattr(request, "registerProducer"):
            return await application(scope, receive, send)
        return await application(scope, receive, _Valve(request, send).send)

    return paced


class _Valve:
    """A Twisted `IPushProducer`, registered for as long as a response streams."""

    def __init__(self, request: Any, send: Send) -> None:
        self._request = request
        self._send = send
        self._open = asyncio.Event()
        self._open.set()

    async def send(self, message: Message) -> None:
        request = self._request
        streaming = bool(message.get("more_body"))
        if request.channel is not None:  # None once the client has gone
            if streaming and request.producer is None:
                request.registerProducer(self, True)
            elif not streaming and request.producer is self:
                request.unregisterProducer()
        await self._send(message)
        if streaming:
            await self._wait_for_reader()

    async def _wait_for_reader(self) -> None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await self._open.wait()
        except TimeoutError:
            logger.info("A download was not read for %s s, and is cut off.", STALLED_SECONDS)
            self._request.transport.abortConnection()

    def pauseProducing(self) -> None:  # noqa: N802
        self._open.clear()

    def resumeProducing(self) -> None:  # noqa: N802
        self._open.set()

    def stopProducing(self) -> None:  # noqa: N802
        self._open.set()
