"""The whole room at a glance, for scoreboards and the TV. Its readers are not among the clients."""

import asyncio
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import asdict, replace

from game.party import room_view
from rooms.live.messages import EncodedOnce, RoomAnswer, TablesOverview, encode
from rooms.live.views import RoomViews


class Overview:
    """Nothing is worked out until a reader asks, and then once for all readers.

    The summary is `room.json` without its version, its steps and who is online.
    """

    def __init__(self, views: RoomViews) -> None:
        self.readers: Counter[str] = Counter()  # the requests that wait, by guest or address
        self._views = views
        self._online: tuple[str, ...] = ()
        self._waiting_for_moves: set[asyncio.Event] = set()
        self._waiting_for_summary: set[asyncio.Event] = set()
        self._encoded: EncodedOnce[RoomAnswer] | None = None
        self._summary_checksum = 0
        self._summary_changed_at = views.room.version
        self._summary_checked_at = -1

    def show_version(self, views: RoomViews) -> None:
        self._views, self._encoded = views, None
        for news in self._waiting_for_moves:
            news.set()
        if self._waiting_for_summary and views.summary_changed_at > self._summary_checked_at:
            self.wake_all()

    def show_online(self, online: tuple[str, ...]) -> None:
        if online != self._online:
            self._online, self._encoded = online, None
            self.wake_all()

    def wake_all(self) -> None:
        for news in (*self._waiting_for_moves, *self._waiting_for_summary):
            news.set()

    @contextmanager
    def waiting(self, reader: str, for_moves: bool) -> Iterator[asyncio.Event]:
        """An event that is set whenever there may be news."""
        waiting = self._waiting_for_moves if for_moves else self._waiting_for_summary
        waiting.add(news := asyncio.Event())
        self.readers[reader] += 1
        try:
            yield news
        finally:
            waiting.remove(news)
            self.readers -= Counter([reader])

    def cursor(self) -> str:
        """A checksum of the summary and of who is online. It is the same in every process."""
        self._check_summary()
        return str(zlib.crc32(encode(self._online), self._summary_checksum))

    def summary_changed_since(self, version: int) -> bool:
        self._check_summary()
        return not self._summary_changed_at <= version <= self._views.room.version

    def room(self) -> EncodedOnce[RoomAnswer]:
        """The body of `room.json`."""
        if self._encoded is None:
            fields = asdict(room_view(self._views.room))
            answer = RoomAnswer(**fields, online=self._online, cursor=self.cursor())
            self._encoded = EncodedOnce(answer)
        return self._encoded

    def tables(self, after: int, cursor: str, now_ms: int) -> TablesOverview:
        """The body of `tables.json`: what has changed since this version and cursor."""
        views = self._views
        outdated = self.summary_changed_since(after) or cursor != self.cursor()
        tables = views.tables_changed_since(after if after <= views.room.version else -1)
        room = self.room() if outdated else None
        return TablesOverview(views.room.version, now_ms, self._online, self.cursor(), room, tables)

    def _check_summary(self) -> None:
        views = self._views
        if views.summary_changed_at <= self._summary_checked_at:
            return
        fields = room_view(views.room)
        tables = [replace(table, step="") for table in fields.tables]
        checksum = zlib.crc32(encode(replace(fields, version=0, tables=tables)))
        if checksum != self._summary_checksum:
            self._summary_checksum, self._summary_changed_at = checksum, views.summary_changed_at
        self._summary_checked_at = views.room.version
