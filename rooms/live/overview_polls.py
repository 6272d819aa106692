"""Answers `room.json` and `tables.json`, at once or when there is news."""

import asyncio
from contextlib import suppress

from django.conf import settings

from rooms import limits
from rooms.live.failures import Close, TurnedAway
from rooms.live.hub import Hub
from rooms.live.room import LiveRoom
from rooms.live.visitor import Visitor

WAIT_SECONDS = 20


async def poll_room(hub: Hub, visitor: Visitor, after: int | None) -> object:
    """Raises `TurnedAway`."""
    async with hub.visit(visitor) as live:
        await _wait_for_news(live, visitor, after, for_moves=False)
        return live.overview.room()


async def poll_tables(hub: Hub, visitor: Visitor, after: int | None) -> object:
    """Raises `TurnedAway`."""
    async with hub.visit(visitor) as live:
        cursor = await _wait_for_news(live, visitor, after, for_moves=True)
        return live.overview.tables(-1 if after is None else after, cursor, live.clock.now_ms())


async def _wait_for_news(
    live: LiveRoom, visitor: Visitor, after: int | None, for_moves: bool
) -> str:
    """Gives the cursor that the reader came with, or would have been given when it came."""
    overview, reader = live.overview, visitor.guest or visitor.address
    cursor = visitor.query("cursor") or overview.cursor()
    live.verify_open_to(visitor)
    if after is None:
        return cursor
    too_many = settings.RATE_LIMITS and overview.readers[reader] >= limits.SOCKETS_A_GUEST
    if too_many or overview.readers.total() >= limits.WATCHERS_A_ROOM:
        raise TurnedAway(Close.TOO_MANY)

    def has_news() -> bool:
        if for_moves and live.room.version != after:
            return True
        return overview.summary_changed_since(after) or overview.cursor() != cursor

    with overview.waiting(reader, for_moves) as news, suppress(TimeoutError):
        async with asyncio.timeout(WAIT_SECONDS):
            while not has_news():
                news.clear()
                await news.wait()
                live.verify_open_to(visitor)
    return cursor
