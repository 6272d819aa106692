"""The server's messages, as they go on the wire (docs/protocol.md)."""

from collections.abc import Mapping, Sequence

from msgspec import Raw, Struct, UnsetType, field, json

from game.cards import Cards


class EncodedOnce:
    """A part that many messages share. It is encoded when the first of them is."""

    __slots__ = ("_encoded", "fields")

    def __init__(self, fields: Mapping[str, object]) -> None:
        self.fields = fields
        self._encoded: Raw | None = None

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


class View(Struct, tag="view", omit_defaults=True):
    version: int
    now: int
    table: EncodedOnce
    you: Mapping[str, object]
    ack: str | None = None
    # Only in the answer to a poll:
    presence: PresenceReport | None = None
    events: Sequence[Mapping[str, object]] | None = None
    emotes: Sequence[Mapping[str, object]] | None = None
    cursor: str | None = None


class ViewChange(Struct, tag="change"):
    """What turns the last view on a socket into the next. See `differences`."""

    version: int
    now: int
    table: object
    you: object
    ack: str | UnsetType


class TablesOverview(Struct):
    version: int
    now: int
    online: tuple[str, ...]
    cursor: str
    room: Raw | None
    tables: Sequence[EncodedOnce]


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


Answer = View | Pong | Hints | TransferLink | dict[str, object]
