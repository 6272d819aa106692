"""The views of one version of a room, made from as much of the version before as still holds."""

from game.party.commands.base import Sender
from game.party.commands.play import GameMove
from game.party.state import FIRST_TABLE, Room, Table
from game.party.views.changes import changed_tables, tables_with_moves
from game.party.views.table import TableView, table_with_play, table_without_play
from game.party.views.viewer import Viewer, shown_table, viewer_of
from game.party.views.you import YouView, you_with_play, you_without_play


class Views:
    """The views of one version. They share parts with each other, so do not change them.

    A move leaves most of a view as it was. The views of an `earlier` version spare making that
    again, and never change the result.
    """

    __slots__ = ("_fixed_parts", "_room", "_viewers", "changed", "play_only")

    def __init__(self, room: Room, earlier: "Views | None" = None) -> None:
        self._room = room
        self._fixed_parts: dict[int, _FixedPart] = {}
        self._viewers: dict[tuple[str | None, int | None], Viewer] = {}
        self.changed = set(room.tables)  # those whose views may differ from the earlier version's
        self.play_only = False  # whether all that happened since is moves in rounds that go on
        if earlier is None:
            return
        if moved := tables_with_moves(earlier._room, room):
            self.changed, self.play_only = moved, True
            self._fixed_parts, self._viewers = earlier._fixed_parts, earlier._viewers
        else:
            self.changed = changed_tables(earlier._room, room)
            parts = earlier._fixed_parts.items()
            self._fixed_parts = {
                number: part for number, part in parts if number not in self.changed
            }

    def viewer(self, guest: str | None, held_to: int | None = None) -> Viewer:
        """A guest of None is a screen that only watches. Refuses a table that is not open."""
        if viewer := self._viewers.get((guest, held_to)):
            return viewer
        viewer = viewer_of(self._room, guest, held_to)
        if _is_kept(viewer):
            self._viewers[guest, held_to] = viewer
        return viewer

    def table(self, number: int = FIRST_TABLE) -> TableView:
        """What everyone sees of a table, the same for all."""
        return table_with_play(self._fixed_part(number).table, self._room.tables[number])

    def you(self, viewer: Viewer) -> YouView:
        """What one browser alone sees."""
        view, may_move = self._fixed_part(viewer.table).you(self._room, viewer)
        return you_with_play(view, self._room, viewer, may_move)

    def _fixed_part(self, number: int) -> "_FixedPart":
        if number not in self._fixed_parts:
            self._fixed_parts[number] = _FixedPart(self._room, self._room.tables[number])
        return self._fixed_parts[number]


class _FixedPart:
    """The parts of a table's views that an ordinary move leaves as they are."""

    __slots__ = ("_yous", "table")

    def __init__(self, room: Room, table: Table) -> None:
        self.table = table_without_play(room, table)
        self._yous: dict[str | None, tuple[YouView, bool]] = {}

    def you(self, room: Room, viewer: Viewer) -> tuple[YouView, bool]:
        """The fields of `you` that the room gives, and whether the game may offer its moves."""
        if known := self._yous.get(viewer.guest):
            return known
        sender = Sender(room, room.tables[viewer.table], viewer.guest, viewer.member)
        you = you_without_play(sender), viewer.member is not None and not GameMove.why_not(sender)
        # The buttons of someone who looks in from another table depend on their own table too.
        is_visiting = viewer.member and shown_table(room, viewer.member) is not sender.table
        if _is_kept(viewer) and not is_visiting:
            self._yous[viewer.guest] = you
        return you


def _is_kept(viewer: Viewer) -> bool:
    """Strangers are not remembered, as there is no end to them."""
    return viewer.member is not None or viewer.guest is None
