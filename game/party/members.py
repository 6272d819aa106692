"""Commands by which people join, leave and name themselves, and bots are seated."""

from itertools import count

from game.party import seating
from game.party.commands import AddBot, Auto, Rename, Sit, Stand
from game.party.draft import Draft, named_member
from game.party.names import name_key
from game.party.state import MAX_MEMBERS, Member, Room
from game.refusal import Refusal
from game.text import N_


def has_place(room: Room, member: Member | None) -> bool:
    return member is not None and (member.seat is not None or member.id in room.queue)


def why_not_sit(room: Room, member: Member | None) -> str | None:
    return N_("You already have a seat or a place in line.") if has_place(room, member) else None


def why_not_stand(room: Room, member: Member) -> str | None:
    return None if has_place(room, member) else N_("You have no seat.")


def refusal_to_admit(room: Room, member: Member | None) -> Refusal | None:
    if member is not None:
        return None
    if len(room.members) >= MAX_MEMBERS:
        return _room_is_full()
    return Refusal("locked", N_("The host has locked this room.")) if room.locked else None


def refusal_to_add_bot(room: Room, _host: Member | None) -> Refusal | None:
    if not seating.free_seats(room):
        return Refusal("room_full", N_("No seat is free."))
    if len(room.members) >= MAX_MEMBERS and _idle_bot(room) is None:
        return _room_is_full()
    return None


def sit(draft: Draft, command: Sit) -> None:
    room = draft.room
    member = room.member_for(draft.guest)
    _verify_name_is_free(room, command.name, member)
    if refusal := refusal_to_admit(room, member):
        raise refusal
    if member is None:
        member = admit(draft, draft.guest, command.name)
    _set_name(draft, member, command.name)
    seating.take_place(draft, member)


def admit(draft: Draft, guest: str | None, name: str) -> Member:
    room = draft.room
    room.members_joined += 1
    member = Member(f"m{room.members_joined}", guest, name)
    room.members.append(member)
    room.requests = tuple(ask for ask in room.requests if ask.guest != guest or ask.reopens)
    if not room.in_play and not room.paused:
        draft.stir()  # a party that is still gathering is not waiting on its host
    return member


def stand(draft: Draft, _command: Stand) -> None:
    seating.leave_place(draft, draft.actor)


def rename(draft: Draft, command: Rename) -> None:
    _verify_name_is_free(draft.room, command.name, draft.actor)
    _set_name(draft, draft.actor, command.name)


def set_auto(draft: Draft, command: Auto) -> None:
    actor = member = draft.actor
    if command.member not in (None, actor.id):
        member = named_member(draft.room, command.member or "")
        if actor.id != draft.room.host:
            raise Refusal("not_allowed", N_("Only the host can do that."))
        if member.bot or draft.is_online(member.id):
            raise Refusal("not_allowed", N_("That is only for someone who is away."))
        draft.announce("auto", by=actor, about=member, value=command.on)
    member.auto = command.on
    member.timeouts = 0


def add_bot(draft: Draft, _command: AddBot) -> None:
    room = draft.room
    if refusal := refusal_to_add_bot(room, None):
        raise refusal
    bot = _idle_bot(room) or admit(draft, None, _name_for_bot(room))
    seating.take_place(draft, bot)
    draft.announce("add_bot", by=draft.actor, about=bot)


def _idle_bot(room: Room) -> Member | None:
    """A bot that gave up its seat. It sits again with its score, so the board still adds up."""
    return next((member for member in room.members if member.bot and member.seat is None), None)


def _name_for_bot(room: Room) -> str:
    taken = {name_key(member.name) for member in room.members}
    return next(name for number in count(1) if name_key(name := f"AI {number}") not in taken)


def _set_name(draft: Draft, member: Member, name: str) -> None:
    member.name = name
    draft.update_player(member.id, name=name)


def _verify_name_is_free(room: Room, name: str, owner: Member | None) -> None:
    key = name_key(name)
    for member in room.members:
        if member is not owner and name_key(member.name) == key:
            raise Refusal(
                "name_taken",
                N_("Someone here is already called %(name)s."),
                {"name": member.name},
                {"member": member.id},
            )


def _room_is_full() -> Refusal:
    return Refusal(
        "room_full", N_("This room is full: it holds %(limit)s people."), {"limit": MAX_MEMBERS}
    )
