"""What views and room.json say of a person or a bot."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from game.interface import Level
from game.party.state import DealtTable, Member, Presence, Room, Table


class PersonView(Struct, frozen=True):
    """What every list of people has. A field is left out where it is as for most people."""

    id: str
    name: str
    presence: Presence
    score: int
    wins: int
    avatar: int
    level: Level | UnsetType
    no_phone: bool | UnsetType
    has_pin: bool | UnsetType
    muted: bool | UnsetType
    large_print: bool | UnsetType
    turn_seconds: int | UnsetType


class TableMember(PersonView, frozen=True):
    """An entry of `table.members`."""

    table: int | None  # where they sit or queue, which may be another table by now
    seat: int | None
    voids: int
    bot: bool
    auto: bool
    timeouts: int
    ready: bool
    watchers: list[str]


class Scorer(PersonView, frozen=True):
    """Someone on the evening's scoreboard, whether or not they are still in the room."""

    bot: bool
    place: int | None


class RoomMember(Scorer, frozen=True):
    """An entry of room.json's `members`."""

    table: int | None
    seat: int | None
    voids: int
    auto: bool
    absent: bool
    wants_seat: bool | UnsetType  # they are here, and have lost their place without choosing to


def person_view(member: Member) -> PersonView:
    return PersonView(
        id=member.id,
        name=member.name,
        presence=member.presence,
        score=member.score,
        wins=member.wins,
        avatar=member.avatar,
        level=member.level if member.bot else UNSET,
        no_phone=member.presence == "no_phone" or UNSET,
        has_pin=member.pin_hash is not None or UNSET,
        muted=member.muted or UNSET,
        large_print=member.large_print or UNSET,
        turn_seconds=UNSET if member.turn_seconds is None else member.turn_seconds,
    )


def table_member(room: Room, table: Table, member: Member) -> TableMember:
    place = table if table.has_place_for(member.id) else room.table_of(member.id)
    return TableMember(
        **asdict(person_view(member)),
        table=place.number if place else None,
        seat=table.seats.get(member.id),
        voids=member.voids,
        bot=member.bot,
        auto=member.auto,
        timeouts=member.timeouts,
        ready=isinstance(table, DealtTable) and member.id in table.ready,
        watchers=[
            one.watcher for one in room.shared_hands if one.allowed and one.player == member.id
        ],
    )


def former_members(room: Room) -> list[Member]:
    """Those who left or were removed, and have points this evening or a hand still in play."""
    former = [member for member in room.members if not member.in_room]
    rounds = [round_ for table in room.tables.values() if former and (round_ := table.live_round)]
    return [one for one in former if one.has_scored or any(it.player_for(one.id) for it in rounds)]


def scorer(member: Member, place: int | None) -> Scorer:
    return Scorer(**asdict(person_view(member)), bot=member.bot, place=place)


def room_member(member: Member, place: int | None, table: Table | None) -> RoomMember:
    """`table` is where the member sits or queues."""
    return RoomMember(
        **asdict(scorer(member, place)),
        table=table.number if table else None,
        seat=table.seats.get(member.id) if table else None,
        voids=member.voids,
        auto=member.auto,
        absent=member.presence == "gone",
        wants_seat=(member.is_person_here and not (member.sits_out or table)) or UNSET,
    )
