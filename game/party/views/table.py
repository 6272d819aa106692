"""`table`: what everyone sees of one table, the same for all."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from game.options import RuleValue, RuleValues
from game.party.draft import KEPT_NOTICES
from game.party.seating import next_to_yield
from game.party.state import Notice, Room, SeatRequest, Settings, Table
from game.party.views.match import TableMatch, table_match
from game.party.views.members import PersonView, TableMember, person_view, table_member
from game.party.views.round import RoundView, round_with_play, round_without_play
from game.party.views.viewer import listed_at
from game.records.format import RealRound
from game.shuffle import commitment_to


class RequestView(Struct, frozen=True):
    """A browser's open request to become a member."""

    id: str
    member: str
    name: str | None
    approved: bool


class NoticeView(Struct, frozen=True):
    id: int
    type: str
    at: int
    by: str | UnsetType
    name: str | UnsetType
    value: RuleValue | RuleValues | UnsetType  # the protocol says which for each `type`


class NextDeal(Struct, frozen=True):
    number: int
    commitment: str
    yields: str | None


class TableView(Struct, frozen=True):
    code: str
    title: str
    number: int
    tables: int
    practice: bool
    real_cards: bool
    scored: RealRound | None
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
    claimable: bool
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
    yielder = next_to_yield(room, table) if table.queue else None
    listed = listed_at(room, table)
    notices = sorted((*room.notices, *table.notices), key=lambda notice: notice.id)
    return TableView(
        code=room.code,
        title=room.title,
        number=table.number,
        tables=len(room.tables),
        practice=room.practice,
        real_cards=table.real_cards,
        scored=table.scored[-1] if table.scored else None,
        match=table_match(room, table),
        game=table.game,
        rules=table.rules,
        settings=room.settings,
        host=room.host,
        opener=room.opener,
        seats=table.seat_count,
        paused=room.paused,
        locked=room.locked,
        podium=room.podium,
        claimable=room.claimable is not None,
        claimed_from=room.claimed_from[0] if room.claimed_from else None,
        members=[table_member(room, table, one) for one in room.members if one.id in listed],
        former=[person_view(one) for one in room.former if one.id in listed],
        queue=table.queue,
        waiting=sum(len(each.queue) for each in room.tables.values()),
        requests=[_request_view(room, request) for request in room.requests],
        notices=[_notice_view(notice) for notice in notices[-KEPT_NOTICES:]],
        next=NextDeal(
            number=table.deals + 1,
            commitment=commitment_to(table.next_secret),
            yields=yielder.id if yielder else None,
        ),
        phase="",
        step="",
        round=round_without_play(table.round) if table.round else None,
    )


def table_with_play(view: TableView, table: Table) -> TableView:
    """Completes what `table_without_play` gave. It runs at every move."""
    round_ = view.round and table.round and round_with_play(view.round, table, table.round)
    return replace(view, phase=table.phase, step=table.step, round=round_)


def _request_view(room: Room, request: SeatRequest) -> RequestView:
    owner = room.on_scoreboard(request.member)
    return RequestView(request.id, request.member, owner.name if owner else None, request.approved)


def _notice_view(notice: Notice) -> NoticeView:
    return NoticeView(
        id=notice.id,
        type=notice.type,
        at=notice.at,
        by=UNSET if notice.by is None else notice.by,
        name=UNSET if notice.name is None else notice.name,
        value=UNSET if notice.value is None else notice.value,
    )
