"""Runs a match in a room: its start, its stages and breaks, and its end.

Each `..._at` says when the step after it is due, for `game.party.chores`.
"""

from msgspec.structs import replace

from game.match.plan import FEWEST_ENTRANTS, Plan
from game.match.standings import ranked
from game.party import podium
from game.party.draft import Connections, Draft
from game.party.matches import reseating, skill, timing
from game.party.matches.reseating import entrants, match_of
from game.party.state import (
    Break,
    Countdown,
    DealtTable,
    FreePlay,
    Match,
    MatchWaits,
    Room,
    Stage,
    Table,
)
from game.party.tables import arranging, rounds, waits
from game.party.tables.clock import AT_ONCE, RESULT_MS
from game.records.format import MatchRecord, Standing


def standings(room: Room) -> list[Standing]:
    match, removed = match_of(room), room.removed
    return ranked(match.plan, match.standings, removed) if removed else match.standings


def ask_for(draft: Draft, plan: Plan) -> None:
    """Begin a match now, or as soon as the rounds in play have ended."""
    draft.room.mode = MatchWaits(plan, timing.start(plan, draft.moment.now_ms))
    if not draft.room.in_play:
        begin(draft)
        for table in draft.all_dealt():
            deal(draft, table)
        return
    for table in draft.all_dealt():
        if table.deadline is None:  # a turn with no clock must not hold the match up
            draft.restart_clock(table)


def begins_at(room: Room) -> int | None:
    if isinstance(room.mode, MatchWaits) and not room.paused:
        return podium.results_read_at(room, _result_ms(room))
    return None


def begin(draft: Draft) -> None:
    room, asked = draft.room, draft.room.mode
    assert isinstance(asked, MatchWaits)
    if len(entrants(room)) < FEWEST_ENTRANTS:  # the others have gone while it waited
        stop(draft)
        draft.announce("end_match")
        return
    room.matches_begun += 1
    began_ms, lots = draft.record_time(), draft.new_secret()
    room.match = Match(room.matches_begun, asked.plan, began_ms, lots, clock=asked.clock)
    reseating.draw_seating(draft)
    reseating.take_seats(draft)
    _begin_stage(draft)


def stop(draft: Draft) -> None:
    """End the match where it stands, or call it off if it has not begun."""
    if draft.room.running_match:
        end(draft)
    else:
        draft.room.mode = FreePlay()


def run_out_of_time(draft: Draft) -> None:
    stop(draft)
    draft.announce("end_match", value="time")


def end(draft: Draft, *, at_once: bool = True) -> None:
    """Rounds in play go on, and count for the evening alone. A match with no deal has no podium."""
    room, match = draft.room, match_of(draft.room)
    names = {one.id: one.name for one in room.members if one.id in match.tally.entrants}
    room.match = replace(match, tally=match.tally.with_entrants(names))
    lines = tuple(standings(room))
    ended = draft.record_time()
    draft.matches += (
        MatchRecord(match.number, match.plan, match.began_ms, ended, room.rounds_ended, lines),
    )
    skill.keep_if_unsettled(room, draft.matches[-1])
    room.mode = FreePlay()
    for table in draft.all_dealt():
        table.last_deal = None
    if any(line.place for line in lines):
        podium.put_up(draft, of_match=True, shown=at_once)


def deal(draft: Draft, table: DealtTable) -> None:
    """Deal in a match or outside one. In a match, a bot takes the seat of anyone who has left."""
    if match := draft.room.running_match:
        arranging.fill_with_bots(draft, table, match.table_size)
    rounds.deal(draft, table)


def is_playing(room: Room, table: Table) -> bool:
    """Whether the table has not yet finished the stage."""
    return table.in_play or waits.has_deals_left(room, table)


def stage_ends_at(room: Room, connections: Connections) -> int | None:
    if not isinstance(room.mode, Stage) or any(is_playing(room, it) for it in room.dealt_tables):
        return None
    return max(timing.earliest_end(room), skill.figures_awaited_until(room, connections))


def end_stage(draft: Draft) -> None:
    room, match = draft.room, match_of(draft.room)
    if match.stage == match.plan.stages or not entrants(room):
        end(draft, at_once=False)
        return
    timing.keep_time_for_final(draft)
    room.mode = Break(draft.moment.now_ms)
    reseating.draw_seating(draft)
    for table in draft.all_dealt():
        table.ready, table.last_deal = (), None


def break_ends_at(room: Room) -> int | None:
    """When the next stage begins at the latest."""
    return waits.wait_at(room, room.first_table).until if isinstance(room.mode, Break) else None


def break_goes_on_at(room: Room) -> int | None:
    """A break has two steps: the change of tables, and then the first deal.

    People are at their next table for a while before it deals, so that each phone can cut.
    """
    mode, ends = room.mode, break_ends_at(room)
    if not isinstance(mode, Break) or ends is None:
        return None
    tables = room.dealt_tables
    someone_is_ready = any(waits.ready_here(room, table) for table in tables)
    if someone_is_ready and not any(waits.unready(room, table) for table in tables):
        return AT_ONCE
    if not entrants(room) or reseating.seating_is_outdated(room):
        return AT_ONCE
    return ends if mode.seated else mode.began_ms + _result_ms(room)


def go_on_with_break(draft: Draft) -> None:
    room, match, mode = draft.room, match_of(draft.room), draft.room.mode
    assert isinstance(mode, Break)
    if not entrants(room):
        end(draft)
    elif reseating.seating_is_outdated(room):
        room.match = replace(match, seatings=match.seatings[:-1])
        reseating.draw_seating(draft)
        room.mode = replace(mode, seated=False)
    elif not mode.seated:
        reseating.take_seats(draft)
        room.mode = replace(mode, seated=True)
    else:
        if reseating.is_out_of_place(room):
            reseating.take_seats(draft)
        _begin_stage(draft)


def restart_break(draft: Draft) -> None:
    """After a pause, a break gets its whole time again."""
    if isinstance(draft.room.mode, Break):
        draft.room.mode = replace(draft.room.mode, began_ms=draft.moment.now_ms)


def _begin_stage(draft: Draft) -> None:
    """Starts the stage. Each table deals in a change of its own, so a failure stops no other."""
    room, match = draft.room, match_of(draft.room)
    room.match, room.mode = replace(match, stage=match.stage + 1), Stage()
    timing.begin_stage(draft)
    for table in draft.all_dealt():
        table.countdown = Countdown("break", draft.moment.now_ms)


def _result_ms(room: Room) -> int:
    return min(RESULT_MS, waits.break_ms(room) // 2)
