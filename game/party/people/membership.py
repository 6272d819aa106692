"""Who is in the room: letting people and bots in, naming them, and letting them go."""

from itertools import count
from typing import Literal

from msgspec.structs import replace

from game.interface import Level
from game.party.draft import Draft, named_member
from game.party.people import avatars, presence
from game.party.people.names import MAX_NAME_LENGTH, name_key
from game.party.state import MAX_PLAYERS, Member, Room, Table
from game.party.tables import seating
from game.refusal import Refusal
from game.text import N_

MAX_BOTS = 120
MAX_AUDIENCE = 500  # so far below MAX_MEMBERS that they cannot shut players out
BOT_NAMES = ("Momo", "Coco", "Lulu", "Kiki", "Yoyo", "Bobo", "Mimi", "Toto", "Gigi", "Nono")
# This counts those who have left or stay away. Past it, one with no points tonight is forgotten.
MAX_MEMBERS = 1000


def why_no_newcomer(room: Room) -> Refusal | None:
    if len(room.members) < MAX_MEMBERS or _to_forget(room):
        return None
    return _room_is_full(MAX_MEMBERS)


def why_no_stranger(room: Room) -> Refusal | None:
    """Why a browser that the room does not know cannot become a member."""
    locked = Refusal("locked", N_("The host has locked this room.")) if room.locked else None
    return why_no_newcomer(room) or locked


def why_no_audience(room: Room) -> Refusal | None:
    present = (one for one in room.members if one.presence in ("here", "away"))
    if len(room.members) < MAX_AUDIENCE or sum(one.sits_out for one in present) < MAX_AUDIENCE:
        return None
    template = N_("The audience is full: it holds %(limit)s people.")
    return Refusal("room_full", template, {"limit": MAX_AUDIENCE})


def why_no_place(room: Room) -> Refusal | None:
    """Why one more person cannot sit or queue."""
    if len(room.members) < MAX_PLAYERS or room.free_places():
        return None
    return _room_is_full(MAX_PLAYERS)


def why_no_bot(room: Room, table: Table) -> Refusal | None:
    if not seating.free_seats(table):
        return no_free_seat()
    if sum(one.bot and one.in_room for one in room.members) >= MAX_BOTS and not _idle_bot(room):
        template = N_("A room can have %(limit)s bots at most.")
        return Refusal("room_full", template, {"limit": MAX_BOTS})
    return None


def no_free_seat() -> Refusal:
    return Refusal("room_full", N_("No seat is free."))


def admit(draft: Draft, guest: str | None, name: str, *, bot: bool = False) -> Member:
    room = draft.room
    if len(room.members) >= MAX_MEMBERS and (forgotten := _to_forget(room)):
        room.members = tuple(one for one in room.members if one is not forgotten)
        room.requests = tuple(ask for ask in room.requests if ask.member != forgotten.id)
    room.members_joined += 1
    member = Member(
        f"m{room.members_joined}",
        guest,
        name,
        presence="here" if guest or bot else "no_phone",
        seen_ms=draft.moment.now_ms if guest else 0,
        bot=bot,
        avatar=avatars.free_avatar(room, bot=bot),
    )
    room.members += (member,)
    _drop_requests_by(room, guest)
    return member


def enter(draft: Draft, guest: str | None, name: str) -> Member:
    """Bring a browser into the room under this name, as the member that it was before, if any."""
    member = draft.room.known_as(guest)
    if member is None:
        member = admit(draft, guest, name)
    elif not member.in_room:
        welcome_back(draft, member)
    rename(draft, member.id, name)
    return member


def welcome_back(draft: Draft, member: Member) -> Member:
    """Count someone as here who left or has been away. All that was theirs still is."""
    if not member.in_room:
        member = under_a_free_name(draft.room, member)
        _drop_requests_by(draft.room, member.guest)
    return presence.set_presence(draft, member, "here")


def dismiss(draft: Draft, member: Member, word: Literal["left", "removed"]) -> None:
    room = draft.room
    seating.leave_place(draft, member.id)
    draft.update_member(member.id, presence=word)
    room.requests = tuple(ask for ask in room.requests if ask.member != member.id or ask.reopens)
    _drop_requests_by(room, member.guest)
    room.claimed_from = tuple(one for one in room.claimed_from if one != member.id)


def seat_bot(draft: Draft, table: Table, level: Level = "strong") -> Member:
    room = draft.room
    bot = _idle_bot(room) or admit(draft, None, free_name(room, *BOT_NAMES), bot=True)
    seating.take_place(table, bot.id)
    return draft.update_member(bot.id, level=level)


def rename(draft: Draft, member_id: str, name: str) -> None:
    if name == named_member(draft.room, member_id).name:
        return
    draft.update_member(member_id, name=name)
    for table in list(draft.room.tables.values()):
        if table.round and table.round.player_for(member_id):
            seating.update_player(draft.table(table.number), member_id, name=name)


def verify_name_is_free(room: Room, name: str, owner: Member | None) -> None:
    """A name that is kept as it is stays free, even if a stricter comparison now finds its twin."""
    if owner and owner.name == name and owner.in_room:
        return
    if holder := holder_of_name(room, name, but=owner):
        template = N_("Someone here is already called %(name)s.")
        raise Refusal("name_taken", template, {"name": holder.name}, {"member": holder.id})


def under_a_free_name(room: Room, member: Member) -> Member:
    """Someone who comes back without typing a name gets a number after one that is taken now."""
    if holder_of_name(room, member.name, but=member):
        return replace(member, name=free_name(room, member.name[: MAX_NAME_LENGTH - 3]))
    return member


def holder_of_name(room: Room, name: str, but: Member | None = None) -> Member | None:
    key = name_key(name)
    others = (one for one in room.members if but is None or one.id != but.id)
    return next((one for one in others if holds_name(one) and name_key(one.name) == key), None)


def holds_name(member: Member) -> bool:
    """Someone who left keeps their name from others if they have anything to come back to."""
    if member.presence == "left":
        return member.has_scored or member.played_before or member.pin_hash is not None
    return member.in_room


def is_spare_bot(member: Member) -> bool:
    """A bot with no points tonight is like any other, so there is nothing to bring back."""
    return member.bot and not member.has_scored


def free_name(room: Room, *wanted: str) -> str:
    """The first of these that nobody has, with a number after it if need be."""
    taken = {name_key(member.name) for member in room.members}
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in wanted)
    return next(name for name in names if name_key(name) not in taken)


def _room_is_full(limit: int) -> Refusal:
    template = N_("This room is full: it holds %(limit)s people.")
    return Refusal("room_full", template, {"limit": limit})


def _drop_requests_by(room: Room, guest: str | None) -> None:
    room.requests = tuple(ask for ask in room.requests if ask.guest != guest or ask.reopens)


def _to_forget(room: Room) -> Member | None:
    """The earliest of those who are long gone and have no points tonight, strangers first."""
    busy = {room.host, room.opener, room.founder, *room.claimed_from}
    busy.update(room.match.tally.entrants if room.match else ())
    for table in room.tables.values():
        players = table.round.players if table.round else ()
        busy.update(table.seats, table.queue, (player.member for player in players))
    spare = (
        one
        for one in room.members
        if (one.presence in ("gone", "left") or (one.bot and not one.in_room))
        and not (one.has_scored or one.id in busy)
    )
    return min(spare, key=lambda one: one.played_before, default=None)


def _idle_bot(room: Room) -> Member | None:
    """A bot that gave up its seat. It sits again with its score, so the board still adds up."""
    bots = (one for one in room.members if one.bot and one.in_room)
    return next((bot for bot in bots if not room.table_of(bot.id)), None)
