"""When a room next needs a `Tick`, worked out again only for the parts that have changed."""

from collections.abc import Collection

from game.party import chores
from game.party.draft import Connections
from game.party.people.host_role import THE_ROOM
from game.party.state import Room


class Schedule:
    """Keep one for a room, and `review` it after every version and every change of connections."""

    def __init__(self) -> None:
        self.running: set[int] = set()  # the tables at which a seated person is connected
        self._room: Room | None = None
        self._connections: Connections | None = None
        self._due: dict[int, int] = {}  # by table, or `THE_ROOM`
        self._put_off: dict[int, int] = {}

    def review(
        self, room: Room, connections: Connections, now_ms: int, changed: Collection[int] = ()
    ) -> None:
        """`changed` holds the tables that differ from the last call's, if the caller knows them."""
        before, parts = self._room, set(changed)
        if before is None or connections is not self._connections or not parts:
            parts = {THE_ROOM, *room.tables, *self._due, *self.running}
        elif not _only_moves_were_made(before, room, parts):
            parts.add(THE_ROOM)
        self._room, self._connections = room, connections
        for part in parts:
            self._due.pop(part, None)
            for due_ms, _ in chores.chores_of(room, part, connections, now_ms):
                if due_ms is not None and due_ms < self._due.get(part, due_ms + 1):
                    self._due[part] = due_ms
            if part in room.tables and chores.clock_runs(room.tables[part], connections):
                self.running.add(part)
            else:
                self.running.discard(part)

    def next_due(self, now_ms: int) -> tuple[int, int] | None:
        """The time of the next tick, and its part. Of those due already, the room's comes first."""
        due = self._due
        if self._put_off:
            self._put_off = {part: ms for part, ms in self._put_off.items() if ms > now_ms}
            due = {part: max(ms, self._put_off.get(part, 0)) for part, ms in due.items()}
        if not due:
            return None
        room_first = due.get(THE_ROOM, now_ms + 1) <= now_ms
        part = THE_ROOM if room_first else min(due, key=due.__getitem__)
        return due[part], part

    def put_off(self, part: int, until_ms: int) -> None:
        """Let the other parts go first, since this one's tick has failed or done nothing."""
        self._put_off[part] = until_ms

    def forget_delays(self) -> None:
        """Call this when the clock has been set, since the delays count by it."""
        self._put_off = {}


def _only_moves_were_made(before: Room, after: Room, changed: Collection[int]) -> bool:
    for number in changed:
        old, new = before.tables.get(number), after.tables.get(number)
        if not (old and new and old.in_play and new.in_play and old.seats is new.seats):
            return False
    return before.shared_part() == after.shared_part()
