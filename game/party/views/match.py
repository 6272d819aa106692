"""What views and room.json say of a match."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import asdict

from game.match.plan import Scoring, Seating
from game.party import matches
from game.party.state import Match, Member, Room, Table
from game.records.format import Standing


class MatchOutline(Struct, frozen=True):
    """What room.json's `match` and `table.match` both have."""

    number: int
    state: Literal["playing", "break", "over"]
    stage: int
    stages: int
    deals: int
    seating: Seating
    scoring: Scoring
    final: bool
    on_podium: bool


class NextSeating(Struct, frozen=True):
    table: int
    members: tuple[str, ...]


class TableProgress(Struct, frozen=True):
    number: int
    played: int
    playing: bool


class RoomMatch(MatchOutline, frozen=True):
    """`match` in room.json."""

    standings: list[Standing]
    next_at: int | None
    next_seating: list[NextSeating]
    tables: list[TableProgress]


class TableMatch(MatchOutline, frozen=True):
    """`table.match`."""

    played: int
    next_at: int | None


class NextTable(Struct, frozen=True):
    table: int
    others: list[str] = field(name="with")  # their names
    bots: int


class OwnStanding(Struct, frozen=True):
    """`you.match`."""

    place: int
    of: int
    points: int
    ahead: int | None
    behind: int | None
    next: NextTable | None


def room_match(room: Room) -> RoomMatch | None:
    if (match := room.match) is None:
        return None
    in_break = match.state == "break"
    coming = matches.coming_tables(room) if in_break else {}
    return RoomMatch(
        **asdict(_outline(match)),
        standings=match.standings,
        next_at=matches.break_ends_at(room, room.first_table) if in_break else None,
        next_seating=[NextSeating(number, people) for number, people in coming.items()],
        tables=[
            TableProgress(
                number=table.number,
                played=match.tally.deals_played(match.stage, table.number),
                playing=matches.is_playing(room, table),
            )
            for table in matches.match_tables(room)
            if match.state == "playing"
        ],
    )


def table_match(room: Room, table: Table) -> TableMatch | None:
    if (match := room.match) is None:
        return None
    return TableMatch(
        **asdict(_outline(match)),
        played=match.tally.deals_played(match.stage, table.number),
        next_at=matches.break_ends_at(room, table),
    )


def own_standing(room: Room, member: Member | None) -> OwnStanding | None:
    """Where a member stands in the match, or None if they were not entered in one."""
    match = room.match
    if match is None or member is None or member.id not in match.tally.entrants:
        return None
    standings = match.standings
    own = next(line for line in standings if line.member == member.id)
    ahead = next((line for line in reversed(standings) if line.place < own.place), None)
    behind = None
    if ahead and ahead.final is not None and own.final is not None:
        behind = ahead.final - own.final
    elif ahead and ahead.final is None:  # no number of points catches up with a finalist
        behind = ahead.points - own.points
    return OwnStanding(
        place=own.place,
        of=len(standings),
        points=own.points,
        ahead=ahead.place if ahead else None,
        behind=behind,
        next=_next_table(room, match, member),
    )


def _outline(match: Match) -> MatchOutline:
    return MatchOutline(
        number=match.number,
        state=match.state,
        stage=match.stage,
        stages=match.plan.stages,
        deals=match.plan.deals,
        seating=match.plan.seating,
        scoring=match.plan.scoring,
        final=match.plan.final,
        on_podium=match.on_podium,
    )


def _next_table(room: Room, match: Match, member: Member) -> NextTable | None:
    if match.state == "break":
        for number, people in matches.coming_tables(room).items():
            if member.id in people:
                others = [match.tally.entrants[one].name for one in people if one != member.id]
                return NextTable(number, others, bots=match.table_size - len(people))
    return None
