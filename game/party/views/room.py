"""All that is public of the whole room: the roster, and room.json. It never holds a card."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.options import RuleValues
from game.party.state import Room, Table
from game.party.views.match import RoomMatch, room_match
from game.party.views.members import PersonView, RoomMember, person_view, room_member


class TableLine(Struct, frozen=True):
    """An entry of the roster's `tables`."""

    number: int
    game: str
    rules: RuleValues
    real_cards: bool
    phase: str
    step: str
    round: int
    seats: int
    fewest: int
    queue: tuple[str, ...]


class RosterView(Struct, frozen=True):
    """Everyone in the room, and every table. It leaves out all that changes with each move."""

    title: str
    host: str
    opener: str
    last_played: int | None
    match: RoomMatch | None
    tables: list[TableLine]
    members: list[RoomMember]
    former: list[PersonView]


class RoomView(RosterView, frozen=True):
    """The roster, with the room's version and each table's present step."""

    version: int


def room_view(room: Room) -> RoomView:
    roster = roster_view(room)
    lines = [replace(line, step=room.tables[line.number].step) for line in roster.tables]
    return RoomView(**asdict(replace(roster, tables=lines)), version=room.version)


def roster_view(room: Room) -> RosterView:
    places = {one: table for table in room.tables.values() for one in (*table.seats, *table.queue)}
    return RosterView(
        title=room.title,
        host=room.host,
        opener=room.opener,
        last_played=_last_played(room),
        match=room_match(room),
        tables=[_table_line(table) for table in room.tables.values()],
        members=[room_member(member, places.get(member.id)) for member in room.members],
        former=[person_view(member) for member in room.former],
    )


def _last_played(room: Room) -> int | None:
    """When the scores last changed, or None while this evening's scoreboard is empty."""
    scored = any(member.score or member.wins for member in (*room.members, *room.former))
    return room.last_record_ms if scored else None


def _table_line(table: Table) -> TableLine:
    return TableLine(
        number=table.number,
        game=table.game,
        rules=table.rules,
        real_cards=table.real_cards,
        phase=table.phase,
        # A round's first step stands for all of them, since `void` accepts it until the round ends.
        step=f"{table.step_prefix}.1" if table.in_play else table.step,
        round=table.deals,
        seats=table.seat_count,
        fewest=table.player_counts[0],
        queue=table.queue,
    )
