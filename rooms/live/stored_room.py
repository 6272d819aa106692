"""One process's copy of a room, kept in step with the database: apply, store, then show."""

import asyncio
from collections.abc import Callable
from functools import partial

from game.party import Moment, Snapshot, UnreadableRoom, load_room
from game.refusal import Refusal
from rooms.clock import Clock
from rooms.live.batch import Batch, Submission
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
        on_version: Callable[[set[int], list[object]], None],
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
        self._on_version = on_version  # is given the tables that changed, and the senders
        self._on_outage = on_outage
        self._on_lost = on_lost  # the room was deleted, or can no longer be read
        self._lock = asyncio.Lock()
        self._waiting: list[Submission] = []  # they take effect in the order in which they came
        self._write_unconfirmed = False  # so it may have landed without our knowing
        self._checked_at = 0.0  # all that was stored before this moment is known
        self._stored_at = 0.0

    async def submit(self, submission: Submission) -> bool:
        """Carry out a command. True if it made a version. Raises `Refusal` or `TurnedAway`.

        Do not cancel it: it may be writing other senders' commands too.
        """
        self._waiting.append(submission)
        async with self._lock:
            while submission.outcome is None:
                await self._store_waiting()
        if isinstance(submission.outcome, Exception):
            raise submission.outcome
        return submission.outcome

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

    async def _store_waiting(self) -> None:
        """Store as many commands in one write as there are tables.

        With a write for each, forty tables would queue for the disk, or lose to another process.
        """
        submissions = self._waiting[: len(self.views.room.tables)]
        del self._waiting[: len(submissions)]
        outcomes: list[bool | Exception] = []
        try:
            outcomes = await self._apply_and_write(submissions)
        except TurnedAway as turned_away:
            outcomes = [turned_away] * len(submissions)
        except Unavailable:
            self._write_unconfirmed = True
            self._on_outage()
        except Exception as error:
            log_failure(self._code, "a change could not be stored.", error)
        finally:
            for index, submission in enumerate(submissions):
                submission.outcome = outcomes[index] if outcomes else unconfirmed()

    async def _apply_and_write(self, submissions: list[Submission]) -> list[bool | Exception]:
        """If another process wrote first, read the room again and apply the commands to that."""
        while True:
            if self.ended:
                raise TurnedAway(self.ended)
            self._verify_progress(submissions[0].received_at)
            batch = Batch(self.views)
            outcomes = [batch.apply(submission, self._moment()) for submission in submissions]
            if batch.views is self.views:
                refused = any(isinstance(outcome, Refusal) for outcome in outcomes)
                if not (refused and self._may_be_behind(submissions[-1].received_at)):
                    return outcomes
            elif await self._store.write(Write.of(self.views.room, batch.change)):
                self._write_unconfirmed, self._stored_at = False, self._clock.monotonic()
                self.views = batch.views
                self._on_version(batch.changed, [submission.sender for submission in submissions])
                return outcomes
            await self._reread(submissions[0].received_at)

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
        self._on_version(views.changed, [])
