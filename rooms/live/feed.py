"""What one connection was last sent, and the message that brings it up to date."""

from collections.abc import Sequence

from msgspec import UNSET, Raw, UnsetType

from rooms.live.differences import difference
from rooms.live.messages import EncodedOnce, Part, View, ViewChange, encode


class Feed:
    """Turns each view that a connection is due into the message that it is sent."""

    __slots__ = ("_found", "_shown", "_table", "_wants_changes", "checked_version", "version")

    def __init__(self, wants_changes: bool) -> None:
        self.version = -1  # of the last message, or -1 while the other end has no view
        self.checked_version = -1  # up to which nothing is new since that message
        self._wants_changes = wants_changes
        self._shown: View | None = None
        self._table = 0
        self._found: tuple[View, ViewChange] | None = None  # by `skips`, for `message` to send

    def message(self, view: View, table: int) -> View | ViewChange:
        """The view of this table, whole or as a change. The caller must send it."""
        shown = self._shown if self._wants_changes and table == self._table else None
        self._shown, self._table = view, table
        self.version = self.checked_version = view.version
        found, self._found = self._found, None
        if shown is None:
            return view
        return found[1] if found and found[0] is view else _change(shown, view)

    def skips(self, view: View) -> bool:
        """Whether the view shows nothing that the last message did not, and so need not be sent."""
        if self._shown is None:
            return False
        change = _change(self._shown, view)
        if any(it is not UNSET for it in (change.table, change.you, change.roster, change.tables)):
            self._found = view, change
            return False
        self._shown, self.checked_version = view, view.version
        return True

    def restart(self) -> None:
        """The other end has lost track, so the next message is a whole view."""
        self._shown = None
        self.version = self.checked_version = -1


def _change(shown: View, view: View) -> ViewChange:
    return ViewChange(
        view.version,
        view.now,
        _shared_change(shown.table, view.table),
        difference(shown.you, view.you),
        UNSET if view.ack is None else view.ack,
        UNSET if view.roster is shown.roster else _change_of_part(shown.roster, view.roster),
        UNSET if view.tables is shown.tables else _change_of_parts(shown.tables, view.tables),
    )


def _shared_change(shown: EncodedOnce[Part], part: EncodedOnce[Part]) -> Raw | UnsetType:
    """Nearly everyone was last shown the same, so a public part is compared once for them all."""
    if shown is part:
        return UNSET
    if part.changed_from is not shown.fields:
        change = difference(shown.fields, part.fields)
        part.changed_from = shown.fields
        part.change = UNSET if change is UNSET else Raw(encode(change))
    return part.change


def _change_of_part(shown: EncodedOnce[Part] | None, part: EncodedOnce[Part] | None) -> object:
    return _shared_change(shown, part) if shown and part else [part]


def _change_of_parts(
    shown: Sequence[EncodedOnce[Part]] | None, parts: Sequence[EncodedOnce[Part]] | None
) -> object:
    if not shown or not parts or len(shown) != len(parts):
        return [parts]
    changes = enumerate(map(_shared_change, shown, parts))
    return {place: change for place, change in changes if change is not UNSET} or UNSET
