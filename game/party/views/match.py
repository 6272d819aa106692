"""What views and room.json say of a match."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import asdict

from game.match.plan import Scoring, Seating
from game.party.matches import reseating, running
from game.party.state import Break, Draw, Match, MatchWaits, Member, Podium, Room, Stage, Table
from game.party.tables import waits
from game.records.format import Standing

State = Literal["waiting", "playing", "break", "over"]
_STATES: dict[type, State] = {MatchWaits: "waiting", Stage: "playing", Break: "break"}


class MatchOutline(Struct, frozen=True):
    """What room.json's `match` and `table.match` both have."""

    number: int
    state: State
    stage: int
    stages: int
    deals: int | None
    minutes: int | None
    ends_at: int | None
    paused_at: int | None  # a timed match's countdown stands still from then
    seating: Seating
    scoring: Scoring
    final: bool
    on_podium: bool
    draw: Draw | None


class NextSeating(Struct, frozen=True):
    table: int
    members: tuple[str, ...]


class TableProgress(Struct, frozen=True):
    number: int
    played: int
    playing: bool
    last_deal: bool


class RoomMatch(MatchOutline, frozen=True):
    """`match` in room.json."""

    standings: list[Standing]
    next_at: int | None
    next_seating: list[NextSeating]
    tables: list[TableProgress]


class TableMatch(MatchOutline, frozen=True):
    """`table.match`."""

    played: int
    last_deal: bool
    next_at: int | None


class NextTable(Struct, frozen=True):
    table: int
    others: list[str] = field(name="with")  # their names
    bots: int


class OwnStanding(Struct, frozen=True):
    """`you.match`."""

    place: int | None
    of: int
    points: int | float
    average: float | None  # where it ranks the match, `behind` is by the deal too
    ahead: int | None
    behind: int | float | None
    next: NextTable | None


def room_match(room: Room) -> RoomMatch | None:
    if (match := _shown_match(room)) is None:
        return None
    coming = _coming_tables(room)
    return RoomMatch(
        **asdict(_outline(room, match)),
        standings=running.standings(room) if match is room.match else [],
        next_at=running.break_ends_at(room),
        next_seating=[NextSeating(number, people) for number, people in coming.items()],
        tables=[
            TableProgress(
                number=table.number,
                played=match.tally.deals_played(match.stage, table.number),
                playing=running.is_playing(room, table),
                last_deal=table.last_deal is not None,
            )
            for table in room.dealt_tables
            if isinstance(room.mode, Stage | MatchWaits)
        ],
    )


def table_match(room: Room, table: Table) -> TableMatch | None:
    if (match := _shown_match(room)) is None:
        return None
    wait = waits.wait_at(room, table)
    return TableMatch(
        **asdict(_outline(room, match)),
        played=match.tally.deals_played(match.stage, table.number),
        last_deal=table.last_deal is not None,
        next_at=wait.until if wait.awaited == "break" else running.break_ends_at(room),
    )


def own_standing(room: Room, member: Member | None) -> OwnStanding | None:
    """Where a member stands in the match, or None if they were not entered in one."""
    match = _shown_match(room)
    if match is None or member is None or member.id not in match.tally.entrants:
        return None
    standings = running.standings(room)
    own = next(line for line in standings if line.member == member.id)
    placed = [line for line in standings if line.place]
    ahead = next((one for one in reversed(placed) if (one.place or 0) < (own.place or 0)), None)
    behind: int | float | None = None
    if ahead and ahead.final is not None and own.final is not None:
        behind = round(ahead.final - own.final, 1)
    elif ahead and ahead.final is None:  # no number of points catches up with a finalist
        behind = round(ahead.points - own.points, 1)
        if ahead.average is not None and own.average is not None:
            behind = round(ahead.average - own.average, 2)
    return OwnStanding(
        place=own.place,
        of=len(placed),
        points=own.points,
        average=own.average,
        ahead=ahead.place if ahead else None,
        behind=behind,
        next=_next_table(room, match, member),
    )


def _shown_match(room: Room) -> Match | None:
    """A match that waits to begin is shown in place of the last, as one with nobody in it yet."""
    if isinstance(room.mode, MatchWaits):
        return Match(room.matches_begun + 1, room.mode.plan, began_ms=0, clock=room.mode.clock)
    return room.match


def _outline(room: Room, match: Match) -> MatchOutline:
    return MatchOutline(
        number=match.number,
        state=_STATES.get(type(room.mode), "over"),
        stage=match.stage,
        stages=match.plan.stages,
        deals=match.plan.deals,
        minutes=match.plan.minutes,
        ends_at=match.clock.ends_ms if match.clock else None,
        paused_at=match.clock.paused_ms if match.clock else None,
        seating=match.plan.seating,
        scoring=match.plan.scoring,
        final=match.plan.final,
        on_podium=isinstance(room.mode, Podium) and room.mode.of_match,
        draw=match.draw,
    )


def _coming_tables(room: Room) -> dict[int, tuple[str, ...]]:
    """The next stage's tables during a break. It is empty while they are being drawn again."""
    is_drawn = isinstance(room.mode, Break) and not reseating.seating_is_outdated(room)
    return reseating.coming_tables(room) if is_drawn else {}


def _next_table(room: Room, match: Match, member: Member) -> NextTable | None:
    for number, people in _coming_tables(room).items():
        if member.id in people:
            others = [match.tally.entrants[one].name for one in people if one != member.id]
            return NextTable(number, others, bots=match.table_size - len(people))
    return None
