"""All that is public of the whole room: the roster, and room.json. It never holds a card."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.options import RuleValues
from game.party.commands.base import Sender
from game.party.commands.dealing import Deal
from game.party.commands.tables import AddBot
from game.party.people.membership import holds_name, is_spare_bot
from game.party.state import RealTable, Room, Table
from game.party.views.match import RoomMatch, room_match
from game.party.views.members import (
    PersonView,
    RoomMember,
    Scorer,
    former_members,
    person_view,
    room_member,
    scorer,
)
from game.scores import places_by_score


class TableLine(Struct, frozen=True):
    """An entry of the roster's `tables`."""

    number: int
    game: str
    rules: RuleValues
    measures_skill: bool  # whether a match of this game and these rules may be ranked by skill
    real_cards: bool
    phase: str
    step: str
    round: int
    seats: int
    fewest: int
    queue: tuple[str, ...]
    host_actions: list[str]  # which of `deal` and `add_bot` the host could send to this table now


class Caller(Struct, frozen=True):
    """An entry of the roster's `audience`: someone who has called a winner this evening."""

    member: str
    name: str
    right: int
    made: int


class RosterView(Struct, frozen=True):
    """Everyone in the room, and every table. It leaves out all that changes with each move."""

    title: str
    host: str
    opener: str
    last_played: int | None
    match: RoomMatch | None
    tables: list[TableLine]
    featured: int | None
    audience: list[Caller]
    members: list[RoomMember]
    former: list[Scorer]
    # The others who left or were removed, if they have anything to come back to.
    remembered: list[PersonView]


class RoomView(RosterView, frozen=True):
    """The roster, with the room's version and each table's present step."""

    version: int


def room_view(room: Room) -> RoomView:
    roster = roster_view(room)
    lines = [replace(line, step=room.tables[line.number].step) for line in roster.tables]
    return RoomView(**asdict(replace(roster, tables=lines)), version=room.version)


def roster_view(room: Room) -> RosterView:
    ranking = places_by_score({one.id: one for one in room.members}, room.removed)
    former = former_members(room)
    tables = room.places()
    return RosterView(
        title=room.title,
        host=room.host,
        opener=room.opener,
        last_played=_last_played(room),
        match=room_match(room),
        tables=[_table_line(room, table) for table in room.tables.values()],
        featured=room.featured,
        audience=_audience(room),
        members=[
            room_member(one, ranking[one.id], tables.get(one.id))
            for one in room.members
            if one.in_room
        ],
        former=[scorer(one, ranking[one.id]) for one in former],
        remembered=[
            person_view(one)
            for one in room.members
            if not one.in_room
            and one not in former
            and (holds_name(one) or one.presence == "removed")
            and not is_spare_bot(one)
        ],
    )


def _audience(room: Room) -> list[Caller]:
    """The most right calls come first, and among equals the fewest wrong ones."""
    callers = (one for one in room.members if one.predicted and one.presence != "removed")
    lines = (Caller(one.id, one.name, one.predicted_right, one.predicted) for one in callers)
    return sorted(lines, key=lambda line: (-line.right, line.made))


def _last_played(room: Room) -> int | None:
    """When the scores last changed, or None while this evening's scoreboard is empty."""
    scored = any(member.has_scored for member in room.members)
    return room.last_scored_ms if scored else None


def _table_line(room: Room, table: Table) -> TableLine:
    host = Sender(room, table, None, room.member_by_id(room.host))
    return TableLine(
        number=table.number,
        game=table.game,
        rules=table.rules,
        measures_skill=table.rulebook.measures_skill(table.rules),
        real_cards=isinstance(table, RealTable),
        phase=table.phase,
        # A round's first step stands for all of them, since `void` accepts it until the round ends.
        step=f"{table.step_prefix}.1" if table.in_play else table.step,
        round=table.deals,
        seats=table.seat_count,
        fewest=table.player_counts[0],
        queue=table.queue,
        host_actions=[command.type for command in (Deal, AddBot) if not command.why_not(host)],
    )
