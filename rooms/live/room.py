"""A room while someone is connected to it. It joins its parts, which do not know each other."""

import asyncio
import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from game.party import Moment, ServerCommand
from rooms.clock import Clock
from rooms.live.batch import Submission
from rooms.live.bots.critic import CriticDriver
from rooms.live.bots.driver import BotDriver
from rooms.live.bots.pool import BotPool
from rooms.live.clients import WATCHERS_AT_ONCE, Client, Clients
from rooms.live.events import Event, EventFeed
from rooms.live.failures import Close, TurnedAway, log_failure
from rooms.live.messages import Talk, View
from rooms.live.peers import NoPeers
from rooms.live.presence import PresenceTracker
from rooms.live.roster import Roster
from rooms.live.stored_room import StoredRoom
from rooms.live.timer import Timer
from rooms.live.views import RoomViews
from rooms.live.visitor import Visitor
from rooms.store.store import Store

CROWD_PRESENCE_SECONDS = 0.5


def _fresh_bytes(size: int, batch: int = 256) -> Iterator[bytes]:
    """Yields random bytes. It draws many at once, since each draw gives up the GIL."""
    while True:
        drawn = os.urandom(size * batch)
        yield from (drawn[start : start + size] for start in range(0, len(drawn), size))


_ENTROPY = _fresh_bytes(32)


@dataclass(slots=True)
class Counters:
    changes: int = 0
    refusals: int = 0


@dataclass(frozen=True, slots=True)
class Shared:
    """What all the rooms of a process use."""

    clock: Clock
    store: Store
    bots: BotPool
    peers: NoPeers
    counters: Counters
    check_for_clock_jump: Callable[[], None]


class LiveRoom:
    def __init__(
        self, views: RoomViews, shared: Shared, on_end: Callable[["LiveRoom"], None]
    ) -> None:
        self.room = views.room
        self.code = views.room.code
        self.clock = clock = shared.clock
        self.counters = shared.counters
        self.holds = 0  # requests that keep the room in memory without being among its clients
        self.clients = Clients(views.room)
        self.presence = PresenceTracker(clock)
        self.events = EventFeed(clock)
        self.roster = Roster()
        # The requests for room.json and tables.json that wait for news, and whose each is.
        self.readers: dict[asyncio.Event, str] = {}
        self.stored = StoredRoom(
            views,
            shared.store,
            clock,
            shared=shared.peers.exist,
            moment=self._moment,
            on_version=self._show_version,
            on_outage=self.restart_turns,
            on_lost=self.end,
        )
        self.timer = Timer(
            clock,
            submit=self.submit_own,
            on_wake=self.review,
            check_for_clock_jump=shared.check_for_clock_jump,
        )
        self.bots = BotDriver(
            self.code,
            shared.bots,
            clock,
            submit=self.submit_own,
            goes_first=partial(shared.peers.goes_first, self.code),
            address=self.clients.oldest_address,
        )
        self._critic = CriticDriver(
            self.code,
            shared.bots,
            shared.store,
            clock,
            submit=self.submit_own,
            goes_first=partial(shared.peers.goes_first, self.code),
        )
        self._peers = shared.peers
        self._on_end = on_end
        self._presence_due = False

    def view(self, visitor: Visitor, ack: str | None = None) -> View:
        """The visitor's table, and the other parts to which they have subscribed."""
        views = self.stored.views
        view = views.view(visitor, self.clock.now_ms(), ack)
        if "roster" in visitor.parts:
            view.roster = self.roster.of(views)
        if "tables" in visitor.parts:
            view.tables = views.tables_changed_since(-1)
        return view

    def changed_at(self, client: Client) -> int:
        """The latest version that may have changed this client's view."""
        views, parts = self.stored.views, client.visitor.parts
        if "tables" in parts:
            return views.room.version
        at_table = views.changed_at[client.table]
        return max(at_table, views.summary_changed_at) if parts else at_table

    def verify_open_to(self, visitor: Visitor) -> None:
        """Raises `TurnedAway`."""
        if self.stored.ended:
            raise TurnedAway(self.stored.ended)
        if self.room.shuts_out(visitor.guest):
            raise TurnedAway(Close.REMOVED)

    async def submit_own(self, command: ServerCommand | Callable[[], ServerCommand]) -> bool:
        """Carries out a command of the server's own, as `submit` does."""
        return await self.submit(Submission(command, self.clock.monotonic()))

    async def submit(self, submission: Submission) -> bool:
        """Carry out a command, and show it to all but its sender, who gets an answer instead.

        True if the room changed. Raises `Refusal` or `TurnedAway`.
        """
        changed = await self.stored.submit(submission)
        if changed:
            self.counters.changes += 1
            self._peers.send_version(self.code, self.room.version)
        return changed

    async def follow(self, version: int | None) -> None:
        await self.stored.follow(version)

    def send_event(self, message: Talk, table: int | None = None) -> None:
        """Show a passing event at one table, or at all, in every process."""
        event = self.show_event(Event(self.clock.now_ms(), message, table))
        self._peers.send_event(self.code, event)

    def show_event(self, event: Event) -> Event:
        """Show it to this process's clients. Gives it back with the id that it got here."""
        event = self.events.add(event)
        self.clients.update(None if event.audience is None else [event.audience], ["tables"])
        return event

    def recount(self) -> None:
        """Call when clients came or went, here or in another process."""
        presence, peers, here = self.presence, self._peers, self.clients.report()
        if here != presence.here:
            presence.here = here
            peers.send_presence(self.code, here)
        # Without Redis, any member may be connected to another process.
        members = () if peers.presence_known else self.room.members
        unknown = [member.id for member in members if member.is_person_here]
        if presence.add_up(assumed_online=unknown):
            self._show_presence_soon()
            self._wake_readers()
        self.review()

    def review(self, changed: Collection[int] = ()) -> None:
        """Set the timer and the bots going for the room as it is now. `changed` holds tables."""
        has_clients = bool(self.clients)
        try:
            self.timer.review(self.room, changed, self.presence.timed, has_clients)
            self.bots.review(self.room, changed, has_clients)
            self._critic.review(self.room, has_clients)
        except Exception as error:
            log_failure(self.code, "its clock or its bots failed.", error)

    def restart_turns(self) -> None:
        """Nobody could move for a while, so each turn gets its whole time again."""
        self.timer.restart_turns()
        self.review()

    def end(self, reason: Close) -> None:
        """Close every connection, and refuse all further commands."""
        self.stored.ended = reason
        for client in self.clients.all():
            client.close(reason)
        self._wake_readers()
        self._on_end(self)

    def _moment(self) -> Moment:
        return Moment(self.clock.now_ms(), next(_ENTROPY), self.presence.timed)

    def _show_version(self, changed: set[int], senders: list[object]) -> None:
        before, views = self.room, self.stored.views
        self.room = room = views.room
        self._wake_readers()
        if room.members is not before.members and room.removed - before.removed:
            for client in self.clients.all():
                if room.shuts_out(client.visitor.guest):
                    client.close(Close.REMOVED)
        # Without Redis, a member's stored presence is all that tells of other processes.
        may_know_more = room.members is not before.members and not self._peers.presence_known
        if self.clients.regroup(before, views, changed) or may_know_more:
            self.recount()
        self.review(changed)
        parts = ("tables", "roster") if views.summary_changed_at > before.version else ("tables",)
        self.clients.update(changed, parts, but=senders)

    def _wake_readers(self) -> None:
        for news in self.readers:
            news.set()

    def _show_presence_soon(self) -> None:
        """A crowd that arrives all at once is told once, not once for each arrival."""
        if not self._presence_due:
            self._presence_due = True
            delay = CROWD_PRESENCE_SECONDS if len(self.clients) > WATCHERS_AT_ONCE else 0
            self.clock.call_later(delay, self._show_presence)

    def _show_presence(self) -> None:
        self._presence_due = False
        self.clients.update()
