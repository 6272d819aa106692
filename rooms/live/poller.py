"""A browser that polls. It counts as connected while a poll waits, and briefly after."""

import asyncio
import zlib
from typing import NamedTuple, Self

from django.conf import settings

from rooms import limits
from rooms.live.audience import Client
from rooms.live.failures import Close, TurnedAway
from rooms.live.messages import View, encode
from rooms.live.room import LiveRoom
from rooms.live.visitor import Visitor

WAIT_SECONDS = 20
LEASE_SECONDS = 5


class Cursor(NamedTuple):
    """How far a browser has seen what has no version. It means the same to every process."""

    presence: int
    emote: int

    @classmethod
    def of(cls, live: LiveRoom) -> Self:
        return cls(
            zlib.crc32(encode(live.attendance.total)), live.emotes[-1].id if live.emotes else 0
        )

    @classmethod
    def parse(cls, text: str | None) -> Self | None:
        try:
            presence, emote = (text or "").split(".")
            return cls(int(presence), int(emote))
        except ValueError:
            return None

    def __str__(self) -> str:
        return f"{self.presence}.{self.emote}"


class Poller(Client):
    @classmethod
    def of(cls, live: LiveRoom, visitor: Visitor) -> "Poller":
        """The visitor's lease in a room, new or running. Raises `TurnedAway`."""
        key = (live, visitor.guest or visitor.address, visitor.spectator)
        if key not in _pollers:
            poller = cls(live, visitor, key)
            live.hub.join(live, poller)
            poller._delivered = Cursor.of(live)
            _pollers[key] = poller
        return _pollers[key]

    def __init__(self, live: LiveRoom, visitor: Visitor, key: tuple[LiveRoom, str, bool]) -> None:
        self.visitor = visitor
        self._live = live
        self._key = key
        self._delivered = Cursor(0, 0)  # stands in for a client that sends no cursor
        self._polls: set[asyncio.Event] = set()
        self._lease: asyncio.TimerHandle | None = None
        self._closed: Close | None = None

    async def poll(self, after: int | None, cursor: Cursor | None) -> View:
        """The view, once there is news or the wait is over. Raises `TurnedAway`."""
        if settings.RATE_LIMITS and len(self._polls) >= limits.SOCKETS_A_GUEST:
            raise TurnedAway(Close.TOO_MANY)
        live, seen, news = self._live, cursor or self._delivered, asyncio.Event()
        self._polls.add(news)
        if self._lease:
            self._lease.cancel()
        try:
            await live.timer.restarted()
            if after is not None:
                await self._wait_for_news(news, min(after, live.room.version), seen)
        finally:
            self._polls.remove(news)
            if not self._polls and not self._closed:
                loop = asyncio.get_running_loop()
                self._lease = loop.call_later(LEASE_SECONDS, self.close, Close.TOO_SLOW)
        if self._closed:
            raise TurnedAway(self._closed)
        now = Cursor.of(live)
        self._delivered = Cursor(now.presence, max(now.emote, seen.emote))
        view = live.scene.view(self.visitor.player)
        view.presence = live.attendance.total
        view.emotes = [emote for emote in live.emotes if emote.id > seen.emote]
        view.cursor = str(self._delivered)
        return view

    def update(self) -> None:
        for news in self._polls:
            news.set()

    def close(self, reason: Close) -> None:
        if not self._closed:
            self._closed = reason
            del _pollers[self._key]
            self._live.hub.leave(self._live, self)
            self.update()

    async def _wait_for_news(self, news: asyncio.Event, after: int, seen: Cursor) -> None:
        live = self._live
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while not self._closed and live.room.version <= after:
                    now = Cursor.of(live)
                    if now.presence != seen.presence or now.emote > seen.emote:
                        return
                    news.clear()
                    await news.wait()
        except TimeoutError:
            return


_pollers: dict[tuple[LiveRoom, str, bool], Poller] = {}
