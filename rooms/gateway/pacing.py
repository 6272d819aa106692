"""Makes a streamed response wait for its reader, so that it does not pile up in memory.

A response that fails halfway is cut off, so that the client can tell it from a whole one. A view
that has logged the cause itself raises `ConnectionAbortedError`, which is not logged again.
"""

import asyncio
import logging

from rooms.gateway.asgi import Application, Message, Receive, Scope, Send
from rooms.gateway.daphne.flow import ResponseFlow

logger = logging.getLogger(__name__)

STALLED_SECONDS = 60


def pace_streams(application: Application) -> Application:
    async def paced(scope: Scope, receive: Receive, send: Send) -> None:
        has_room = asyncio.Event()
        has_room.set()
        flow = ResponseFlow.watch(send, on_full=has_room.clear, on_drained=has_room.set)
        streaming = False

        async def send_and_wait(message: Message) -> None:
            nonlocal streaming
            streaming = bool(message.get("more_body")) or message["type"] == "http.response.start"
            if flow and message["type"] == "http.response.body":
                flow.set_streaming(streaming)
            await send(message)
            if flow and not has_room.is_set() and streaming:
                await _wait_for_reader(has_room, flow)

        try:
            await application(scope, receive, send_and_wait)
        except Exception as error:
            # Daphne would leave the client waiting for the rest. Other servers hang up themselves.
            if flow and streaming:
                flow.abort()
            if not (streaming and isinstance(error, ConnectionAbortedError)):
                raise

    return paced


async def _wait_for_reader(has_room: asyncio.Event, flow: ResponseFlow) -> None:
    try:
        async with asyncio.timeout(STALLED_SECONDS):
            await has_room.wait()
    except TimeoutError:
        logger.info("A download was not read for %s s, and is cut off.", STALLED_SECONDS)
        flow.abort()
