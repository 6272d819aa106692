"""How the host's role passes from one member to another.

Whoever claims the room is a stand-in. They run the party, but cannot shut out those who may take
the role back, nor come by the opener's right to delete the room.
"""

from game.party.draft import Draft
from game.party.state import Member, Room


def make_host(draft: Draft, member: Member) -> None:
    room = draft.room
    if member.id == room.opener:
        room.claimed_from = ()
    elif member.id in room.claimed_from:
        room.claimed_from = room.claimed_from[: room.claimed_from.index(member.id)]
    room.host = member.id
    room.claimable = None
    draft.note_progress()


def may_take_back(room: Room, member_id: str) -> bool:
    return bool(room.claimed_from) and member_id in (room.opener, *room.claimed_from)


def may_remove(room: Room, member: Member) -> bool:
    """Whether the present host may."""
    return member.id != room.host and not may_take_back(room, member.id)


def may_delete(room: Room, guest: str | None) -> bool:
    if room.opener_browser is not None:
        return guest == room.opener_browser
    member = room.member_for(guest)
    return member is not None and member.id == room.opener


def possible_hosts(room: Room) -> list[Member]:
    """The people, other than the host, who could be given the role."""
    return [one for one in room.members if one.guest is not None and one.id != room.host]


def pass_on_roles(draft: Draft, leaver: Member) -> None:
    """For a member who leaves of their own will. There must be someone else in the room."""
    room = draft.room
    if leaver.id == room.host:
        heir = max(
            possible_hosts(room),
            key=lambda one: (draft.is_online(one.id), may_take_back(room, one.id), not one.absent),
        )
        make_host(draft, heir)
        draft.announce("hand_over", by=leaver, about=heir)
    if leaver.id == room.opener:
        room.opener = next((one for one in room.claimed_from if one != leaver.id), room.host)
        if room.opener_browser == leaver.guest:
            room.opener_browser = None
