"""A room while someone is connected to it. It joins its parts, which do not know each other."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.party import Command, Moment, ServerCommand
from rooms.clock import Clock
from rooms.live.bots.driver import BotDriver
from rooms.live.bots.pool import BotPool
from rooms.live.clients import WATCHERS_AT_ONCE, Client, Clients
from rooms.live.events import Event, EventFeed
from rooms.live.failures import Close, log_failure
from rooms.live.messages import View
from rooms.live.peers import NoPeers
from rooms.live.presence import PresenceTracker
from rooms.live.stored_room import StoredRoom
from rooms.live.timer import Timer
from rooms.live.views import RoomViews
from rooms.store.store import Store

CROWD_PRESENCE_SECONDS = 0.5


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
            submit=partial(self.submit, None),
            on_wake=self.review,
            check_for_clock_jump=shared.check_for_clock_jump,
        )
        self.bots = BotDriver(
            self.code,
            shared.bots,
            clock,
            submit=partial(self.submit, None),
            goes_first=partial(shared.peers.goes_first, self.code),
            address=self.clients.oldest_address,
        )
        self._peers = shared.peers
        self._on_end = on_end
        self._presence_due = False

    def view(self, guest: str | None, ack: str | None = None) -> View:
        return self.stored.views.view(guest, self.clock.now_ms(), ack)

    async def submit(
        self,
        guest: str | None,
        command: Command | ServerCommand,
        sender: Client | None = None,
        received_at: float | None = None,
    ) -> bool:
        """Carry out a command, and show it to all but `sender`, who gets an answer instead.

        A `guest` of None is the server itself. True if the room changed. Raises `Refusal` or
        `TurnedAway`.
        """
        received_at = received_at or self.clock.monotonic()
        changed = await self.stored.submit(guest, command, sender, received_at)
        if changed:
            self.counters.changes += 1
            self._peers.send_version(self.code, self.room.version)
        return changed

    async def follow(self, version: int | None) -> None:
        await self.stored.follow(version)

    def send_event(self, kind: str, fields: dict[str, object], table: int | None = None) -> None:
        """Show a passing event at one table, or at all, in every process."""
        event = self.show_event(Event(self.clock.now_ms(), kind, fields, table))
        self._peers.send_event(self.code, event)

    def show_event(self, event: Event) -> Event:
        """Show it to this process's clients. Gives it back with the id that it got here."""
        event = self.events.add(event)
        self.clients.update()
        return event

    def recount(self) -> None:
        """Call when clients came or went, here or in another process."""
        presence, peers, here = self.presence, self._peers, self.clients.report()
        if here != presence.here:
            presence.here = here
            peers.send_presence(self.code, here)
        # Without Redis, any member may be connected to another process.
        unknown = [] if peers.presence_known else [m.id for m in self.room.members if m.guest]
        if presence.add_up(assumed_online=unknown):
            self._show_presence_soon()
        self.review()

    def review(self) -> None:
        """Set the timer and the bots going for the room as it is now."""
        has_clients = bool(self.clients)
        try:
            self.timer.review(self.room, self.presence.timed, has_clients)
            self.bots.review(self.room, has_clients)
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
        self._on_end(self)

    def _moment(self) -> Moment:
        return Moment(self.clock.now_ms(), os.urandom(32), self.presence.timed)

    def _show_version(self, sender: Client | None) -> None:
        before, room = self.room, self.stored.views.room
        self.room = room
        if room.removed != before.removed:
            for client in self.clients.all():
                if client.visitor.guest in room.removed:
                    client.close(Close.REMOVED)
        if room.members is not before.members and self.clients.regroup(room):
            self.recount()
        else:
            self.review()
        self.clients.update(but=sender)

    def _show_presence_soon(self) -> None:
        """A crowd that arrives all at once is told once, not once for each arrival."""
        if not self._presence_due:
            self._presence_due = True
            delay = CROWD_PRESENCE_SECONDS if len(self.clients) > WATCHERS_AT_ONCE else 0
            self.clock.call_later(delay, self._show_presence)

    def _show_presence(self) -> None:
        self._presence_due = False
        self.clients.update()
