"""What a room and its tables are. These types are stored, so changing them changes the format.

Only a `Draft` sets their fields, on its own copies, and it replaces a tuple or dict rather than
changing it. Everyone else may keep a `Room` as a value, and a part that is the same object in two
versions has not changed.
"""

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, field

from game.catalog import GAMES
from game.interface import Carried, Game, Level
from game.match.plan import Plan
from game.match.standings import MatchTally
from game.moves import Move
from game.options import RuleValues
from game.records.format import RealRound, Standing
from game.scores import Score
from game.shuffle import Cut

MAX_MEMBERS = 120
MAX_TABLES = 40
FIRST_TABLE = 1
MAX_WRONG_PINS = 5


class Settings(Struct, frozen=True):
    turn_seconds: int = 45
    bot_seconds: int | float = 1
    rotation: Literal["off", "loser", "in_turn"] = "in_turn"
    break_seconds: int = 15  # in a match
    hand_watching: bool = True
    hints: bool = True
    counter: bool = True


class Member(Score, frozen=True, omit_defaults=True):
    id: str
    guest: str | None  # the browser's secret id; a bot has none, nor has a person with no phone
    name: str
    bot: bool = False
    level: Level = "strong"  # of a bot
    avatar: int = 0
    voids: int = 0
    auto: bool = False
    timeouts: int = 0  # in a row
    transfers: int = 0  # to another browser; a transfer link names this count, and so works once
    absent: bool = False  # has not been here since an earlier evening, and takes up no place
    by_request: bool = False  # moved to this browser tonight by a host's approval, without a PIN
    muted: bool = False
    turn_seconds: int | None = None  # in place of the room's; 0 for no clock
    pin_hash: str | None = None
    wrong_pins: int = 0  # in a row

    @property
    def has_pin(self) -> bool:
        return self.pin_hash is not None and self.wrong_pins < MAX_WRONG_PINS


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
    unplayable: bool = False  # the rules have changed since it was stored, so it is to be voided
    match: int | None = None  # the number of the one that it was dealt in
    watched: dict[str, str] = {}  # whose hand each watcher has been shown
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
    by_pin: bool = False


class Watch(Struct, frozen=True, omit_defaults=True):
    """A member who has asked to see a player's hand."""

    watcher: str
    player: str
    table: int  # where the player sat then
    allowed: bool = False


class Match(Struct, frozen=True, omit_defaults=True, dict=True):
    number: int
    plan: Plan
    began_ms: int
    state: Literal["playing", "break", "over"] = "playing"
    stage: int = 0  # in a break, the one that has just ended
    tally: MatchTally = field(default_factory=MatchTally)
    seatings: tuple[tuple[tuple[str, ...], ...], ...] = ()  # by stage; in a break, the next one too
    table_size: int = 0  # with the bots
    seated: bool = False  # people have moved to the tables of the latest seating
    break_began_ms: int = 0
    on_podium: bool = False  # the podium that is up is this match's

    @cached_property
    def standings(self) -> list[Standing]:
        return self.tally.standings(self.plan)


class Table(Struct, omit_defaults=True):
    """All that a move, a cut, `ready` or a deal changes, so that they store and send no more."""

    number: int
    game: str
    rules: RuleValues
    next_secret: bytes
    step_prefix: str  # the part of the step that is new with each deal
    turn: int = 0  # the part of the step that counts within a deal
    deals: int = 0
    last_progress_ms: int = 0  # when play last went on here
    seats: dict[str, int] = {}  # by member; whoever has sat longest comes first
    queue: tuple[str, ...] = ()
    ready: tuple[str, ...] = ()
    cuts: dict[str, str] = {}  # for the next deal, by member
    round: Round | None = None
    deadline: int | None = None
    carried: Carried = {}
    carried_members: dict[str, str] = {}  # who held each seat that the game carries
    notices: tuple[Notice, ...] = ()
    real_cards: bool = False  # the server deals nothing here, and is told each round's points
    scored: tuple[RealRound, ...] = ()  # the latest such rounds, which can be taken back

    @property
    def step(self) -> str:
        return f"{self.step_prefix}.{self.turn}"

    @property
    def live_round(self) -> Round | None:
        """The round in play, if any."""
        return self.round if self.round is not None and self.round.points is None else None

    @property
    def in_play(self) -> bool:
        return self.round is not None and self.round.points is None

    @property
    def phase(self) -> str:
        if self.round is None:
            return "lobby"
        return self.rulebook.phase(self.round.state) if self.round.points is None else "done"

    @property
    def rulebook(self) -> Game[Any]:
        """The table's game, which is also its round's: a change of game clears the round."""
        return GAMES[self.game]

    @property
    def player_counts(self) -> range:
        return self.rulebook.player_counts(self.rules)

    @property
    def seat_count(self) -> int:
        return self.player_counts[-1]

    def by_seat(self) -> dict[int, str]:
        """The members who have a seat, by rising seat."""
        return dict(sorted((seat, member) for member, seat in self.seats.items()))

    def has_place_for(self, member_id: str) -> bool:
        return member_id in self.seats or member_id in self.queue

    def is_playing(self, member_id: str) -> bool:
        """Whether the member is dealt into the round in play, and has not stood up."""
        player = self.round.player_for(member_id) if self.round and self.in_play else None
        return player is not None and not player.left


class Room(Struct, omit_defaults=True):
    code: str
    settings: Settings
    host: str
    opener: str
    last_progress_ms: int  # when the room last got a new host or guest, or paused or went on
    version: int = 0
    title: str = ""
    members: tuple[Member, ...] = ()
    former: tuple[Member, ...] = ()  # those who left tonight, and whose points still count
    tables: dict[int, Table] = {}  # the open ones, by rising number
    closed_deals: dict[int, int] = {}  # how far each closed table had counted
    rounds_ended: int = 0  # at all tables, ever
    serial: int = 0  # numbers requests and notices
    members_joined: int = 0
    last_record_ms: int = 0  # the time of the latest record or adjustment
    paused: bool = False
    locked: bool = False
    podium: bool = False
    claimable: Literal["away", "idle"] | None = None  # why any member may take the host's role
    claimed_from: tuple[str, ...] = ()  # hosts who lost the role to a claim, the earliest first
    # Set when a stand-in host gives the opener's seat to a new browser. Only this, the opener's
    # earlier browser, may then delete the room.
    opener_browser: str | None = None
    reopenings: int = 0  # a link from the command line names this count, and so works once
    requests: tuple[SeatRequest, ...] = ()
    removed: tuple[str, ...] = ()  # guests
    watches: tuple[Watch, ...] = ()
    match: Match | None = None  # tonight's latest
    matches_begun: int = 0
    practice: bool = False
    notices: tuple[Notice, ...] = ()

    @property
    def first_table(self) -> Table:
        """It is always open."""
        return self.tables[FIRST_TABLE]

    @property
    def in_play(self) -> bool:
        """Whether any table is in a round."""
        return any(table.in_play for table in self.tables.values())

    @property
    def running_match(self) -> Match | None:
        return self.match if self.match is not None and self.match.state != "over" else None

    def match_runs_at(self, table: Table) -> bool:
        """Then the match, and not the queue or the host, decides who sits there."""
        return self.running_match is not None and not table.real_cards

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

    def on_scoreboard(self, member_id: str) -> Member | None:
        """A member, or someone who has left and whose points still count."""
        return self.member_by_id(member_id) or next(
            (member for member in self.former if member.id == member_id), None
        )

    def table_of(self, member_id: str) -> Table | None:
        """Where the member sits or queues."""
        for table in self.tables.values():
            if member_id in table.seats or member_id in table.queue:
                return table
        return None

    def seated_at(self, table: Table) -> list[Member]:
        """In the order in which they joined the room."""
        seats = table.seats
        return [member for member in self.members if member.id in seats]
