"""When a room next needs a `Tick`, worked out again only for the tables that have changed."""

from collections.abc import Collection

from game.party import ticks
from game.party.draft import Presence
from game.party.state import Room
from game.party.views.changes import changed_tables


class Schedule:
    """Keep one for a room, and ask it after every version and every change of presence."""

    def __init__(self) -> None:
        self.running: set[int] = set()  # the tables at which a seated person is connected
        self._room: Room | None = None
        self._presence: Presence | None = None
        self._due: dict[int, int] = {}  # by table
        self._timed: set[int] = set()  # the tables at which a turn can run out
        self._progress: dict[int, int] = {}  # by table

    def due_at(
        self, room: Room, presence: Presence, now_ms: int, changed: Collection[int] = ()
    ) -> int | None:
        """When a `Tick` will next have something to do, if nothing else happens first.

        A caller who knows the `changed_tables` since the last call spares working them out again.
        """
        if self._room is not None and presence is self._presence:
            outdated = changed or changed_tables(self._room, room)
        else:
            outdated = {*room.tables, *self._progress}
        self._room, self._presence = room, presence
        for number in outdated:
            self._look_at(room, number, presence)
        progress = max(room.last_progress_ms, *self._progress.values())
        due = ticks.room_due_at(room, presence, ticks.Activity(bool(self._timed), progress), now_ms)
        times = self._due.values()
        return min(times, default=None) if due is None else min((due, *times))

    def _look_at(self, room: Room, number: int, presence: Presence) -> None:
        self.running.discard(number)
        self._timed.discard(number)
        self._due.pop(number, None)
        self._progress.pop(number, None)
        if (table := room.tables.get(number)) is None:
            return
        self._progress[number] = table.last_progress_ms
        if ticks.clock_runs(table, presence):
            self.running.add(number)
            if table.deadline is not None:
                self._timed.add(number)
        if (due := ticks.table_due_at(room, table, presence)) is not None:
            self._due[number] = due
