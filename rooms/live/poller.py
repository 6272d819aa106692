"""A browser that polls. It counts as connected while a poll waits, and briefly after."""

import asyncio
import zlib
from typing import NamedTuple, Self

from django.conf import settings
from msgspec.structs import replace

from rooms import limits
from rooms.clock import Scheduled
from rooms.live.clients import Client
from rooms.live.failures import Close, TurnedAway
from rooms.live.feed import Feed
from rooms.live.hub import Hub
from rooms.live.messages import View, ViewChange, encode
from rooms.live.room import LiveRoom
from rooms.live.visitor import Visitor

WAIT_SECONDS = 20
LEASE_SECONDS = 5  # how long after a poll its browser still counts as connected
TABS_REMEMBERED = 4

_Key = tuple[object, ...]  # the room, the browser, and all that decides which view it gets


class Cursor(NamedTuple):
    """The presence and the events that a browser has seen. It means the same to every process."""

    presence: int  # a checksum
    event: int  # an id

    @classmethod
    def of(cls, live: LiveRoom) -> Self:
        return cls(zlib.crc32(encode(live.presence.total)), live.events.last_id)

    @classmethod
    def parse(cls, text: str | None) -> Self | None:
        try:
            presence, event = (text or "").split(".")
            return cls(int(presence), int(event))
        except ValueError:
            return None

    def __str__(self) -> str:
        return f"{self.presence}.{self.event}"


class Poller(Client):
    @classmethod
    def of(cls, hub: Hub, live: LiveRoom, visitor: Visitor) -> "Poller":
        """The visitor's poller in a room, which outlasts each poll. Raises `TurnedAway`."""
        key = (
            live,
            visitor.guest or visitor.address,
            visitor.player,
            visitor.followed,
            visitor.table,
            visitor.parts,
            visitor.wants_changes(),
        )
        if key not in _pollers:
            poller = cls(hub, live, visitor, key)
            hub.join(live, poller)
            poller._delivered = Cursor.of(live)
            _pollers[key] = poller
        return _pollers[key]

    def __init__(self, hub: Hub, live: LiveRoom, visitor: Visitor, key: _Key) -> None:
        self.visitor = visitor
        self._hub = hub
        self._live = live
        self._key = key
        self._delivered = Cursor(0, 0)  # stands in for a client that sends no cursor
        self._feeds: dict[int | None, Feed] = {}  # by the version of the last answer to each tab
        self._polls: set[asyncio.Event] = set()
        self._lease: Scheduled | None = None
        self._closed: Close | None = None

    async def poll(self, after: int | None, cursor: Cursor | None) -> View | ViewChange:
        """The view, once there is news or the wait is over. Raises `TurnedAway`."""
        if settings.RATE_LIMITS and len(self._polls) >= limits.SOCKETS_A_GUEST:
            raise TurnedAway(Close.TOO_MANY)
        live, seen, news = self._live, cursor or self._delivered, asyncio.Event()
        seen = Cursor(seen.presence, live.events.resume_from(seen.event))
        self._polls.add(news)
        if self._lease:
            self._lease.cancel()
        try:
            await live.timer.restarted(self.table)
            if after is not None:
                await self._wait_for_news(news, min(after, live.room.version), seen)
        finally:
            self._polls.remove(news)
            if not self._polls and not self._closed:
                self._lease = live.clock.call_later(
                    LEASE_SECONDS, lambda: self.close(Close.TOO_SLOW)
                )
        if self._closed:
            raise TurnedAway(self._closed)
        now = Cursor.of(live)
        self._delivered = Cursor(now.presence, max(now.event, seen.event))
        answer = self._next_message(after)
        if type(answer) is View or now.presence != seen.presence:
            answer.presence = live.presence.total
        events = live.events.after(seen.event, self.heard_table)
        answer.events = [replace(event.message, id=event.id) for event in events]
        answer.cursor = str(self._delivered)
        return answer

    def _next_message(self, after: int | None) -> View | ViewChange:
        """A change is possible only if this process gave the answer that had version `after`."""
        feed = self._feeds.pop(after, None) or Feed(self.visitor.wants_changes())
        message = feed.message(self._live.view(self.visitor), self.table)
        self._feeds[message.version] = feed
        if len(self._feeds) > TABS_REMEMBERED:
            del self._feeds[next(iter(self._feeds))]
        return message

    def update(self) -> None:
        if self._live.stored.views.lacks(self.visitor.table):
            self.close(Close.NO_SUCH_TABLE)
        for news in self._polls:
            news.set()

    def close(self, reason: Close) -> None:
        if not self._closed:
            self._closed = reason
            del _pollers[self._key]
            self._hub.leave(self._live, self)
            self.update()

    async def _wait_for_news(self, news: asyncio.Event, after: int, seen: Cursor) -> None:
        live = self._live
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while not self._closed and live.changed_at(self) <= after:
                    unread = live.events.after(seen.event, self.heard_table)
                    if unread or Cursor.of(live).presence != seen.presence:
                        return
                    news.clear()
                    await news.wait()
        except TimeoutError:
            return


async def poll_view(hub: Hub, visitor: Visitor, after: int | None) -> View | ViewChange:
    """Raises `TurnedAway`."""
    async with hub.visit(visitor) as live:
        poller = Poller.of(hub, live, visitor)
    return await poller.poll(after, Cursor.parse(visitor.query("cursor")))


_pollers: dict[_Key, Poller] = {}
