"""The clients that one process has in a room, by table, and the order in which they are served."""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import islice

from game.party import FIRST_TABLE, Room
from rooms.live.failures import Close, log_failure
from rooms.live.messages import PresenceReport
from rooms.live.views import RoomViews
from rooms.live.visitor import Visitor

WATCHERS_AT_ONCE = 25


class Client(ABC):
    """A socket, or a browser that keeps polling."""

    visitor: Visitor
    table = FIRST_TABLE  # the number of the table that it shows, kept by `Clients`

    @property
    def heard_table(self) -> int | None:
        """The table whose talk it hears, or None if it shows every table and hears them all."""
        return None if "tables" in self.visitor.parts else self.table

    @abstractmethod
    def update(self) -> None:
        """Pass on whatever is new in the room. Never waits."""

    @abstractmethod
    def close(self, reason: Close) -> None:
        """End the connection and leave the room."""

    def confirm_version(self, version: int | None) -> int | None:  # noqa: ARG002
        """The other end says which version it has. Gives the one that it should have, if known."""
        return None


_ByTable = defaultdict[int, dict[Client, None]]  # a dict as a set that keeps its order


class Clients:
    def __init__(self, room: Room) -> None:
        self._code = room.code
        self._member_ids = _member_ids(room)  # by guest
        self._members: dict[Client, str] = {}  # with the member's id
        self._watchers: dict[Client, None] = {}
        self._members_at: _ByTable = defaultdict(dict)
        self._watchers_at: _ByTable = defaultdict(dict)
        self._subscribers: defaultdict[str, dict[Client, None]] = defaultdict(dict)  # by part
        self._unserved: dict[Client, None] = {}  # watchers who wait for a later turn of the loop
        self._crowd_due = False

    def __len__(self) -> int:
        return len(self._members) + len(self._watchers)

    def all(self) -> list[Client]:
        return [*self._members, *self._watchers]

    def report(self) -> PresenceReport:
        return PresenceReport(tuple(sorted(set(self._members.values()))), len(self._watchers))

    def oldest_address(self) -> str:
        """The address that the room's use of the bots is counted against."""
        client = next(iter(self._members or self._watchers), None)
        return client.visitor.address if client else ""

    def add(self, client: Client, views: RoomViews) -> None:
        visitor = client.visitor
        client.table = views.table_for(visitor)
        for part in visitor.parts:
            self._subscribers[part][client] = None
        if member := self._member_ids.get(visitor.player or ""):
            self._members[client] = member
            self._members_at[client.table][client] = None
        else:
            self._watchers[client] = self._watchers_at[client.table][client] = None

    def remove(self, client: Client) -> None:
        for group in (self._members, self._watchers, self._unserved):
            group.pop(client, None)
        for subscribers in self._subscribers.values():
            subscribers.pop(client, None)
        for by_table in (self._members_at, self._watchers_at):
            by_table[client.table].pop(client, None)

    def subscribe(self, client: Client, parts: Iterable[str]) -> None:
        """Show a client these parts besides its table, in place of those that it had."""
        client.visitor.parts = frozenset(parts)
        for subscribers in self._subscribers.values():
            subscribers.pop(client, None)
        if client in self._members or client in self._watchers:  # it may have sent and left
            for part in client.visitor.parts:
                self._subscribers[part][client] = None

    def regroup(self, before: Room, views: RoomViews, changed: Collection[int]) -> bool:
        """Follow those who joined, left or changed tables. True if the members are other people."""
        room = views.room
        member_ids = self._member_ids if room.members is before.members else _member_ids(room)
        other_people = member_ids is not self._member_ids and member_ids != self._member_ids
        # When anyone changes tables, every table counts as changed.
        may_have_moved = views.summary_changed_at > before.version
        if other_people or (may_have_moved and len(changed) >= len(room.tables)):
            clients, self._member_ids = self.all(), member_ids
            for group in (self._members, self._watchers, self._members_at, self._watchers_at):
                group.clear()
            for client in clients:
                self.add(client, views)
        return other_people

    def update(
        self,
        tables: Iterable[int] | None = None,
        parts: Iterable[str] = (),
        but: Collection[object] = (),
    ) -> None:
        """Serve the clients at these tables, or at all, and those who subscribe to these parts.

        Members at the tables are served now. A crowd of others follows, a few at each turn of the
        loop.
        """
        members: list[Client] = []
        watchers: dict[Client, None] = {}
        for table in tables if tables is not None else {*self._members_at, *self._watchers_at}:
            members += self._members_at[table]
            watchers |= self._watchers_at[table]
        for part in parts:
            watchers |= self._subscribers[part]
        self._serve(members, but)
        if len(watchers) > WATCHERS_AT_ONCE:
            self._unserved |= watchers
            self._serve_crowd_soon()
        elif watchers:
            self._serve(watchers, but)

    def _serve_crowd_soon(self) -> None:
        if self._unserved and not self._crowd_due:
            self._crowd_due = True
            asyncio.get_running_loop().call_soon(self._serve_crowd)

    def _serve_crowd(self) -> None:
        self._crowd_due = False
        some = list(islice(self._unserved, WATCHERS_AT_ONCE))
        for client in some:
            del self._unserved[client]
        self._serve(some)
        self._serve_crowd_soon()

    def _serve(self, clients: Iterable[Client], but: Collection[object] = ()) -> None:
        for client in clients:
            if client not in but:
                try:
                    client.update()
                except Exception as error:
                    log_failure(self._code, "a view could not be made.", error)
                    client.close(Close.UNAVAILABLE)


def _member_ids(room: Room) -> dict[str, str]:
    return {member.guest: member.id for member in room.members if member.guest and member.in_room}
