"""Who is here: the one place where connections become each member's `presence`.

It is stored with the member. Rules, buttons and views read it there, so they all agree, and
a view follows from the room's version alone.
"""

from msgspec.structs import replace

from game.party.draft import Connections, Draft
from game.party.people import avatars
from game.party.state import Member, Presence, RealTable, Room
from game.party.tables.clock import AT_ONCE

RELOAD_MS = 2_000  # long enough for a page to load, so that a reload is never stored as an absence
GONE_AFTER_MS = 600_000
# When a room wakes from so long a rest, whoever does not show up soon has not come this evening.
LONG_REST_MS = 6 * 3_600_000
NOT_COME_AFTER_MS = 60_000
# People put their phones down to hold real cards, so they count as here while that table is in use.
REAL_TABLE_RESTS_MS = 6 * 3_600_000


def presence_of(room: Room, member: Member, connections: Connections, now_ms: int) -> Presence:
    if member.bot or not member.in_room:
        return member.presence
    if member.guest is None:
        return "no_phone"
    if member.id in connections.online or now_ms < _holds_real_cards_until(room, member):
        return "here"
    since = away_since(member, connections)
    if member.presence == "gone" or now_ms >= since + _gone_after_ms(room, member, connections):
        return "gone"
    # Someone who has just joined, or whose server has just started, is about to connect.
    may_be_loading = since != connections.left_at.get(member.id) and now_ms < since + RELOAD_MS
    return member.presence if may_be_loading else "away"


def away_since(member: Member, connections: Connections) -> int:
    """When an absent member left. If the server did not see it, that is when it began to watch."""
    return max(connections.left_at.get(member.id, connections.since), member.seen_ms)


def next_change_at(room: Room, connections: Connections, now_ms: int) -> int | None:
    """When `follow` next has a presence to change, if nobody comes or goes before."""
    times = []
    for member in room.members:
        if member.guest is None or not member.in_room:
            continue
        online = member.id in connections.online
        holds_until = 0 if online else _holds_real_cards_until(room, member)
        if member.presence != "here" and (online or now_ms < holds_until):
            return AT_ONCE
        if not online and member.presence != "gone":
            lasts_ms = (
                RELOAD_MS
                if member.presence == "here"
                else _gone_after_ms(room, member, connections)
            )
            until = away_since(member, connections) + lasts_ms
            times.append(max(until, holds_until))
    return min(times, default=None)


def follow(draft: Draft) -> None:
    """Bring every member's presence up to date."""
    if (connections := draft.moment.connections) is None:
        return
    for member in draft.room.members:
        word = presence_of(draft.room, member, connections, draft.moment.now_ms)
        if word != member.presence:
            set_presence(draft, member, word)


def set_presence(draft: Draft, member: Member, word: Presence) -> Member:
    changed = replace(member, presence=word)
    if word == "here":
        avatar = avatars.kept_or_free(draft.room, member)
        changed = replace(changed, seen_ms=draft.moment.now_ms, avatar=avatar)
    if place := draft.room.table_of(member.id):
        draft.table(place.number)  # what it waits for may have changed
    return draft.put_member(changed)


def is_connected(draft: Draft, member_id: str) -> bool:
    """Whether their own browser is open just now, which is more than being "here"."""
    connections = draft.moment.connections
    return connections is not None and member_id in connections.online


def _gone_after_ms(room: Room, member: Member, connections: Connections) -> int:
    has_rested = 0 < room.last_scored_ms < connections.since - LONG_REST_MS
    unseen = member.id not in connections.left_at and member.seen_ms < connections.since
    return NOT_COME_AFTER_MS if has_rested and unseen else GONE_AFTER_MS


def _holds_real_cards_until(room: Room, member: Member) -> int:
    for table in room.tables.values():
        if isinstance(table, RealTable) and table.has_place_for(member.id):
            return table.last_progress_ms + REAL_TABLE_RESTS_MS
    return 0
