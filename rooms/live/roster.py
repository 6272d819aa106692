"""The roster of a room: everyone in it, every table's line, and the match."""

from game.party import roster_view
from game.party.views import RosterView
from rooms.live.messages import EncodedOnce
from rooms.live.views import RoomViews


class Roster:
    """It is made only when someone asks, and not again for a move that cannot have changed it."""

    def __init__(self) -> None:
        self._part: EncodedOnce[RosterView] | None = None
        self._made_at = -1

    def of(self, views: RoomViews) -> EncodedOnce[RosterView]:
        if self._part is None or self._made_at != views.summary_changed_at:
            self._part = EncodedOnce(roster_view(views.room))
            self._made_at = views.summary_changed_at
        return self._part
