"""What a table is waiting for: the one answer that the timer, commands and screens all read.

Every wait has a way out. Time ends those that have an `until`. The others end by something that
a person who is here can do: say ready, add a bot, change tables, or claim the host's role.
"""

from msgspec import Struct

from game.party.draft import Draft
from game.party.people import browsers
from game.party.state import (
    Awaited,
    Break,
    Countdown,
    DealtTable,
    MatchWaits,
    Member,
    Podium,
    Room,
    Round,
    Stage,
    Table,
)
from game.party.tables import seating
from game.party.tables.clock import AT_ONCE, RESULT_MS

# How long a table waits for someone who is never ready, an unused seat, or a deserted round.
PATIENCE_MS = 60_000
# How long a deserted round is kept when the room's opener is waiting to get back in.
REOPENING_MS = 10_000


class Wait(Struct, frozen=True):
    awaited: Awaited
    whom: tuple[str, ...] = ()  # member ids
    until: int | None = None  # when time ends the wait, if it does
    countdown_ms: int | None = None  # the whole length of the table's countdown, if it needs one


def wait_at(room: Room, table: Table) -> Wait:
    mode = room.mode
    if not isinstance(table, DealtTable):
        if isinstance(mode, Podium):
            return Wait("podium", (room.host,))
        return Wait("score" if len(table.seats) >= 2 else "players")
    round_ = table.live_round
    if round_ is not None and round_.unplayable:
        return Wait("void", until=AT_ONCE)
    if room.paused:
        return Wait("pause", (room.host,))
    if round_ is not None:
        return _in_a_round(room, table, round_)
    match mode:
        case Podium():
            return Wait("podium", (room.host,))
        case MatchWaits():
            return Wait("match")
        case Break():
            ends = mode.began_ms + break_ms(room)
            return Wait("stage", _ids(unready(room, table)), ends)
        case Stage() if has_deals_left(room, table):
            # A last deal that has been called cannot wait for a long break.
            length_ms = min(break_ms(room), RESULT_MS) if table.last_deal else break_ms(room)
            return _until_ready(room, table, "break", length_ms)
        case Stage():
            return Wait("stage")
    return _in_free_play(room, table)


def follow(draft: Draft, table: DealtTable) -> None:
    """Start, shorten or stop the table's countdown, to fit what it waits for now."""
    table.countdown = _fitting_countdown(draft.room, table, draft.moment.now_ms)


def countdown_is_stale(room: Room, table: DealtTable, now_ms: int) -> bool:
    return table.countdown != _fitting_countdown(room, table, now_ms)


def keeps_someone_waiting(room: Room, table: DealtTable, wait: Wait) -> bool:
    """Whether someone who is here wants to play, and is held up by other people at the table."""
    if wait.awaited == "move":
        others = (one for one in room.seated_at(table) if one.id not in wait.whom)
        return any(one.is_person_here for one in others) or bool(seating.waiting_at(room, table))
    eager = wait.awaited == "ready" and (ready_here(room, table) or seating.waiting_at(room, table))
    return bool(eager)


def has_deals_left(room: Room, table: Table) -> bool:
    """Whether a stage of a match has more deals for it. One whose people have left has none."""
    if not isinstance(room.mode, Stage) or room.match is None or not isinstance(table, DealtTable):
        return False
    if (deals := room.match.plan.deals) is None:
        has_more = table.last_deal is None or table.deals < table.last_deal.number
    else:
        has_more = room.match.tally.deals_played(room.match.stage, table.number) < deals
    return has_more and any(not one.bot for one in room.seated_at(table))


def break_ms(room: Room) -> int:
    """The length of a match's breaks. In a timed one, none takes over a quarter of a stage."""
    usual_ms, match = room.settings.break_seconds * 1000, room.running_match
    if match is None or match.clock is None:
        return usual_ms
    stage_ms = match.clock.stage_ms
    if isinstance(room.mode, Break):  # the coming stage gets its share of the time that is left
        stage_ms = (match.clock.ends_ms - room.mode.began_ms) // (match.plan.stages - match.stage)
    return min(usual_ms, max(stage_ms // 4, 0))


def unready(room: Room, table: DealtTable) -> list[Member]:
    """Those who are here, play for themselves, and have not said that they are ready."""
    people = (one for one in room.seated_at(table) if one.is_person_here and not one.auto)
    return [member for member in people if member.id not in table.ready]


def ready_here(room: Room, table: DealtTable) -> list[Member]:
    return [one for one in room.seated_at(table) if one.id in table.ready and one.is_person_here]


def _in_a_round(room: Room, table: DealtTable, round_: Round) -> Wait:
    if patience_ms := _patience_with_deserters(room, table):
        seated = room.seated_at(table)
        away = [one for one in seated if not (one.bot or one.auto)]
        if away and not any(one.is_person_here for one in seated):
            return _counting(table, "return", _ids(away), patience_ms)
    seats = table.rulebook.waiting_for(round_.state)
    return Wait(
        "move", tuple(one.member for one in round_.players if one.seat in seats), table.deadline
    )


def _patience_with_deserters(room: Room, table: DealtTable) -> int | None:
    """How long a round waits if all its people are away.

    None if it holds nobody up, in which case it is kept until its players are back.
    """
    if room.match_is_on:  # it plays for those who are away
        return None
    asks = browsers.waiting_requests(room, table) if room.requests else ()
    if any(ask.reopens for ask in asks):
        return REOPENING_MS
    held_up = asks or isinstance(room.mode, Podium) or seating.waiting_at(room, table)
    return PATIENCE_MS if held_up else None


def _in_free_play(room: Room, table: DealtTable) -> Wait:
    if len(table.seats) not in table.player_counts:
        return Wait("players")
    ready, others = len(ready_here(room, table)), unready(room, table)
    if ready and ready >= len(others):
        return _until_ready(room, table, "ready", PATIENCE_MS)
    if swaps := seating.idle_swaps(room, table):
        whom = others or [swap.leaver for swap in swaps if not swap.leaver.bot]
        return _counting(table, "seat", _ids(whom), PATIENCE_MS if whom else 0)
    return Wait("ready", _ids(others))


def _until_ready(room: Room, table: DealtTable, awaited: Awaited, length_ms: int) -> Wait:
    """A wait that a countdown ends. It ends at once if someone is ready and nobody is not."""
    others = unready(room, table)
    if not others and ready_here(room, table):
        return Wait(awaited, until=AT_ONCE)
    return _counting(table, awaited, _ids(others), length_ms)


def _counting(table: DealtTable, awaited: Awaited, whom: tuple[str, ...], length_ms: int) -> Wait:
    countdown = table.countdown
    until = countdown.ends_ms if countdown and countdown.awaited == awaited else None
    return Wait(awaited, whom, until, length_ms)


def _fitting_countdown(room: Room, table: DealtTable, now_ms: int) -> Countdown | None:
    wait = wait_at(room, table)
    if wait.countdown_ms is None:
        return None
    latest = now_ms + wait.countdown_ms
    return Countdown(wait.awaited, latest if wait.until is None else min(wait.until, latest))


def _ids(members: list[Member]) -> tuple[str, ...]:
    return tuple(member.id for member in members)
