"""Moving a member to another browser: by their own link, or by a request between rounds."""

from msgspec.structs import replace

from game.party.commands import ApproveSeat, MoveMember, RefuseSeat, Reopen, RequestSeat
from game.party.draft import Draft, Presence, named_member
from game.party.hosting import make_host
from game.party.state import Member, Room, SeatRequest
from game.refusal import Refusal
from game.text import N_

MAX_REQUESTS = 50

_ALREADY_MEMBER = N_("This browser is already in the room under another name.")
_LINK_USED = N_("This link has been used.")
_NO_REQUEST = N_("That request is no longer open.")


def why_not_request(_room: Room, member: Member | None) -> str | None:
    return None if member is None else _ALREADY_MEMBER


def why_not_approve(room: Room, _host: Member) -> str | None:
    for ask in room.requests:
        if not ask.approved:
            return None
    return _NO_REQUEST


def why_not_refuse(room: Room, member: Member) -> str | None:
    for ask in room.requests:
        if _may_refuse(room, member, ask):
            return None
    return _NO_REQUEST


def request(draft: Draft, command: RequestSeat) -> None:
    owner = named_member(draft.room, command.member)
    if owner.bot:
        raise Refusal("not_allowed", N_("That seat belongs to a bot."))
    assert draft.guest is not None
    others = tuple(ask for ask in draft.room.requests if ask.guest != draft.guest or ask.reopens)
    if len(others) >= MAX_REQUESTS:
        raise Refusal("room_full", N_("Too many requests are waiting for the host."))
    away = not draft.is_online(owner.id)
    ask = SeatRequest(f"r{draft.next_serial()}", owner.id, draft.guest, owner_away=away)
    draft.room.requests = (*others, ask)


def approve(draft: Draft, command: ApproveSeat) -> None:
    room = draft.room
    ask = _open_request(room, command.request)
    if ask.approved:
        raise Refusal("not_allowed", _NO_REQUEST)
    others = (other for other in room.requests if other.member != ask.member or other.reopens)
    room.requests = (*others, replace(ask, approved=True))
    draft.announce("approve_seat", by=draft.actor, about=named_member(room, ask.member))


def refuse(draft: Draft, command: RefuseSeat) -> None:
    room = draft.room
    ask = _open_request(room, command.request)
    if not _may_refuse(room, draft.actor, ask):
        raise Refusal("not_allowed", N_("Only the host can do that."))
    room.requests = tuple(other for other in room.requests if other is not ask)


def follow_transfer_link(draft: Draft, command: MoveMember) -> None:
    room = draft.room
    member = room.member_by_id(command.member)
    if member is None or member.moves != command.moves:
        raise Refusal("stale", _LINK_USED)
    if room.member_for(command.guest) is not None:
        raise Refusal("not_allowed", _ALREADY_MEMBER)
    if command.guest in room.removed:
        raise Refusal("not_allowed", N_("The host has removed you from this room."))
    _move(draft, member, command.guest)


def follow_reopen_link(draft: Draft, command: Reopen) -> None:
    room = draft.room
    if command.reopenings != room.reopenings:
        raise Refusal("stale", _LINK_USED)
    room.reopenings += 1
    room.removed = tuple(guest for guest in room.removed if guest != command.guest)
    others = (ask for ask in room.requests if not ask.reopens and ask.guest != command.guest)
    ask_id = f"r{draft.next_serial()}"
    room.requests = (*others, SeatRequest(ask_id, room.opener, command.guest, True, reopens=True))


def carry_out_approved(draft: Draft) -> None:
    """Only between rounds, so that an approval never gives a look at a hand."""
    room = draft.room
    while ask := next((ask for ask in room.requests if ask.approved), None):
        room.requests = tuple(other for other in room.requests if other is not ask)
        if ask.reopens:
            _reopen(draft, ask.guest)
        else:
            _move(draft, named_member(room, ask.member), ask.guest)


def following_presence(room: Room, presence: Presence) -> tuple[SeatRequest, ...]:
    """The requests, with owners who have gone noted and those whose owner is back dropped."""
    kept = []
    for ask in room.requests:
        if ask.member not in presence.online:
            kept.append(replace(ask, owner_away=True))
        elif ask.reopens or not ask.owner_away:
            kept.append(ask)
    return tuple(kept)


def _reopen(draft: Draft, guest: str) -> None:
    room = draft.room
    room.removed = tuple(other for other in room.removed if other != guest)
    opener = room.member_for(guest)
    if opener is None:
        opener = named_member(room, room.opener)
        _move(draft, opener, guest)
    room.opener = opener.id
    make_host(draft, opener)
    draft.announce("claim_host", by=opener, about=opener)


def _move(draft: Draft, member: Member, guest: str) -> None:
    room = draft.room
    member.guest = guest
    member.moves += 1
    member.cut = None  # the new browser cannot vouch for the old one's cut, so it makes its own
    room.requests = tuple(
        ask
        for ask in room.requests
        if ask.reopens or (ask.member != member.id and ask.guest != guest)
    )
    draft.announce("seat_moved", about=member, value=member.id)


def _may_refuse(room: Room, member: Member, ask: SeatRequest) -> bool:
    return not ask.reopens and member.id in (room.host, ask.member)


def _open_request(room: Room, request_id: str) -> SeatRequest:
    for ask in room.requests:
        if ask.id == request_id:
            return ask
    raise Refusal("not_allowed", _NO_REQUEST)
