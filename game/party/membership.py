"""Who is in the room: letting people and bots in, naming them, and letting them go."""

from collections import Counter
from itertools import count

from game.interface import Level
from game.party import seating
from game.party.draft import Draft, named_member
from game.party.names import name_key
from game.party.state import MAX_MEMBERS, Member, Room, Table
from game.refusal import Refusal
from game.text import N_

MAX_BOTS = 120
ANIMALS = 24  # the pages draw an avatar as the animal `avatar % ANIMALS`, in one of ten colours
AVATARS = 10 * ANIMALS
BOT_NAMES = ("Momo", "Coco", "Lulu", "Kiki", "Yoyo", "Bobo", "Mimi", "Toto", "Gigi", "Nono")
# With those who have left or stay away. Past it, whoever joined first of the absent is forgotten.
MAX_REMEMBERED = 1000


def has_free_place(room: Room) -> bool:
    if len(room.members) < MAX_MEMBERS:
        return True
    return sum(not member.bot and not member.absent for member in room.members) < MAX_MEMBERS


def refusal_to_admit(room: Room, member: Member | None) -> Refusal | None:
    """Why a newcomer, or a member who is back after an earlier evening, cannot have a place."""
    if member is not None and not member.absent:
        return None
    if member is not None:
        return None if has_free_place(room) else room_is_full()
    locked = Refusal("locked", N_("The host has locked this room.")) if room.locked else None
    return refusal_for_lack_of_places(room) or locked


def refusal_for_lack_of_places(room: Room) -> Refusal | None:
    return room_is_full() if not has_free_place(room) or _remembers_too_many(room) else None


def refusal_to_add_bot(room: Room, table: Table) -> Refusal | None:
    if not seating.free_seats(table):
        return no_free_seat()
    if sum(member.bot for member in room.members) >= MAX_BOTS and _idle_bot(room) is None:
        return Refusal(
            "room_full", N_("A room can have %(limit)s bots at most."), {"limit": MAX_BOTS}
        )
    return None


def no_free_seat() -> Refusal:
    return Refusal("room_full", N_("No seat is free."))


def room_is_full() -> Refusal:
    return Refusal(
        "room_full", N_("This room is full: it holds %(limit)s people."), {"limit": MAX_MEMBERS}
    )


def admit(draft: Draft, guest: str | None, name: str, *, bot: bool = False) -> Member:
    room = draft.room
    if len(room.members) + len(room.former) >= MAX_REMEMBERED and (gone := _longest_gone(room)):
        dismiss(draft, gone)
    room.members_joined += 1
    member = Member(f"m{room.members_joined}", guest, name, bot, avatar=_free_avatar(room, bot))
    _enter(draft, member)
    return member


def readmit(draft: Draft, former: Member) -> None:
    """Someone who left tonight is back, with their points."""
    draft.room.former = tuple(one for one in draft.room.former if one.id != former.id)
    _enter(draft, former)


def welcome_back(draft: Draft, member_id: str) -> None:
    """Someone who was gone since an earlier evening takes up a place again, if one is free."""
    room, member = draft.room, named_member(draft.room, member_id)
    if member.absent and has_free_place(room):
        present = (one for one in room.members if not one.bot and not one.absent)
        taken = any(one.avatar == member.avatar for one in present)
        avatar = _free_avatar(room, bot=False) if taken else member.avatar
        draft.update_member(member_id, absent=False, avatar=avatar)


def dismiss(draft: Draft, member: Member) -> None:
    room = draft.room
    seating.leave_place(draft, member.id)
    room.members = tuple(one for one in room.members if one.id != member.id)
    room.requests = tuple(ask for ask in room.requests if ask.member != member.id or ask.reopens)
    room.claimed_from = tuple(one for one in room.claimed_from if one != member.id)


def seat_bot(draft: Draft, table: Table, level: Level = "strong") -> Member:
    room = draft.room
    bot = _idle_bot(room) or admit(draft, None, _name_for_bot(room), bot=True)
    seating.take_place(table, bot.id)
    return draft.update_member(bot.id, level=level)


def rename(draft: Draft, member: Member, name: str) -> None:
    if name == member.name:
        return
    draft.update_member(member.id, name=name)
    for table in list(draft.room.tables.values()):
        if table.round and table.round.player_for(member.id):
            seating.update_player(draft.table(table.number), member.id, name=name)


def verify_name_is_free(room: Room, name: str, owner: Member | None) -> None:
    """A name that is kept as it is stays free, even if a stricter comparison now finds its twin."""
    if owner and owner.name == name:
        return
    key = name_key(name)
    for member in (*room.members, *room.former):
        if member is not owner and name_key(member.name) == key:
            raise Refusal(
                "name_taken",
                N_("Someone here is already called %(name)s."),
                {"name": member.name},
                {"member": member.id},
            )


def _enter(draft: Draft, member: Member) -> None:
    room = draft.room
    room.members += (member,)
    room.requests = tuple(ask for ask in room.requests if ask.guest != member.guest or ask.reopens)
    if not room.in_play and not room.paused:
        draft.note_progress()  # a party that is still gathering is not waiting on its host


def _remembers_too_many(room: Room) -> bool:
    return len(room.members) + len(room.former) >= MAX_REMEMBERED and not _longest_gone(room)


def _longest_gone(room: Room) -> Member | None:
    """Only someone who has no points tonight and no role, so that forgetting them loses nothing."""
    for member in room.members:
        has_role = member.id in (room.host, room.opener)
        if member.absent and not (has_role or member.score or room.table_of(member.id)):
            return member
    return None


def _idle_bot(room: Room) -> Member | None:
    """A bot that gave up its seat. It sits again with its score, so the board still adds up."""
    return next((one for one in room.members if one.bot and not room.table_of(one.id)), None)


def _name_for_bot(room: Room) -> str:
    taken = {name_key(member.name) for member in (*room.members, *room.former)}
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in BOT_NAMES)
    return next(name for name in names if name_key(name) not in taken)


def _free_avatar(room: Room, bot: bool) -> int:
    """Of the animal that the fewest have. Bots are robots, so they have numbers of their own."""
    alike = [one for one in (*room.members, *room.former) if one.bot == bot]
    for rivals in (alike, [one for one in alike if not one.absent]):
        if free := set(range(AVATARS)) - {one.avatar for one in rivals}:
            alike_count = Counter(one.avatar % ANIMALS for one in rivals)
            return min(free, key=lambda avatar: (alike_count[avatar % ANIMALS], avatar))
    return 0
