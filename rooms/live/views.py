"""The views of one version of a room, ready to be sent."""

from msgspec import Raw

from game.party import Room, Views
from rooms.live.messages import View, encode


class RoomViews:
    """`table` is the same for everyone, so it is encoded once."""

    __slots__ = ("_table", "_views", "room")

    def __init__(self, room: Room, earlier: "RoomViews | None" = None) -> None:
        self.room = room
        self._views: Views = Views(room, earlier._views if earlier else None)
        self._table = Raw(encode(self._views.table()))

    def view(self, guest: str | None, now_ms: int, ack: str | None = None) -> View:
        return View(
            self.room.version, now_ms, self._table, self._views.you(self._views.viewer(guest)), ack
        )
