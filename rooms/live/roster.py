"""The roster of a room: everyone in it, every table's line, and the match."""

from game.party import roster_view
from game.party.views import RosterView
from rooms.live.messages import EncodedOnce
from rooms.live.views import RoomViews


class Roster:
    """Makes the roster when it is asked for, and keeps it through moves that cannot change it."""

    def __init__(self) -> None:
        self._part: EncodedOnce[RosterView] | None = None
        self._made_at = -1

    def of(self, views: RoomViews) -> EncodedOnce[RosterView]:
        if self._part is None or self._made_at != views.summary_changed_at:
            self._part = EncodedOnce(roster_view(views.room))
            self._made_at = views.summary_changed_at
        return self._part
