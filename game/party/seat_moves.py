"""Moving a member to another browser: by their own link, or by a request between their rounds."""

from hashlib import sha256

from msgspec.structs import replace

from game.party import membership, sharing
from game.party.draft import Draft, Presence, named_member
from game.party.host_role import make_host
from game.party.state import Member, Room, SeatRequest, Table
from game.refusal import Refusal
from game.text import N_

ALREADY_MEMBER = N_("This browser is already in the room under another name.")
REMOVED = N_("The host has removed you from this room.")


def request_code(ask: SeatRequest) -> str:
    """Four digits that tell two askers apart. They come from the guest's id, which is secret."""
    digest = sha256(f"request code {ask.id} {ask.guest}".encode()).digest()
    return f"{int.from_bytes(digest) % 10_000:04}"


def verify_may_become_member(room: Room, guest: str) -> None:
    if room.member_for(guest) is not None:
        raise Refusal("not_allowed", ALREADY_MEMBER)
    if guest in room.removed:
        raise Refusal("not_allowed", REMOVED)


def table_to_wait_for(room: Room, member_id: str) -> Table | None:
    """The table whose round must end before a request may move this member."""
    for table in room.tables.values():
        if round_ := table.live_round:
            theirs = len(room.tables) == 1 or table.has_place_for(member_id)
            if theirs or round_.player_for(member_id):
                return table
    return None


def carry_out_approved(draft: Draft) -> None:
    """Only between a member's rounds, so that an approval never gives a look at a hand."""
    room = draft.room
    for ask in room.requests:
        member_id = room.opener if ask.reopens else ask.member
        if not ask.approved or ask not in room.requests or table_to_wait_for(room, member_id):
            continue
        room.requests = tuple(other for other in room.requests if other != ask)
        if ask.reopens:
            _reopen(draft, ask.guest)
        else:
            member = named_member(room, member_id, or_former=True)
            transfer(draft, replace(member, by_request=not ask.by_pin), ask.guest)


def following_presence(room: Room, presence: Presence) -> tuple[SeatRequest, ...]:
    """The requests, with owners who have gone noted and those whose owner is back dropped."""
    kept = []
    for ask in room.requests:
        if ask.member not in presence.online:
            kept.append(replace(ask, owner_away=True))
        elif ask.reopens or not ask.owner_away or not has_a_say(room, ask.member):
            kept.append(ask)
    return tuple(kept)


def has_a_say(room: Room, member_id: str) -> bool:
    """Whether a member's own browser can stop a request for them.

    One that came by a request itself cannot: it may be the wrong one, and the real owner is asking.
    """
    member = room.member_by_id(member_id)
    return member is not None and not member.by_request


def transfer(draft: Draft, member: Member, guest: str) -> None:
    room = draft.room
    member = draft.put_member(replace(member, guest=guest, transfers=member.transfers + 1))
    if room.member_by_id(member.id) is None:
        membership.readmit(draft, member)
    sharing.stop_all_of(draft, member.id)
    # The new browser cannot vouch for the old one's cut, so it makes its own.
    for number in [table.number for table in room.tables.values() if member.id in table.cuts]:
        table = draft.table(number)
        table.cuts = {other: cut for other, cut in table.cuts.items() if other != member.id}
    room.requests = requests_of_others(room, member.id, guest)
    draft.announce("seat_moved", about=member, value=member.id)


def requests_of_others(room: Room, member_id: str, guest: str) -> tuple[SeatRequest, ...]:
    """Those that still stand once this browser has become this member."""
    return tuple(
        ask
        for ask in room.requests
        if ask.reopens or (ask.member != member_id and ask.guest != guest)
    )


def _reopen(draft: Draft, guest: str) -> None:
    room = draft.room
    room.removed = tuple(other for other in room.removed if other != guest)
    opener = room.member_for(guest)
    if opener is None:
        opener = replace(named_member(room, room.opener), by_request=False)
        transfer(draft, opener, guest)
    room.opener, room.opener_browser = opener.id, None
    make_host(draft, opener)
    draft.announce("claim_host", by=opener, about=opener)
