"""What a room is. These types are stored, so a change to them is a change of format.

Only a `Draft` sets their fields, on its own copies. Everyone else may keep a `Room` as a value.
"""

from typing import Any, Literal

from msgspec import Struct

from game.catalog import GAMES
from game.interface import Carried, Game
from game.moves import Move
from game.options import RuleValues
from game.shuffle import Cut

MAX_MEMBERS = 50


class Settings(Struct, frozen=True):
    turn_seconds: int = 45
    bot_seconds: int | float = 1
    rotation: Literal["off", "loser", "in_turn"] = "in_turn"


class Member(Struct, omit_defaults=True):
    id: str
    guest: str | None  # the browser's secret id; a bot has none
    name: str
    seat: int | None = None
    seated_order: int = 0  # the lowest has held a seat the longest
    score: int = 0
    wins: int = 0
    voids: int = 0
    auto: bool = False
    ready: bool = False
    timeouts: int = 0  # in a row
    cut: str | None = None  # for the next deal
    moves: int = 0  # to another browser; a transfer link names this count, and so works once

    @property
    def bot(self) -> bool:
        return self.guest is None


class Player(Struct, frozen=True, omit_defaults=True):
    """A member as dealt into a round, which outlasts their standing up or being removed."""

    seat: int
    member: str
    name: str
    bot: bool = False
    left: bool = False


class Round(Struct, omit_defaults=True):
    number: int
    game: str
    rules: RuleValues
    secret: bytes
    cuts: tuple[Cut, ...]
    carried: Carried
    players: tuple[Player, ...]
    moves: tuple[Move, ...] = ()
    points: dict[int, int] | None = None  # by seat, once the round has ended
    void: bool = False
    state: Any = None  # the game's own; not stored, since the fields above give it again

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.players]

    def player_for(self, member_id: str) -> Player | None:
        for player in self.players:
            if player.member == member_id:
                return player
        return None


class Notice(Struct, frozen=True, omit_defaults=True):
    id: int
    type: str
    at: int
    by: str | None = None
    name: str | None = None
    value: Any = None


class SeatRequest(Struct, frozen=True, omit_defaults=True):
    """A browser that asks to become a member who is already in the room."""

    id: str
    member: str
    guest: str
    approved: bool = False
    owner_away: bool = False  # so that the owner's coming back can be told from never leaving
    reopens: bool = False  # from the server's own command line: nobody in the room can refuse it


class Room(Struct, omit_defaults=True):
    code: str
    game: str
    rules: RuleValues
    settings: Settings
    members: list[Member]
    host: str
    opener: str
    next_secret: bytes
    chapter: str  # the part of the step that is new with each deal
    stirred: int  # when the room last got on without the host, or got a new one
    version: int = 0
    turn: int = 0  # the part of the step that counts within a chapter
    deals: int = 0
    serial: int = 0  # numbers requests, notices and sittings
    members_joined: int = 0
    stamped: int = 0  # the time of the latest record or adjustment
    round: Round | None = None
    deadline: int | None = None
    carried: Carried = {}
    carried_members: dict[str, str] = {}  # who held each seat that the game carries
    queue: tuple[str, ...] = ()
    paused: bool = False
    locked: bool = False
    podium: bool = False
    claimable: Literal["away", "idle"] | None = None  # why any member may take the host's role
    claimed: bool = False  # the opener lost the role to a claim, and may take it back
    reopenings: int = 0  # a link from the command line names this count, and so works once
    requests: tuple[SeatRequest, ...] = ()
    removed: tuple[str, ...] = ()  # guests
    notices: tuple[Notice, ...] = ()

    @property
    def step(self) -> str:
        return f"{self.chapter}.{self.turn}"

    @property
    def live_round(self) -> Round | None:
        """The round in play, if any."""
        return self.round if self.round is not None and self.round.points is None else None

    @property
    def in_play(self) -> bool:
        return self.live_round is not None

    @property
    def rulebook(self) -> Game[Any]:
        """The room's game, which is also its round's: a change of game clears the round."""
        return GAMES[self.game]

    @property
    def player_counts(self) -> range:
        return self.rulebook.player_counts(self.rules)

    def seated(self) -> dict[int, Member]:
        """The members who have a seat, by rising seat."""
        by_seat = {member.seat: member for member in self.members if member.seat is not None}
        return dict(sorted(by_seat.items()))

    def member_for(self, guest: str | None) -> Member | None:
        if guest is not None:
            for member in self.members:
                if member.guest == guest:
                    return member
        return None

    def member_by_id(self, member_id: str) -> Member | None:
        for member in self.members:
            if member.id == member_id:
                return member
        return None
