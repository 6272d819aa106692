"""What a room does by itself as time passes and people come and go, so that it never sticks.

Each chore says when it is due, from the room and who is here alone. The server sets one timer for
the earliest (see `schedule`) and sends `Tick`, which is harmless if it comes early, late or twice.
"""

from collections.abc import Callable

from msgspec import Struct

from game.party import matches, podium, rounds, seat_moves, seating
from game.party.clock import AT_ONCE
from game.party.draft import Draft, Presence, named_member
from game.party.state import Room, Table

HOST_AWAY_MS = 60_000
HOST_IDLE_MS = 300_000
DESERTED_ROUND_MS = 10_000
TIMEOUTS_BEFORE_AUTO = 2
CLOCK_SKEW_MS = 5_000  # how far the clocks of two processes may differ


class Activity(Struct, frozen=True):
    """What the room's own chores need to know of its tables."""

    any_clock_runs: bool
    last_progress_ms: int


def clock_runs(table: Table, presence: Presence) -> bool:
    """Whether a seated person is connected. Nobody loses turns while the whole table is gone."""
    return not presence.online.isdisjoint(table.seats)


def timeout_at(_room: Room, table: Table, presence: Presence) -> int | None:
    return table.deadline if table.deadline is not None and clock_runs(table, presence) else None


def last_progress_ms(room: Room) -> int:
    """When the party last got on without the host, or got a new one."""
    return max(room.last_progress_ms, *(table.last_progress_ms for table in room.tables.values()))


def table_due_at(room: Room, table: Table, presence: Presence) -> int | None:
    times = [time for when, _ in _AT_A_TABLE if (time := when(room, table, presence)) is not None]
    return min(times, default=None)


def room_due_at(room: Room, presence: Presence, activity: Activity, now_ms: int) -> int | None:
    if activity.last_progress_ms > now_ms + CLOCK_SKEW_MS:
        return AT_ONCE
    times = [
        time for when, _ in _IN_THE_ROOM if (time := when(room, presence, activity)) is not None
    ]
    return min(times, default=None)


def do_due_chores(draft: Draft) -> bool:
    """Do at most one chore at each table and one for the room, and say whether any was due."""
    room, presence, now_ms = draft.room, draft.moment.presence, draft.moment.now_ms
    if last_progress_ms(room) > now_ms + CLOCK_SKEW_MS:
        _follow_clock_set_back(draft)
        return True

    def is_due(time: int | None) -> bool:
        return time is not None and time <= now_ms

    running = any(timeout_at(room, table, presence) is not None for table in room.tables.values())
    activity = Activity(running, last_progress_ms(room))
    # The room's come first: a request whose owner is back must go before a round's end grants it.
    for room_when, room_chore in _IN_THE_ROOM:
        if is_due(room_when(room, presence, activity)):
            room_chore(draft)
            return True
    done = False
    for number in list(room.tables):
        for when, chore in _AT_A_TABLE:
            if is_due(when(room, room.tables[number], presence)):
                chore(draft, draft.table(number))
                done = True
                break
    return done


def _follow_clock_set_back(draft: Draft) -> None:
    """Stored times now lie in the future, and every wait that counts from them would be long."""
    draft.room.last_progress_ms = draft.moment.now_ms
    for number in draft.room.tables:
        draft.table(number).last_progress_ms = draft.moment.now_ms
    draft.restart_all_clocks()
    podium.restart_breaks(draft)


def _time_out(draft: Draft, table: Table) -> None:
    assert table.round is not None
    seated = table.by_seat()
    for seat in table.rulebook.waiting_for(table.round.state):
        member = named_member(draft.room, seated[seat])
        if not member.bot and not member.auto:
            timeouts = member.timeouts + 1
            auto = timeouts >= TIMEOUTS_BEFORE_AUTO
            draft.update_member(member.id, timeouts=timeouts, auto=auto)
            if auto:
                draft.announce("auto", about=member, value=True, at=table)
        rounds.time_out(draft, table, seat)


def _queue_at(room: Room, table: Table, presence: Presence) -> int | None:
    if room.match_runs_at(table):
        return None
    if table.queue and not presence.online.isdisjoint(table.queue) and seating.free_seats(table):
        return AT_ONCE
    return None


def _stuck_at(room: Room, table: Table, presence: Presence) -> int | None:
    """When to void a round that will not end by itself.

    Either today's rules cannot replay it, or none of its players is connected while the room's
    opener, back by a `paizhuo host` link, waits for it to end.
    """
    round_ = table.live_round
    if round_ is None:
        return None
    if round_.unplayable:
        return AT_ONCE
    if not room.requests or not any(ask.reopens for ask in room.requests):
        return None
    if clock_runs(table, presence) or seat_moves.table_to_wait_for(room, room.opener) is not table:
        return None
    last_seen = max(map(presence.away_since, table.seats), default=presence.since)
    return last_seen + DESERTED_ROUND_MS


def _void_stuck(draft: Draft, table: Table) -> None:
    draft.announce("void", value=table.deals, at=table)
    rounds.void(draft, table)


def _requests_at(room: Room, presence: Presence, _activity: Activity) -> int | None:
    if room.requests and seat_moves.following_presence(room, presence) != room.requests:
        return AT_ONCE
    return None


def _update_requests(draft: Draft) -> None:
    draft.room.requests = seat_moves.following_presence(draft.room, draft.moment.presence)


def _host_away_at(room: Room, presence: Presence, _activity: Activity) -> int | None:
    if room.host in presence.online:
        return AT_ONCE if room.claimable == "away" else None
    return None if room.claimable else presence.away_since(room.host) + HOST_AWAY_MS


def _update_host_away(draft: Draft) -> None:
    draft.room.claimable = None if draft.is_online(draft.room.host) else "away"


def _host_idle_at(room: Room, presence: Presence, activity: Activity) -> int | None:
    """With no clock running, only the host can be sure to get the room going again."""
    if room.claimable or activity.any_clock_runs or presence.online <= {room.host}:
        return None
    return max(activity.last_progress_ms, presence.since) + HOST_IDLE_MS


def _mark_host_idle(draft: Draft) -> None:
    draft.room.claimable = "idle"


_TableChore = tuple[Callable[[Room, Table, Presence], int | None], Callable[[Draft, Table], None]]
_RoomChore = tuple[Callable[[Room, Presence, Activity], int | None], Callable[[Draft], None]]

_AT_A_TABLE: tuple[_TableChore, ...] = (
    (_stuck_at, _void_stuck),
    (timeout_at, _time_out),
    (_queue_at, seating.seat_the_queue),
    (rounds.ready_deal_at, rounds.deal),
    (matches.auto_at, matches.put_on_auto),
    (matches.deal_at, matches.deal),
)
_IN_THE_ROOM: tuple[_RoomChore, ...] = (
    (_requests_at, _update_requests),
    (lambda room, *_: matches.stage_end_at(room), matches.end_stage),
    (lambda room, presence, _: matches.next_stage_at(room, presence), matches.go_on_to_next_stage),
    (_host_away_at, _update_host_away),
    (_host_idle_at, _mark_host_idle),
)
