"""The server's messages, as they go on the wire (docs/protocol.md)."""

from collections.abc import Mapping, Sequence

from msgspec import Raw, Struct, json

from game.cards import Cards
from game.party import Room, Views
from rooms.clock import now_ms

encode = json.Encoder().encode


class Attending(Struct, frozen=True):
    online: tuple[str, ...] = ()
    watchers: int = 0


class PresenceMessage(Attending, frozen=True, tag="presence"):
    pass


class SentEmote(Struct, frozen=True, tag="emote"):
    id: int  # rises, also from one process to the next: it is the time of sending
    member: str
    emote: str


class View(Struct, tag="view", omit_defaults=True):
    version: int
    now: int
    table: Raw
    you: Mapping[str, object]
    ack: str | None = None
    # Only in the answer to a poll:
    presence: Attending | None = None
    emotes: Sequence[SentEmote] | None = None
    cursor: str | None = None


class Pong(Struct, tag="pong"):
    id: str | None
    version: int


class Hints(Struct, tag="hint"):
    id: str | None
    options: Sequence[Cards]


class TransferLink(Struct, tag="transfer"):
    id: str | None
    url: str


Answer = View | Pong | Hints | TransferLink | dict[str, object]


class Scene:
    """One version of a room, with its `table` encoded once for everyone."""

    __slots__ = ("_table", "_views", "room")

    def __init__(self, room: Room, earlier: "Scene | None" = None) -> None:
        self.room = room
        self._views: Views = Views(room, earlier._views if earlier else None)
        self._table = Raw(encode(self._views.table()))

    def view(self, guest: str | None, ack: str | None = None) -> View:
        return View(self.room.version, now_ms(), self._table, self._views.you(guest), ack)
