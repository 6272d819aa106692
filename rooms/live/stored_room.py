"""One process's copy of a room, kept in step with the database: apply, store, then show."""

import asyncio
from collections.abc import Callable
from functools import partial

from game.party import Command, Moment, ServerCommand, Snapshot, UnreadableRoom, apply, load_room
from game.refusal import Refusal
from rooms.clock import Clock
from rooms.live.clients import Client
from rooms.live.failures import Close, NoSuchRoom, TurnedAway, log_failure, unconfirmed
from rooms.live.views import RoomViews
from rooms.store.snapshots import read_snapshot, read_snapshot_unless
from rooms.store.store import WAIT_SECONDS, Store, Unavailable
from rooms.store.writes import Write


async def load_views(store: Store, code: str) -> RoomViews:
    """Raises `TurnedAway`."""
    try:
        snapshot = await store.read(partial(read_snapshot, code))
    except Unavailable:
        raise TurnedAway(Close.UNAVAILABLE) from None
    return _views_of(code, snapshot)


def _views_of(code: str, snapshot: Snapshot | None, known: RoomViews | None = None) -> RoomViews:
    if snapshot is None:
        raise NoSuchRoom
    try:
        return RoomViews(load_room(snapshot, known.room if known else None), known)
    except Exception as error:
        why = f" The cause: {error}." if isinstance(error, UnreadableRoom) else ""
        log_failure(code, f"its snapshot cannot be read, and is left as it is.{why}", error)
        raise TurnedAway(Close.UNAVAILABLE) from None


class StoredRoom:
    """`views` is always of a version that is in the database.

    Times called `since` or `received_at` are the clock's `monotonic`.
    """

    def __init__(
        self,
        views: RoomViews,
        store: Store,
        clock: Clock,
        *,
        shared: bool,
        moment: Callable[[], Moment],
        on_version: Callable[[Client | None], None],
        on_outage: Callable[[], None],
        on_lost: Callable[[Close], None],
    ) -> None:
        self.views = views
        self.ended: Close | None = None
        self._code = views.room.code
        self._store = store
        self._clock = clock
        self._shared = shared  # whether other processes write to the database too
        self._moment = moment
        self._on_version = on_version  # is given the client whose command made it, if any
        self._on_outage = on_outage
        self._on_lost = on_lost  # the room was deleted, or can no longer be read
        self._lock = asyncio.Lock()  # commands take effect in the order in which they came
        self._write_unconfirmed = False  # so it may have landed without our knowing
        self._checked_at = 0.0  # all that was stored before this moment is known
        self._stored_at = 0.0

    async def submit(
        self,
        guest: str | None,
        command: Command | ServerCommand,
        sender: Client | None,
        received_at: float,
    ) -> bool:
        """Carry out a command. True if it made a version. Raises `Refusal` or `TurnedAway`."""
        async with self._lock:
            try:
                views = await self._apply_and_write(guest, command, received_at)
            except Unavailable:
                self._write_unconfirmed = True
                self._on_outage()
                raise unconfirmed() from None
            except (Refusal, TurnedAway):
                raise
            except Exception as error:
                log_failure(self._code, f"{type(command).__name__} failed.", error)
                raise unconfirmed() from None
            if views:
                self.views = views
                self._on_version(sender)
            return views is not None

    async def catch_up(self, since: float) -> None:
        """Make sure that all that was stored before this moment is known. Raises `TurnedAway`."""
        if not self._may_be_behind(since):
            return
        async with self._lock:
            try:
                if self._may_be_behind(since):
                    await self._reread(since)
            except Unavailable:
                raise TurnedAway(Close.UNAVAILABLE) from None

    async def follow(self, version: int | None) -> None:
        """Read the room if our copy is behind `version`, or in any case for None."""
        since = self._clock.monotonic()
        async with self._lock:
            behind = version is None or self.views.room.version < version
            if behind and self._checked_at <= since:
                try:
                    await self._reread(since)
                except (Unavailable, TurnedAway):
                    return  # the hub's next check tries again, or the room has ended

    async def _apply_and_write(
        self, guest: str | None, command: Command | ServerCommand, received_at: float
    ) -> RoomViews | None:
        """If another process wrote first, read the room again and apply the command to that."""
        while True:
            if self.ended:
                raise TurnedAway(self.ended)
            self._verify_progress(received_at)
            room = self.views.room
            try:
                change = apply(room, guest, command, self._moment())
            except Refusal:
                if not self._may_be_behind(received_at):
                    raise
            else:
                if change.room is room:
                    return None
                # Made first, so that a state that cannot be shown is never stored.
                views = RoomViews(change.room, self.views)
                if await self._store.write(Write.of(room, change)):
                    self._write_unconfirmed, self._stored_at = False, self._clock.monotonic()
                    return views
            await self._reread(received_at)

    def _verify_progress(self, since: float) -> None:
        """A command waits while those ahead of it get stored, but not behind a hung database."""
        if self._clock.monotonic() > max(since, self._stored_at) + WAIT_SECONDS:
            raise Unavailable

    def _may_be_behind(self, since: float) -> bool:
        return (self._write_unconfirmed or self._shared) and self._checked_at <= since

    async def _reread(self, since: float) -> None:
        self._verify_progress(since)
        started, version = self._clock.monotonic(), self.views.room.version
        changed, snapshot = await self._store.read(
            partial(read_snapshot_unless, self._code, version)
        )
        self._checked_at, self._write_unconfirmed = started, False
        if not changed:
            return
        try:
            views = _views_of(self._code, snapshot, self.views)
            if views.room.version < version:
                # A backup was restored. A client's version may go down only on a new connection.
                raise TurnedAway(Close.UNAVAILABLE)
        except TurnedAway as turned_away:
            self._on_lost(turned_away.close)
            raise
        self.views = views
        self._on_version(None)
