"""The clients that one process has in a room, and the order in which they are served."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable

from game.party import Room
from rooms.live.failures import Close, log_failure
from rooms.live.messages import PresenceReport
from rooms.live.visitor import Visitor

WATCHERS_AT_ONCE = 25


class Client(ABC):
    """A socket, or a browser that keeps polling."""

    visitor: Visitor
    table = 1  # the number of the table that it shows

    @abstractmethod
    def update(self) -> None:
        """Pass on whatever is new in the room. Never waits."""

    @abstractmethod
    def close(self, reason: Close) -> None:
        """End the connection and leave the room."""

    def resend_after(self, version: int) -> None:  # noqa: B027
        """The other end says that it has only this version, whatever it was sent."""


class Clients:
    def __init__(self, room: Room) -> None:
        self.members: dict[Client, str] = {}  # with the member's id
        self.watchers: dict[Client, None] = {}
        self._code = room.code
        self._member_ids = _member_ids(room)
        self._unserved: deque[Client] | None = None
        self._crowd_is_outdated = False

    def __len__(self) -> int:
        return len(self.members) + len(self.watchers)

    def all(self) -> list[Client]:
        return [*self.members, *self.watchers]

    def report(self) -> PresenceReport:
        return PresenceReport(tuple(sorted(set(self.members.values()))), len(self.watchers))

    def oldest_address(self) -> str:
        """The address that the room's use of the bots is counted against."""
        client = next(iter(self.members or self.watchers), None)
        return client.visitor.address if client else ""

    def add(self, client: Client) -> None:
        if member := self._member_ids.get(client.visitor.player or ""):
            self.members[client] = member
        else:
            self.watchers[client] = None

    def remove(self, client: Client) -> None:
        self.members.pop(client, None)
        self.watchers.pop(client, None)

    def regroup(self, room: Room) -> bool:
        """Sort the clients into members and watchers anew. True if the members had changed."""
        member_ids = _member_ids(room)
        if member_ids == self._member_ids:
            return False
        clients = self.all()
        self._member_ids, self.members, self.watchers = member_ids, {}, {}
        for client in clients:
            self.add(client)
        return True

    def update(self, but: Client | None = None) -> None:
        """Serve the members now. A crowd of watchers follows, a few at each turn of the loop."""
        self._serve(list(self.members), but)
        if self._unserved is not None:
            self._crowd_is_outdated = True
        elif len(self.watchers) > WATCHERS_AT_ONCE:
            self._start_on_crowd()
        elif self.watchers:
            self._serve(list(self.watchers), but)

    def _start_on_crowd(self) -> None:
        self._unserved, self._crowd_is_outdated = deque(self.watchers), False
        asyncio.get_running_loop().call_soon(self._serve_crowd, self._unserved)

    def _serve_crowd(self, unserved: deque[Client]) -> None:
        self._serve([unserved.popleft() for _ in range(min(WATCHERS_AT_ONCE, len(unserved)))])
        if unserved:
            asyncio.get_running_loop().call_soon(self._serve_crowd, unserved)
        elif self._crowd_is_outdated:
            self._start_on_crowd()
        else:
            self._unserved = None

    def _serve(self, clients: Iterable[Client], but: Client | None = None) -> None:
        for client in clients:
            if client is not but:
                try:
                    client.update()
                except Exception as error:
                    log_failure(self._code, "a view could not be made.", error)
                    client.close(Close.UNAVAILABLE)


def _member_ids(room: Room) -> dict[str, str]:
    return {member.guest: member.id for member in room.members if member.guest}
