"""The server's messages, as they go on the wire (docs/protocol.md)."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import UNSET, Raw, Struct, UnsetType, field, json

from game.cards import Cards
from game.interface import Plays
from game.moves import Move, Reading
from game.party.views import RoomView, RosterView, TableView, YouView
from game.refusal import ErrorCode

Part = TypeVar("Part", bound=Struct)


class EncodedOnce(Generic[Part]):
    """A part that many messages share. It is encoded when the first of them is."""

    __slots__ = ("_encoded", "change", "changed_from", "fields")

    def __init__(self, fields: Part) -> None:
        self.fields = fields
        self._encoded: Raw | None = None
        # Here `feed` keeps the change that it last worked out, for all who need the same one.
        self.changed_from = fields
        self.change: Raw | UnsetType = UNSET

    def encoded(self) -> Raw:
        if self._encoded is None:
            self._encoded = Raw(json.encode(self.fields))
        return self._encoded


encode = json.Encoder(enc_hook=EncodedOnce.encoded).encode


class PresenceReport(Struct, frozen=True):
    online: tuple[str, ...] = ()  # members' ids, sorted
    watchers: int = 0  # connections that are no member's


class PresenceMessage(PresenceReport, frozen=True, tag="presence"):
    pass


class EmoteMessage(Struct, frozen=True, tag="emote"):
    member: str
    name: str
    table: int
    emote: str
    at: str | UnsetType = UNSET  # the member at whom it is thrown
    id: int | UnsetType = UNSET  # only in the answer to a poll


class ChatMessage(Struct, frozen=True, tag="chat"):
    member: str
    name: str
    table: int
    text: str
    id: int | UnsetType = UNSET  # only in the answer to a poll


Talk = EmoteMessage | ChatMessage


class View(Struct, tag="view", omit_defaults=True):
    version: int
    now: int
    table: EncodedOnce[TableView]
    you: YouView
    ack: str | None = None
    # Only for a connection that has subscribed to them:
    roster: EncodedOnce[RosterView] | None = None
    tables: Sequence[EncodedOnce[TableView]] | None = None
    # Only in the answer to a poll:
    presence: PresenceReport | None = None
    events: Sequence[Talk] | None = None
    cursor: str | None = None


class ViewChange(Struct, tag="change", omit_defaults=True):
    """What turns the last view on a connection into the next. See `differences`."""

    version: int
    now: int
    table: object
    you: object
    ack: str | UnsetType
    roster: object
    tables: object
    # Only in the answer to a poll:
    presence: PresenceReport | None = None
    events: Sequence[Talk] | None = None
    cursor: str | None = None


class RoomAnswer(RoomView, frozen=True):
    """The body of room.json."""

    online: tuple[str, ...]
    cursor: str


class TablesOverview(Struct):
    version: int
    now: int
    online: tuple[str, ...]
    cursor: str
    room: RoomAnswer | None
    tables: Sequence[EncodedOnce[TableView]]


class Pong(Struct, tag="pong"):
    id: str | None
    version: int


class Hints(Struct, tag="hint"):
    id: str | None
    options: Sequence[Cards]
    passes: bool = field(name="pass")
    why: str
    choice: int | bool | None  # for a bid, a bet and the like


class TransferLink(Struct, tag="transfer"):
    id: str | None
    url: str


class CombinationsMessage(Struct, tag="combinations"):
    id: str | None
    plays: list[Plays]
    covers: str
    groups: list[str]


class MovesMessage(Struct, tag="moves"):
    id: str | None
    moves: Sequence[Move]


class ErrorMessage(Struct, tag="error"):
    id: str | None
    code: ErrorCode
    message: str
    # A refusal's `details`:
    reason: str | UnsetType = UNSET
    readings: Sequence[Reading] | UnsetType = UNSET
    member: str | UnsetType = UNSET


Answer = View | Pong | Hints | TransferLink | CombinationsMessage | MovesMessage | ErrorMessage
