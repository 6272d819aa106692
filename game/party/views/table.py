"""`table`: what everyone sees of one table, the same for all."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from game.options import RuleValue, RuleValues
from game.party.draft import KEPT_NOTICES, named_member
from game.party.people import host_role
from game.party.state import (
    Awaited,
    DealtTable,
    Notice,
    Podium,
    Presence,
    RealTable,
    Room,
    SeatRequest,
    Settings,
    Table,
)
from game.party.tables import seating, waits
from game.party.views.match import TableMatch, table_match
from game.party.views.members import (
    PersonView,
    TableMember,
    former_members,
    person_view,
    table_member,
)
from game.party.views.round import RoundView, round_with_play, round_without_play
from game.party.views.viewer import listed_at
from game.records.format import RealRound
from game.shuffle import commitment_to


class RequestView(Struct, frozen=True):
    """A browser's open request to become a member."""

    id: str
    member: str
    name: str
    presence: Presence  # of that member
    approved: bool


class NoticeView(Struct, frozen=True):
    id: int
    type: str
    at: int
    by: str | UnsetType
    name: str | UnsetType
    value: RuleValue | RuleValues | UnsetType  # the protocol says which for each `type`
    table: int | UnsetType


class NextDeal(Struct, frozen=True):
    number: int
    commitment: str
    yields: str | None
    entering: list[str]  # those in the queue who will be dealt in, as far as can be told
    leaving: list[str]


class WaitView(Struct, frozen=True):
    """What the table waits for, unless that is a move, of which `round` tells."""

    awaited: Awaited
    whom: tuple[str, ...]
    until: int | None


class TableView(Struct, frozen=True):
    code: str
    title: str
    number: int
    tables: int
    practice: bool
    real_cards: bool
    scored: RealRound | None
    undone: RealRound | None
    wait: WaitView | None
    match: TableMatch | None
    game: str
    rules: RuleValues
    settings: Settings
    host: str
    opener: str
    seats: int
    paused: bool
    locked: bool
    podium: bool
    podium_shown: bool
    claimable: bool
    waits_for_host: bool
    claimed_from: str | None
    members: list[TableMember]
    former: list[PersonView]
    queue: tuple[str, ...]
    waiting: int
    requests: list[RequestView]
    notices: list[NoticeView]
    next: NextDeal
    phase: str
    step: str
    round: RoundView | None


def table_without_play(room: Room, table: Table) -> TableView:
    """The fields that a move leaves as they are, which are kept from one version to the next.

    A field that depends on whose turn it is, or on the deadline, belongs in `table_with_play`.
    """
    real, wait = table if isinstance(table, RealTable) else None, waits.wait_at(room, table)
    listed = listed_at(room, table)
    notices = sorted((*room.notices, *table.notices), key=lambda notice: notice.id)
    return TableView(
        code=room.code,
        title=room.title,
        number=table.number,
        tables=len(room.tables),
        practice=room.practice,
        real_cards=real is not None,
        scored=real.entries[-1].record if real and real.entries else None,
        undone=real.undone if real else None,
        wait=None if wait.awaited == "move" else WaitView(wait.awaited, wait.whom, wait.until),
        match=table_match(room, table),
        game=table.game,
        rules=table.rules,
        settings=room.settings,
        host=room.host,
        opener=room.opener,
        seats=table.seat_count,
        paused=room.paused,
        locked=room.locked,
        podium=isinstance(room.mode, Podium),
        podium_shown=isinstance(room.mode, Podium) and room.mode.shown,
        claimable=host_role.is_claimable(room),
        waits_for_host=host_role.is_kept_waiting(room, table),
        claimed_from=room.claimed_from[0] if room.claimed_from else None,
        members=[
            table_member(room, table, member)
            for member in room.members
            if member.in_room and member.id in listed
        ],
        former=[person_view(member) for member in former_members(room) if member.id in listed],
        queue=table.queue,
        waiting=sum(len(each.queue) for each in room.tables.values()),
        requests=[_request_view(room, request) for request in room.requests],
        notices=[_notice_view(notice) for notice in notices[-KEPT_NOTICES:]],
        next=_next_deal(room, table),
        phase="",
        step="",
        round=round_without_play(table.round) if table.round else None,
    )


def table_with_play(view: TableView, table: Table) -> TableView:
    """Completes what `table_without_play` gave. It runs at every move."""
    round_ = None
    if view.round and isinstance(table, DealtTable) and table.round:
        round_ = round_with_play(view.round, table, table.round)
    return replace(view, phase=table.phase, step=table.step, round=round_)


def _next_deal(room: Room, table: Table) -> NextDeal:
    givers, entering = [], []
    if table.queue and not room.match_runs_at(table):
        givers = seating.givers_at_next_deal(room, table)
        entering = seating.waiting_at(room, table)
    freed = table.seat_count - len(table.seats)  # by those who have stood up in this round
    # Who loses is not known until the round ends, but someone will, and gives up a seat.
    loser_to_come = room.settings.rotation == "loser" and table.in_play
    entering = entering[: freed + len(givers) + loser_to_come]
    return NextDeal(
        number=table.deals + 1,
        commitment=commitment_to(table.next_secret),
        yields=givers[0].id if givers else None,
        entering=[member.id for member in entering],
        leaving=[member.id for member in givers[: max(len(entering) - freed, 0)]],
    )


def _request_view(room: Room, request: SeatRequest) -> RequestView:
    owner = named_member(room, request.member, or_former=True)
    return RequestView(request.id, request.member, owner.name, owner.presence, request.approved)


def _notice_view(notice: Notice) -> NoticeView:
    return NoticeView(
        id=notice.id,
        type=notice.type,
        at=notice.at,
        by=UNSET if notice.by is None else notice.by,
        name=UNSET if notice.name is None else notice.name,
        value=UNSET if notice.value is None else notice.value,
        table=UNSET if notice.table is None else notice.table,
    )
