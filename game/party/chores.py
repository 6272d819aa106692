"""What a room does by itself as time passes and people come and go, so that it never sticks.

Each chore says when it is due, from the room and its connections alone. The server sets one timer
for the earliest (see `schedule`) and sends `Tick`, which is harmless if it comes early, late or
twice. A tick is for the room or for one table, so a table whose chore fails stops no other.
"""

from collections.abc import Callable

from msgspec.structs import replace

from game.party import podium
from game.party.draft import Connections, Draft, named_member
from game.party.matches import running, timing
from game.party.people import browsers, host_role, presence
from game.party.people.host_role import THE_ROOM
from game.party.state import DealtTable, Room, Table
from game.party.tables import predictions, rounds, seating, waits
from game.party.tables.clock import AT_ONCE

TIMEOUTS_BEFORE_AUTO = 2
AWAY_BEFORE_AUTO_MS = 30_000
ALL_AWAY_BEFORE_AUTO_MS = 3_000
CLOCK_SKEW_MS = 5_000  # how far the clocks of two processes may differ

Chore = tuple[int | None, Callable[[Draft], None]]  # when it is due, if ever, and what it does


def clock_runs(table: Table, connections: Connections) -> bool:
    """Whether a seated person is connected. Nobody loses turns while the whole table is away."""
    return not connections.online.isdisjoint(table.seats)


def chores_of(room: Room, part: int, connections: Connections, now_ms: int) -> list[Chore]:
    """The chores of one table, or of `THE_ROOM`. Of those that are due, the first is done first."""
    if part == THE_ROOM:
        return _of_the_room(room, connections, now_ms)
    table = room.tables.get(part)
    return _of_a_table(room, table, connections, now_ms) if isinstance(table, DealtTable) else []


def do_due_chore(draft: Draft, part: int) -> bool:
    """Do one chore of a table or of the room, and say whether any was due."""
    connections, now_ms = draft.moment.connections, draft.moment.now_ms
    assert connections is not None
    for due_ms, do in chores_of(draft.room, part, connections, now_ms):
        if due_ms is not None and due_ms <= now_ms:
            do(draft)
            return True
    return False


def end_wait(draft: Draft, number: int) -> None:
    """Do what comes when the time of a table's wait is up."""
    table = draft.dealt(number)
    match waits.wait_at(draft.room, table).awaited:
        case "move":
            _time_out(draft, table)
        case "return" | "void":
            draft.announce("void", value=table.deals, at=table)
            rounds.void(draft, table)
        case "ready" | "break":
            running.deal(draft, table)
        case "seat":
            for swap in seating.idle_swaps(draft.room, table):
                seating.swap(draft, table, swap)


def _of_the_room(room: Room, connections: Connections, now_ms: int) -> list[Chore]:
    requests = browsers.following_owners(room, connections)

    def keep_requests(draft: Draft) -> None:
        draft.room.requests = requests

    return [
        (_at_once_if(_latest_ms(room) > now_ms + CLOCK_SKEW_MS), _follow_clock_set_back),
        # A request whose owner is back must go before the end of a round grants it.
        (_at_once_if(requests != room.requests), keep_requests),
        (presence.next_change_at(room, connections, now_ms), presence.follow),
        (timing.runs_out_at(room), running.run_out_of_time),
        (running.begins_at(room), running.begin),
        (running.stage_ends_at(room, connections), running.end_stage),
        (running.break_goes_on_at(room), running.go_on_with_break),
        (podium.shown_at(room), podium.show),
        (host_role.absence_changes_at(room, connections), host_role.follow_absence),
        (
            host_role.room_overdue_changes_at(room, connections, now_ms),
            host_role.toggle_room_overdue,
        ),
    ]


def _of_a_table(
    room: Room, table: DealtTable, connections: Connections, now_ms: int
) -> list[Chore]:
    number, wait = table.number, waits.wait_at(room, table)
    chores: list[Chore] = []
    if room.match and room.match.clock and wait.awaited != "void":
        call, time_up = timing.last_call_at(room, table), timing.time_up_at(room, table)
        chores.append((call, lambda draft: timing.call_last_deal(draft, draft.dealt(number))))
        chores.append((time_up, lambda draft: timing.play_out(draft, draft.dealt(number))))
    stands_still = wait.awaited == "move" and not clock_runs(table, connections)
    if wait.awaited != "stage" and not stands_still:  # the room's own chores end a stage's wait
        chores.append((wait.until, lambda draft: end_wait(draft, number)))
    if table.countdown or wait.countdown_ms is not None:
        stale = waits.countdown_is_stale(room, table, now_ms)
        chores.append((_at_once_if(stale), lambda draft: waits.follow(draft, draft.dealt(number))))
    if wait.awaited == "move" and (wait.until is None or room.match_is_on):
        chores.append(_playing_for_the_absent(room, table, wait, connections))
    if (close_ms := predictions.close_at(table)) is not None:
        chores.append((close_ms, lambda draft: predictions.stop_holding_open(draft.dealt(number))))
    if wait.until is None or number in room.overdue:
        chores.append(_waiting_for_the_host(room, table, wait, connections))
    return chores


def _playing_for_the_absent(
    room: Room, table: DealtTable, wait: waits.Wait, connections: Connections
) -> Chore:
    """Where other tables wait or there is no clock, those who are away go on auto."""
    seated = room.seated_at(table)
    away = [one for one in seated if one.presence != "here" and not one.auto]
    since = {one.id: presence.away_since(one, connections) for one in away}
    anyone_here = any(one.is_person_here for one in seated)
    due: dict[str, int] = {}
    if away and not anyone_here and room.running_match:
        due = dict.fromkeys(since, max(since.values()) + ALL_AWAY_BEFORE_AUTO_MS)
    elif room.match_is_on:
        due = {one: left_ms + AWAY_BEFORE_AUTO_MS for one, left_ms in since.items()}
    elif anyone_here:
        awaited = (one for one in wait.whom if one in since)
        due = {one: max(since[one], table.last_progress_ms) + waits.PATIENCE_MS for one in awaited}

    def put_on_auto(draft: Draft) -> None:
        for member_id, due_ms in due.items():
            if due_ms <= draft.moment.now_ms:
                member = draft.update_member(member_id, auto=True)
                draft.announce("auto", about=member, value=True, at=draft.table(table.number))

    return min(due.values(), default=None), put_on_auto


def _waiting_for_the_host(
    room: Room, table: DealtTable, wait: waits.Wait, connections: Connections
) -> Chore:
    """A wait that time does not end, and that keeps someone from playing, lets others claim."""
    needs_host = wait.until is None and waits.keeps_someone_waiting(room, table, wait)

    def toggle(draft: Draft) -> None:
        draft.room.overdue ^= {table.number}

    if table.number in room.overdue:
        return _at_once_if(not needs_host), toggle
    due_ms = host_role.overdue_at(room, connections, table.last_progress_ms)
    return due_ms if needs_host else None, toggle


def _time_out(draft: Draft, table: DealtTable) -> None:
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


def _latest_ms(room: Room) -> int:
    """The latest time at which anything is known to have happened in the room."""
    return max(room.last_progress_ms, room.host_acted_ms, *(one.seen_ms for one in room.members))


def _follow_clock_set_back(draft: Draft) -> None:
    """Stored times now lie in the future, and every wait that counts from them would be long."""
    room, now_ms = draft.room, draft.moment.now_ms
    timing.shift(draft, now_ms - _latest_ms(room))
    # Absences and the host's idleness count from the server's own sight of the jump instead.
    room.host_acted_ms = now_ms - host_role.HOST_IDLE_MS
    room.members = tuple(replace(one, seen_ms=0) for one in room.members)
    room.requests = tuple(replace(ask, asked_ms=min(ask.asked_ms, now_ms)) for ask in room.requests)
    for number in room.tables:
        draft.table(number).last_progress_ms = now_ms
    for table in draft.all_dealt():
        predictions.stop_holding_open(table)
    draft.restart_all_clocks()
    running.restart_break(draft)


def _at_once_if(condition: bool) -> int | None:
    return AT_ONCE if condition else None
