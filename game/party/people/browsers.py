"""Moving a member to another browser: by their own link or PIN, or by a request to the host."""

from hashlib import sha256

from msgspec.structs import replace

from game.party.draft import Connections, Draft, named_member
from game.party.people import membership, shared_hands
from game.party.people.host_role import make_host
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
    if room.shuts_out(guest):
        raise Refusal("not_allowed", REMOVED)


def waiting_requests(room: Room, table: Table) -> list[SeatRequest]:
    """The approved requests that must wait for the end of this table's round."""
    round_ = table.live_round
    return [
        ask for ask in room.requests if ask.approved and round_ and round_.player_for(ask.member)
    ]


def carry_out_approved(draft: Draft) -> None:
    """Moves approved seats, but only between rounds, so that nobody gets a look at a hand."""
    room = draft.room
    for ask in room.requests:
        if not ask.approved or ask not in room.requests:
            continue
        if any(ask in waiting_requests(room, table) for table in room.tables.values()):
            continue
        room.requests = tuple(other for other in room.requests if other != ask)
        member = named_member(room, ask.member, or_former=True)
        if not ask.reopens:
            # A browser that was approved by mistake may have set a PIN, to come back in mid-round.
            pin_hash = None if member.by_request else member.pin_hash
            transfer(draft, replace(member, by_request=True, pin_hash=pin_hash), ask.guest)
        elif not reopen_for_own_member(draft, ask.guest):
            transfer(draft, replace(member, by_request=False), ask.guest)
            reopen_for_own_member(draft, ask.guest)


def following_owners(room: Room, connections: Connections) -> tuple[SeatRequest, ...]:
    """The requests, with owners who have gone noted and those whose owner is back dropped."""
    kept = []
    for ask in room.requests:
        if ask.member not in connections.online:
            kept.append(replace(ask, owner_away=True))
        elif ask.reopens or not ask.owner_away or not has_a_say(room, ask.member):
            kept.append(ask)
    return tuple(kept)


def has_a_say(room: Room, member_id: str) -> bool:
    """Whether a member's own browser can stop a request for them.

    One that came by a request itself cannot: it may be the wrong one, and the real owner is asking.
    """
    return not named_member(room, member_id, or_former=True).by_request


def transfer(draft: Draft, member: Member, guest: str) -> None:
    room = draft.room
    # A browser is one member at a time. Someone who left in it keeps their points and their PIN.
    if earlier := room.known_as(guest):
        draft.update_member(earlier.id, guest=None)
    member = membership.welcome_back(
        draft, replace(member, guest=guest, transfers=member.transfers + 1)
    )
    shared_hands.stop_all_of(draft, member.id)
    # The new browser cannot vouch for the old one's cut, so it makes its own.
    for number in [table.number for table in room.dealt_tables if member.id in table.cuts]:
        table = draft.dealt(number)
        table.cuts = {other: cut for other, cut in table.cuts.items() if other != member.id}
    room.requests = tuple(
        ask
        for ask in room.requests
        if ask.reopens or (ask.member != member.id and ask.guest != guest)
    )
    draft.announce("seat_moved", about=member, value=member.id)


def reopen_for_own_member(draft: Draft, guest: str) -> bool:
    """Make this browser's member the opener and host. False if it has never been a member."""
    room = draft.room
    if (member := room.known_as(guest)) is None:
        return False
    member = membership.welcome_back(draft, member)
    room.opener = room.founder = member.id
    room.opener_browser = None
    make_host(draft, member)
    draft.announce("claim_host", by=member, about=member)
    return True
