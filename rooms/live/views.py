"""The views of one version of a room, ready to be sent."""

from game.party import Room, Views
from game.party.views import TableView
from rooms.live.messages import EncodedOnce, View
from rooms.live.visitor import Visitor


class RoomViews:
    __slots__ = ("_tables", "_views", "changed", "changed_at", "room", "summary_changed_at")

    def __init__(self, room: Room, earlier: "RoomViews | None" = None) -> None:
        self.room = room
        self._views: Views = Views(room, earlier._views if earlier else None)
        self.changed = self._views.changed  # the tables whose views may differ from `earlier`
        # By table: the latest version at which its views may have changed.
        self.changed_at: dict[int, int] = earlier.changed_at.copy() if earlier else {}
        self._tables: dict[int, EncodedOnce[TableView]] = earlier._tables.copy() if earlier else {}
        # The latest version that may have changed the roster.
        self.summary_changed_at: int = room.version
        if earlier and self._views.play_only and _same_phases(earlier.room, room, self.changed):
            self.summary_changed_at = earlier.summary_changed_at
        for number in self.changed:
            if number in room.tables:
                self._tables[number] = EncodedOnce(self._views.table(number))
                if not self._views.play_only:  # so what cannot be encoded fails before it is stored
                    self._tables[number].encoded()
                self.changed_at[number] = room.version
            else:
                del self._tables[number], self.changed_at[number]

    def tables_changed_since(self, version: int) -> list[EncodedOnce[TableView]]:
        return [self._tables[n] for n in self.room.tables if self.changed_at[n] > version]

    def lacks(self, held_to: int | None) -> bool:
        """Whether a connection is held to a table that is not open."""
        return held_to is not None and held_to not in self._tables

    def table_for(self, visitor: Visitor) -> int:
        """The table that a connection shows. If its own was closed, it is as if it had none."""
        held_to = None if self.lacks(visitor.table) else visitor.table
        return self._views.viewer(visitor.followed, held_to).table

    def view(self, visitor: Visitor, now_ms: int, ack: str | None = None) -> View:
        follows_itself = visitor.table is None and visitor.followed is visitor.player
        viewer = self._views.viewer(
            visitor.player, None if follows_itself else self.table_for(visitor)
        )
        return View(
            self.room.version, now_ms, self._tables[viewer.table], self._views.you(viewer), ack
        )


def _same_phases(before: Room, after: Room, tables: set[int]) -> bool:
    for number in tables:  # noqa: SIM110 - asked at every move, and a loop is cheaper
        if before.tables[number].phase != after.tables[number].phase:
            return False
    return True
