"""What views and room.json say of a person or a bot."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from game.interface import Level
from game.party.state import Member, Room, Table


class PersonView(Struct, frozen=True):
    """What every list of people has. A field is left out where it is as for most people."""

    id: str
    name: str
    score: int
    wins: int
    avatar: int
    level: Level | UnsetType
    no_phone: bool | UnsetType
    has_pin: bool | UnsetType
    muted: bool | UnsetType
    turn_seconds: int | UnsetType


class TableMember(PersonView, frozen=True):
    """An entry of `table.members`."""

    seat: int | None
    voids: int
    bot: bool
    auto: bool
    timeouts: int
    ready: bool
    watchers: list[str]


class RoomMember(PersonView, frozen=True):
    """An entry of room.json's `members`."""

    bot: bool
    table: int | None
    seat: int | None
    voids: int
    auto: bool
    absent: bool


def person_view(member: Member) -> PersonView:
    return PersonView(
        id=member.id,
        name=member.name,
        score=member.score,
        wins=member.wins,
        avatar=member.avatar,
        level=member.level if member.bot else UNSET,
        no_phone=(member.guest is None and not member.bot) or UNSET,
        has_pin=member.has_pin or UNSET,
        muted=member.muted or UNSET,
        turn_seconds=UNSET if member.turn_seconds is None else member.turn_seconds,
    )


def table_member(room: Room, table: Table, member: Member) -> TableMember:
    return TableMember(
        **asdict(person_view(member)),
        seat=table.seats.get(member.id),
        voids=member.voids,
        bot=member.bot,
        auto=member.auto,
        timeouts=member.timeouts,
        ready=member.id in table.ready,
        watchers=[one.watcher for one in room.watches if one.allowed and one.player == member.id],
    )


def room_member(member: Member, table: Table | None) -> RoomMember:
    """`table` is where the member sits or queues."""
    return RoomMember(
        **asdict(person_view(member)),
        bot=member.bot,
        table=table.number if table else None,
        seat=table.seats.get(member.id) if table else None,
        voids=member.voids,
        auto=member.auto,
        absent=member.absent,
    )
