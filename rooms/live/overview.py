"""Answers `room.json` and `tables.json`, for programs that do not join the room as clients."""

import asyncio
import zlib
from contextlib import suppress

from django.conf import settings
from msgspec.structs import asdict

from game.party import room_view
from rooms import limits
from rooms.live.failures import Close, TurnedAway
from rooms.live.hub import Hub
from rooms.live.messages import RoomAnswer, TablesOverview, encode
from rooms.live.room import LiveRoom
from rooms.live.visitor import Visitor

WAIT_SECONDS = 20


async def read_room(hub: Hub, visitor: Visitor, after: int | None) -> object:
    """The body of `room.json`. Raises `TurnedAway`."""
    async with hub.visit(visitor) as live:
        await _wait_for_news(live, visitor, after, for_moves=False)
        return _room(live)


async def read_tables(hub: Hub, visitor: Visitor, after: int | None) -> object:
    """The body of `tables.json`. Raises `TurnedAway`."""
    async with hub.visit(visitor) as live:
        seen = await _wait_for_news(live, visitor, after, for_moves=True)
        version, cursor = live.room.version, _cursor(live)
        return TablesOverview(
            version,
            live.clock.now_ms(),
            live.presence.total.online,
            cursor,
            None if seen == cursor else _room(live),
            live.stored.views.tables_changed_since(
                -1 if after is None or after > version else after
            ),
        )


def _room(live: LiveRoom) -> RoomAnswer:
    fields = asdict(room_view(live.room))
    return RoomAnswer(**fields, online=live.presence.total.online, cursor=_cursor(live))


def _cursor(live: LiveRoom) -> str:
    """A checksum of the roster and of who is online. It is the same in every process."""
    return str(zlib.crc32(encode((live.roster.of(live.stored.views), live.presence.total.online))))


async def _wait_for_news(
    live: LiveRoom, visitor: Visitor, after: int | None, for_moves: bool
) -> str | None:
    """Gives the cursor of the room that the reader has, or None if that is not known."""
    live.verify_open_to(visitor)
    if after is None or after > live.room.version:
        return None
    is_current = live.stored.views.summary_changed_at <= after
    seen = visitor.query("cursor") or (_cursor(live) if is_current else None)
    news, reader = asyncio.Event(), visitor.guest or visitor.address
    others = list(live.readers.values())
    too_many = settings.RATE_LIMITS and others.count(reader) >= limits.SOCKETS_A_GUEST
    if too_many or len(others) >= limits.WATCHERS_A_ROOM:
        raise TurnedAway(Close.TOO_MANY)
    live.readers[news] = reader
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                while _cursor(live) == seen and not (for_moves and live.room.version != after):
                    news.clear()
                    await news.wait()
                    live.verify_open_to(visitor)
    finally:
        del live.readers[news]
    return seen
