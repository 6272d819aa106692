"""The clock of a timed match: when each stage ends, and how each table is brought to a stop.

A table deals for as long as its stage lasts. Near the end its last deal is called, and turns get
short. A round that still overruns is never voided, which would let its loser off: bots play it out.
"""

from msgspec.structs import replace

from game.match.plan import Plan
from game.party.draft import Draft
from game.party.state import DealtTable, LastDeal, MatchClock, MatchWaits, Room, Stage
from game.party.tables import rounds
from game.party.tables.clock import AT_ONCE, LAST_DEAL_TURN_SECONDS

MINUTE_MS = 60_000
EARLIEST_CALL_MS = 120_000  # a last deal is called at most this long before its stage ends
EARLIEST_END_MS = 50_000  # a match ends at most this long before its time
# How long people may play past the match's end, and how long bots then get to finish. With
# `RESULT_MS` they add up to less than the minute by which the podium may be late.
OVERRUN_MS = 35_000
BOTS_FINISH_MS = 12_000
STAGE_OVERRUN_MS = 90_000  # of a stage before the last, which borrows it from those that follow
# A stage of this length, with its break and all that it may overrun, leaves time for the next.
SHORTEST_STAGE_MS = 60_000


def start(plan: Plan, now_ms: int) -> MatchClock | None:
    """The clock of a timed plan. It runs from the host's asking, so a chosen time of day holds."""
    return MatchClock(now_ms + plan.minutes * MINUTE_MS) if plan.minutes else None


def running_clock(room: Room) -> MatchClock | None:
    """The clock of the match that is being played or waits to begin. None during a pause."""
    return None if room.paused else _clock(room)


def follow_pause(draft: Draft) -> None:
    """Call this when a pause has begun or ended. The match's end moves by the pause's length."""
    clock, now_ms = _clock(draft.room), draft.moment.now_ms
    if clock and draft.room.paused:
        _set_clock(draft.room, replace(clock, paused_ms=now_ms))
    elif clock and clock.paused_ms is not None:
        _set_clock(draft.room, replace(clock, paused_ms=None))
        shift(draft, now_ms - clock.paused_ms)


def shift(draft: Draft, by_ms: int) -> None:
    """Move every time that the match's clock holds."""
    if (clock := _clock(draft.room)) is None:
        return
    moved = MatchClock(
        ends_ms=clock.ends_ms + by_ms,
        stage_ends_ms=clock.stage_ends_ms + by_ms,
        stage_ms=clock.stage_ms,
        paused_ms=None if clock.paused_ms is None else clock.paused_ms + by_ms,
    )
    _set_clock(draft.room, moved)
    for table in draft.all_dealt():
        if (last := table.last_deal) and last.time_up_ms is not None:
            table.last_deal = replace(last, time_up_ms=last.time_up_ms + by_ms)


def begin_stage(draft: Draft) -> None:
    """Gives the stage that begins an equal share of the time that is left."""
    match, now_ms = draft.room.match, draft.moment.now_ms
    if match and match.clock:
        length_ms = (match.clock.ends_ms - now_ms) // (match.plan.stages - match.stage + 1)
        clock = replace(match.clock, stage_ends_ms=now_ms + length_ms, stage_ms=length_ms)
        _set_clock(draft.room, clock)


def keep_time_for_final(draft: Draft) -> None:
    """Call this before a break. It drops the stages that would use up the final's time."""
    match = draft.room.match
    if match and match.clock and match.plan.final:
        fitting = max((match.clock.ends_ms - draft.moment.now_ms) // SHORTEST_STAGE_MS, 1)
        plan = replace(match.plan, stages=min(match.plan.stages, match.stage + fitting))
        draft.room.match = replace(match, plan=plan)


def runs_out_at(room: Room) -> int | None:
    """When a match that is not in a stage has no time left to begin one."""
    clock = running_clock(room)
    return clock.ends_ms if clock and not isinstance(room.mode, Stage) else None


def earliest_end(room: Room) -> int:
    """When a stage may end whose tables have all finished. The last one does not end too early."""
    clock, match = running_clock(room), room.match
    called = any(table.last_deal for table in room.dealt_tables)
    if clock and match and called and match.stage == match.plan.stages:
        return clock.ends_ms - EARLIEST_END_MS
    return AT_ONCE


def last_call_at(room: Room, table: DealtTable) -> int | None:
    """When a table's last deal is called: half a deal before the stage ends, at its own pace."""
    clock, match = running_clock(room), room.match
    if not (clock and match and isinstance(room.mode, Stage)) or table.last_deal:
        return None
    deal_ms = clock.stage_ms // (match.tally.deals_played(match.stage, table.number) + 1)
    return clock.stage_ends_ms - min(deal_ms // 2, EARLIEST_CALL_MS)


def call_last_deal(draft: Draft, table: DealtTable) -> None:
    """The round in play is the last. A table that is between two gets one more, if time is left."""
    clock, now_ms = _clock(draft.room), draft.moment.now_ms
    assert clock is not None
    one_more = not table.in_play and now_ms < clock.stage_ends_ms
    table.last_deal = LastDeal(table.deals + one_more)
    if table.deadline is not None:
        table.deadline = min(table.deadline, now_ms + LAST_DEAL_TURN_SECONDS * 1000)
    if table.in_play or one_more:
        draft.announce("last_deal", at=table)


def time_up_at(room: Room, table: DealtTable) -> int | None:
    """When bots take over a last deal, or when the clock takes it over from them."""
    clock, match, last = running_clock(room), room.match, table.last_deal
    if not (clock and match and last and table.in_play):
        return None
    if last.time_up_ms is not None:
        return last.time_up_ms + BOTS_FINISH_MS
    if match.stage == match.plan.stages:
        return clock.ends_ms + OVERRUN_MS
    return clock.stage_ends_ms + min(STAGE_OVERRUN_MS, clock.stage_ms // 4)


def play_out(draft: Draft, table: DealtTable) -> None:
    assert table.last_deal is not None
    if table.last_deal.time_up_ms is None:
        table.last_deal = replace(table.last_deal, time_up_ms=draft.moment.now_ms)
        draft.next_step(table)
        draft.announce("time_up", at=table)
        return
    # The bots have failed, or they rest because nobody at all is connected.
    while round_ := table.live_round:
        rounds.time_out(draft, table, table.rulebook.waiting_for(round_.state)[0])


def _clock(room: Room) -> MatchClock | None:
    if isinstance(room.mode, MatchWaits):
        return room.mode.clock
    return match.clock if (match := room.running_match) else None


def _set_clock(room: Room, clock: MatchClock) -> None:
    if isinstance(room.mode, MatchWaits):
        room.mode = replace(room.mode, clock=clock)
    elif room.match:
        room.match = replace(room.match, clock=clock)
