"""Every command: those that people send (docs/protocol.md), and the table's own."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.moves import Move

MAX_SCORE = 1_000_000_000
EMOTES = (
    *("thumbs_up", "laugh", "wow", "cry", "angry", "heart"),
    *("hurry", "well_played", "good_luck", "sorry", "again", "thanks"),
)


class Command(Struct, frozen=True):
    """Something that a browser asks for."""


class Stepped(Command, frozen=True):
    """A command that holds only at the step that its sender saw."""

    step: Any  # of any type, since a wrong step is stale and not malformed


class Named(Command, frozen=True):
    name: str


class AboutMember(Command, frozen=True):
    member: str


class AboutRequest(Command, frozen=True):
    request: str


class Switch(Command, frozen=True):
    on: bool


class Ping(Command, frozen=True):
    version: int | None = None


class Sit(Named, frozen=True): ...


class Rename(Named, frozen=True): ...


class Stand(Command, frozen=True): ...


class Ready(Stepped, frozen=True): ...


class Auto(Switch, frozen=True):
    member: str | None = None


class CutDeck(Command, frozen=True):
    commitment: str
    entropy: Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{32}\Z")]


class Emote(Command, frozen=True):
    emote: str


class Hint(Command, frozen=True): ...


class Transfer(Command, frozen=True): ...


class RequestSeat(AboutMember, frozen=True): ...


class ApproveSeat(AboutRequest, frozen=True): ...


class RefuseSeat(AboutRequest, frozen=True): ...


class ClaimHost(Command, frozen=True): ...


class Deal(Stepped, frozen=True): ...


class Void(Stepped, frozen=True): ...


class Configure(Command, frozen=True):
    game: str | None = None
    rules: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None


class AddBot(Command, frozen=True): ...


class Remove(AboutMember, frozen=True): ...


class HandOver(AboutMember, frozen=True): ...


class Pause(Switch, frozen=True): ...


class Lock(Switch, frozen=True): ...


class Podium(Switch, frozen=True): ...


class SetScore(AboutMember, frozen=True):
    score: Annotated[int, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]


class ResetScores(Command, frozen=True): ...


class GameMove(Stepped, frozen=True):
    """A move as it was sent. The room gives it its sender's seat, and its own game's shape."""

    move: Move


BY_NAME: dict[str, type[Command]] = {
    "ping": Ping,
    "sit": Sit,
    "request_seat": RequestSeat,
    "refuse_seat": RefuseSeat,
    "stand": Stand,
    "rename": Rename,
    "ready": Ready,
    "auto": Auto,
    "cut": CutDeck,
    "emote": Emote,
    "hint": Hint,
    "transfer": Transfer,
    "claim_host": ClaimHost,
    "deal": Deal,
    "void": Void,
    "configure": Configure,
    "add_bot": AddBot,
    "remove": Remove,
    "pause": Pause,
    "lock": Lock,
    "hand_over": HandOver,
    "approve_seat": ApproveSeat,
    "set_score": SetScore,
    "reset_scores": ResetScores,
    "podium": Podium,
}


class TableCommand(Struct, frozen=True):
    """Something that the server asks for. No message from a browser becomes one."""


class Tick(TableCommand, frozen=True):
    """Do whatever time and presence have made due."""


class RestartClock(TableCommand, frozen=True):
    """Give the turn its whole time again, after a spell in which nobody could play."""


class BotMove(TableCommand, frozen=True):
    step: str
    move: Move


class MoveMember(TableCommand, frozen=True):
    """A transfer link is used."""

    member: str
    guest: str
    moves: int


class Reopen(TableCommand, frozen=True):
    """A link from `paizhuo host` is used."""

    guest: str
    reopenings: int


class Restore(TableCommand, frozen=True):
    """The room comes from a backup, so its secrets may since have been revealed."""
