"""All that is public of the whole room: the body of room.json. It never holds a card."""

from msgspec import Struct

from game.options import RuleValues
from game.party.state import Room, Table
from game.party.views.match import RoomMatch, room_match
from game.party.views.members import PersonView, RoomMember, person_view, room_member


class TableLine(Struct, frozen=True):
    """An entry of room.json's `tables`."""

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


class RoomView(Struct, frozen=True):
    version: int
    title: str
    host: str
    opener: str
    last_played: int | None
    match: RoomMatch | None
    tables: list[TableLine]
    members: list[RoomMember]
    former: list[PersonView]


def room_view(room: Room) -> RoomView:
    places = {one: table for table in room.tables.values() for one in (*table.seats, *table.queue)}
    return RoomView(
        version=room.version,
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
        step=table.step,
        round=table.deals,
        seats=table.seat_count,
        fewest=table.player_counts[0],
        queue=table.queue,
    )
