"""How the host's role passes from one member to another, and when anyone may claim it.

Whoever claims the room is a stand-in. They run the party, but cannot shut out those who may take
the role back, nor come by the opener's right to delete the room.
"""

from game.party.draft import Connections, Draft, named_member
from game.party.people import presence
from game.party.state import Member, Podium, Room, Table
from game.party.tables.clock import AT_ONCE

HOST_AWAY_MS = 60_000
HOST_IDLE_MS = 300_000
THE_ROOM = 0  # in place of a table's number


def make_host(draft: Draft, member: Member) -> None:
    room = draft.room
    if member.id == room.opener:
        room.claimed_from = ()
    elif member.id in room.claimed_from:
        room.claimed_from = room.claimed_from[: room.claimed_from.index(member.id)]
    room.host = member.id
    draft.note_host_act()


def may_take_back(room: Room, member_id: str) -> bool:
    return bool(room.claimed_from) and member_id in (room.opener, *room.claimed_from)


def may_delete(room: Room, guest: str | None) -> bool:
    if room.opener_browser is not None:
        return guest == room.opener_browser and not room.shuts_out(guest)
    member = room.member_for(guest)
    return member is not None and member.id == room.opener


def heirs(room: Room) -> list[Member]:
    """The people, other than the host, to whom the role could pass if the host left."""
    return [one for one in room.members if one.guest and one.in_room and one.id != room.host]


def pass_on_roles(draft: Draft, leaver: Member) -> None:
    """Hands on the roles of a member who chooses to leave. A host must have `heirs`."""
    room = draft.room
    if leaver.id == room.host:
        heir = max(
            heirs(room),
            key=lambda one: (
                one.presence == "here",
                may_take_back(room, one.id),
                one.presence != "gone",
            ),
        )
        make_host(draft, heir)
        draft.announce("hand_over", by=leaver, about=heir)
    if leaver.id == room.opener:
        room.opener = next((one for one in room.claimed_from if one != leaver.id), room.host)
        if room.opener_browser == leaver.guest:
            room.opener_browser = None


def is_claimable(room: Room) -> bool:
    return room.host_absent or bool(room.overdue)


def needs_host(room: Room) -> bool:
    """Whether the room as a whole is in a state that only the host can end."""
    asked = any(not ask.approved for ask in room.requests)
    return asked or room.paused or isinstance(room.mode, Podium)


def is_kept_waiting(room: Room, table: Table) -> bool:
    """Whether to say that a table waits for a host who does not act. A podium may be the end."""
    held_up = room.paused or any(not ask.approved for ask in room.requests)
    return table.number in room.overdue or (held_up and is_claimable(room))


def absence_changes_at(room: Room, connections: Connections) -> int | None:
    if room.host in connections.online:
        return AT_ONCE if room.host_absent else None
    if room.host_absent:
        return None
    since = presence.away_since(named_member(room, room.host), connections)
    return max(since, room.host_acted_ms) + HOST_AWAY_MS


def follow_absence(draft: Draft) -> None:
    draft.room.host_absent = not presence.is_connected(draft, draft.room.host)


def overdue_at(room: Room, connections: Connections, waiting_since_ms: int) -> int | None:
    """When something that has waited for the host since then lets others claim the role."""
    if connections.online <= {room.host}:
        return None
    return max(waiting_since_ms, room.host_acted_ms, connections.since) + HOST_IDLE_MS


def room_overdue_changes_at(room: Room, connections: Connections, now_ms: int) -> int | None:
    since_ms = _stands_since(room)
    if THE_ROOM not in room.overdue:
        return None if since_ms is None else overdue_at(room, connections, since_ms)
    return AT_ONCE if since_ms is None or now_ms < since_ms + HOST_IDLE_MS else None


def toggle_room_overdue(draft: Draft) -> None:
    draft.room.overdue ^= {THE_ROOM}


def _stands_since(room: Room) -> int | None:
    """Since when the room has needed its host, or has had no play at any table."""
    if room.paused or isinstance(room.mode, Podium):
        return room.host_acted_ms
    times = [ask.asked_ms for ask in room.requests if not ask.approved]
    if not (room.in_play or room.match_is_on):
        times.append(room.last_progress_ms)
    return min(times, default=None)
