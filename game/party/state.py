"""What a room and its tables are. These types are stored, so changing them changes the format.

Only a `Draft` sets their fields, on its own copies, and it replaces a tuple or dict rather than
changing it. Everyone else may keep a `Room` as a value, and a part that is the same object in two
versions has not changed.
"""

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.catalog import GAMES
from game.interface import Carried, Figures, Game, Level, Side
from game.match.plan import Plan
from game.match.standings import MatchTally
from game.moves import Move
from game.options import RuleValues
from game.records.format import MatchRecord, RealRound, Record, Standing
from game.scores import Score
from game.shuffle import Cut

MAX_PLAYERS = 120  # people who sit or queue
MAX_TABLES = 40
FIRST_TABLE = 1

Presence = Literal["here", "away", "gone", "no_phone", "left", "removed"]
Awaited = Literal[
    "move",  # of those whose turn it is
    "return",  # of the players of a round, none of whom is here
    "void",  # of a round that today's rules cannot replay
    "pause",  # to be ended by the host
    "podium",  # to be taken down by the host
    "match",  # to begin, when the other tables' rounds have ended
    "stage",  # to end at the other tables, or the break after it
    "break",  # to end, between two deals of a match
    "players",  # to sit down
    "seat",  # to pass from a bot, or from someone who is away, to someone who queues
    "ready",  # from those who have not said so
    "score",  # of a round with real cards
]


class Settings(Struct, frozen=True):
    turn_seconds: int = 45
    bot_seconds: int | float = 1
    rotation: Literal["off", "loser", "in_turn"] = "in_turn"
    break_seconds: int = 15  # in a match
    hand_watching: bool = True
    hints: bool = True
    counter: bool = True


class Member(Score, frozen=True, omit_defaults=True):
    """One person or bot, for as long as the room lasts. The score is this evening's."""

    id: str
    guest: str | None  # the browser's secret id; a bot has none, nor has a person with no phone
    name: str
    presence: Presence = "here"  # only `people.presence` works it out
    seen_ms: int = 0  # when they last became "here"
    bot: bool = False
    level: Level = "strong"  # of a bot
    avatar: int = 0
    voids: int = 0
    auto: bool = False
    timeouts: int = 0  # in a row
    sits_out: bool = False  # they have no place by their own choice, or by the host's
    predicted: int = 0  # how many of this evening's rounds they called the winner of
    predicted_right: int = 0
    played_before: bool = False  # on an earlier evening
    transfers: int = 0  # to another browser; a transfer link names this count, and so works once
    by_request: bool = False  # moved to this browser tonight by a host's approval, without a PIN
    muted: bool = False
    large_print: bool = False
    turn_seconds: int | None = None  # in place of the room's; 0 for no clock
    pin_hash: str | None = None
    wrong_pins: int = 0  # in a row
    pin_tried_ms: int = 0
    # Snapshot format 2 made a new member of a browser that left and sat again under another name.
    # Records of that time name the person by these ids too.
    earlier_ids: tuple[str, ...] = ()

    @property
    def in_room(self) -> bool:
        return self.presence != "left" and self.presence != "removed"

    @property
    def is_person_here(self) -> bool:
        return self.presence == "here" and not self.bot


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
    figures: dict[int, Figures] = {}  # by seat, soon after its end in a match ranked by skill
    watched: dict[str, str] = {}  # whose hand each watcher has been shown
    predictions: dict[str, Side] = {}  # the audience's calls, by member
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
    table: int | None = None  # set where the host is told of what happened at another table


class SeatRequest(Struct, frozen=True, omit_defaults=True):
    """A browser that asks to become a member whom the room knows already."""

    id: str
    member: str
    guest: str
    asked_ms: int = 0
    approved: bool = False
    owner_away: bool = False  # so that the owner's coming back can be told from never leaving
    reopens: bool = False  # from the server's own command line: nobody in the room can refuse it


class SharedHand(Struct, frozen=True, omit_defaults=True):
    """A member who has asked to see a player's hand."""

    watcher: str
    player: str
    table: int  # where the player sat then
    allowed: bool = False


class Countdown(Struct, frozen=True):
    awaited: Awaited
    ends_ms: int


class LastDeal(Struct, frozen=True):
    """The deal that has been called as a table's last in a stage of a timed match."""

    number: int
    time_up_ms: int | None = None  # when bots took over every seat, to play it out


class Table(Struct, omit_defaults=True, tag_field="kind"):
    """All that a move, a cut, `ready` or a deal changes, so that they store and send no more.

    A table is a `DealtTable` or a `RealTable`.
    """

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
    notices: tuple[Notice, ...] = ()

    @property
    def step(self) -> str:
        return f"{self.step_prefix}.{self.turn}"

    @property
    def round(self) -> Round | None:
        """The latest round that the server dealt here."""
        return None

    @property
    def live_round(self) -> Round | None:
        """The round in play, if any."""
        return self.round if self.round is not None and self.round.points is None else None

    @property
    def in_play(self) -> bool:
        return self.round is not None and self.round.points is None

    @property
    def last_deal(self) -> LastDeal | None:
        return None

    @property
    def time_is_up(self) -> bool:
        """Whether bots are playing out the round, so that a timed match can go on or end."""
        return self.last_deal is not None and self.last_deal.time_up_ms is not None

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


class DealtTable(Table, tag="dealt"):
    """The server shuffles, deals and scores here."""

    round: Round | None = None
    deadline: int | None = None  # of the turn
    predictions_until: int | None = None  # calls stay open this long at least; None until they open
    countdown: Countdown | None = None  # of any other wait that time ends
    last_deal: LastDeal | None = None
    ready: tuple[str, ...] = ()
    cuts: dict[str, str] = {}  # for the next deal, by member
    refusals: tuple[SharedHand, ...] = ()  # to share a hand, since the last deal
    carried: Carried = {}
    carried_members: dict[str, str] = {}  # who held each seat that the game carries


class Entry(Struct, frozen=True, omit_defaults=True):
    """A round with real cards that can still be taken back."""

    record: RealRound
    author: str | None = None  # a member's id
    rotated: tuple[str, str] | None = None  # who gave up a seat after it, and who got that seat


class RealTable(Table, tag="real"):
    """People play with a real deck here, and tell the server each round's points."""

    entries: tuple[Entry, ...] = ()  # the latest last
    undone: RealRound | None = None  # the round just taken back, so that it can be entered again
    rounds: int = 0  # that count this evening


class Draw(Struct, frozen=True, omit_defaults=True):
    """The lot that decided among those who were level for a final's last seats."""

    through: tuple[str, ...]
    out: tuple[str, ...]


class MatchClock(Struct, frozen=True):
    """The times of a timed match, on the server's clock."""

    ends_ms: int
    stage_ends_ms: int = 0
    stage_ms: int = 0  # the stage's whole length
    paused_ms: int | None = None  # when the present pause began


class Match(Struct, frozen=True, omit_defaults=True, dict=True):
    number: int
    plan: Plan
    began_ms: int
    lots: bytes = b""  # a secret, from which each person's lot for a tie follows
    stage: int = 0  # in a break, the one that has just ended
    tally: MatchTally = field(default_factory=MatchTally)
    seatings: tuple[tuple[tuple[str, ...], ...], ...] = ()  # by stage; in a break, the next one too
    table_size: int = 0  # with the bots
    draw: Draw | None = None
    clock: MatchClock | None = None

    @cached_property
    def standings(self) -> list[Standing]:
        """The standings before any removal counts. They are kept, as many views ask for them."""
        return self.tally.standings(self.plan)


class Unjudged(Struct, frozen=True):
    """An ended round of a match that is ranked by skill, whose record has no figures yet."""

    table: int
    number: int
    ended_ms: int
    match: int
    stage: int

    @classmethod
    def of(cls, record: Record) -> "Unjudged":
        return cls(record.table, record.number, record.ended, record.match or 0, record.stage or 0)


class FreePlay(Struct, frozen=True, tag="free", tag_field="kind"):
    """Each table deals when its players are ready."""


class MatchWaits(Struct, frozen=True, tag="match_waits", tag_field="kind"):
    """The host has asked for a match, which begins when the rounds in play have ended."""

    plan: Plan
    clock: MatchClock | None = None


class Stage(Struct, frozen=True, tag="stage", tag_field="kind"):
    """The room's match is being played."""


class Break(Struct, frozen=True, tag="break", tag_field="kind"):
    """The room's match is between two stages."""

    began_ms: int
    seated: bool = False  # people have moved to the tables of the next stage


class Podium(Struct, frozen=True, tag="podium", tag_field="kind"):
    """No table deals, and screens show the winners once the last results have been read."""

    of_match: bool = False
    shown: bool = True


Mode = FreePlay | MatchWaits | Stage | Break | Podium


class Room(Struct, omit_defaults=True):
    code: str
    settings: Settings
    host: str
    opener: str
    founder: str  # the member whom a link from `paizhuo host` gives to a browser that is new here
    host_acted_ms: int  # other than by playing
    version: int = 0
    title: str = ""
    members: tuple[Member, ...] = ()  # with those who left or were removed
    tables: dict[int, Table] = {}  # the open ones, by rising number
    mode: Mode = FreePlay()
    match: Match | None = None  # this evening's latest; it is over unless `mode` says otherwise
    unjudged: tuple[Unjudged, ...] = ()
    unsettled: tuple[MatchRecord, ...] = ()  # the ended matches that those rounds belong to
    closed_deals: dict[int, int] = {}  # how far each closed table had counted
    rounds_ended: int = 0  # at all tables, ever
    serial: int = 0  # numbers requests and notices
    members_joined: int = 0
    matches_begun: int = 0
    last_record_ms: int = 0  # the time of the latest record or adjustment
    last_scored_ms: int = 0  # the same, not counting void rounds
    paused: bool = False
    locked: bool = False
    featured: int | None = None  # the table to which the host has pinned the TV
    host_absent: bool = False  # for so long that any member may take the role
    # What has waited for the host so long that any member may take the role: tables' numbers, and
    # 0 for the room.
    overdue: frozenset[int] = frozenset()
    claimed_from: tuple[str, ...] = ()  # hosts who lost the role to a claim, the earliest first
    # Set when a stand-in host gives the opener's seat to a new browser. Only this, the opener's
    # earlier browser, may then delete the room.
    opener_browser: str | None = None
    reopenings: int = 0  # a link from the command line names this count, and so works once
    requests: tuple[SeatRequest, ...] = ()
    shared_hands: tuple[SharedHand, ...] = ()
    practice: bool = False
    notices: tuple[Notice, ...] = ()

    @property
    def first_table(self) -> Table:
        """Table 1, which is always open."""
        return self.tables[FIRST_TABLE]

    @property
    def dealt_tables(self) -> list[DealtTable]:
        return [table for table in self.tables.values() if isinstance(table, DealtTable)]

    @property
    def in_play(self) -> bool:
        """Whether any table is in a round."""
        return any(table.in_play for table in self.tables.values())

    @property
    def last_progress_ms(self) -> int:
        """When play last went on at any table."""
        return max(table.last_progress_ms for table in self.tables.values())

    @property
    def running_match(self) -> Match | None:
        return self.match if isinstance(self.mode, Stage | Break) else None

    @property
    def match_is_on(self) -> bool:
        """Whether a match is being played, or waits to begin."""
        return isinstance(self.mode, MatchWaits | Stage | Break)

    def match_of_round(self, table: Table) -> Match | None:
        """The running match, if the table's round was dealt in it."""
        match = self.running_match
        return match if match and table.round and table.round.match == match.number else None

    def match_runs_at(self, table: Table) -> bool:
        """Whether the match, and not the queue or the host, decides who sits there."""
        return self.running_match is not None and isinstance(table, DealtTable)

    @property
    def removed(self) -> set[str]:
        """The ids of those who keep their points, but take no place in any ranking."""
        gone = (member for member in self.members if member.presence == "removed")
        return {each for member in gone for each in (member.id, *member.earlier_ids)}

    def known_as(self, guest: str | None) -> Member | None:
        """The member whose browser this is, even one who left or was removed."""
        if guest is not None:
            for member in self.members:
                if member.guest == guest:
                    return member
        return None

    def member_for(self, guest: str | None) -> Member | None:
        """The member whose browser this is, if they are in the room."""
        member = self.known_as(guest)
        return member if member is not None and member.in_room else None

    def shuts_out(self, guest: str | None) -> bool:
        member = self.known_as(guest)
        return member is not None and member.presence == "removed"

    def member_by_id(self, member_id: str) -> Member | None:
        """Any member, even one who left or was removed."""
        for member in self.members:
            if member.id == member_id or member_id in member.earlier_ids:
                return member
        return None

    def table_of(self, member_id: str) -> Table | None:
        """Where the member sits or queues."""
        for table in self.tables.values():
            if member_id in table.seats or member_id in table.queue:
                return table
        return None

    def places(self) -> dict[str, Table]:
        """`table_of` for everyone who sits or queues, by member."""
        return {one: at for at in self.tables.values() for one in (*at.seats, *at.queue)}

    def free_places(self) -> int:
        """How many more people may sit or queue in the room."""
        places = self.places()
        return max(MAX_PLAYERS - sum(not one.bot and one.id in places for one in self.members), 0)

    def seated_at(self, table: Table) -> list[Member]:
        """Those who have a seat there, in the order in which they joined the room."""
        seats = table.seats
        return [member for member in self.members if member.id in seats]

    def shared_part(self) -> "Room":
        """All of the room that is no single table's. A move leaves it as it is."""
        return replace(self, version=0, tables={})
