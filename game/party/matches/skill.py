"""A match that is ranked by skill, whose figures come a moment after each round.

The critic is too slow to run within a change. So a round is recorded and scored as ever, and the
room notes that its figures are due. That note is stored, and whichever process next holds the room
works them out and sends `Judged`. No deal waits for this. If the match has ended meanwhile, its
record is corrected.
"""

from msgspec.structs import replace

from game.interface import Analysis, Game
from game.match.plan import Plan
from game.match.standings import with_late_skill
from game.options import RuleValues
from game.party.draft import Connections, Draft
from game.party.state import Room, Table, Unjudged
from game.records.format import MatchRecord, Record
from game.refusal import Refusal
from game.text import N_

FIGURES_WAIT_MS = 5_000  # how long the end of a stage waits for its last figures, at most


def verify_offered(plan: Plan, game: Game[object], rules: RuleValues) -> None:
    if plan.scoring == "skill" and not game.measures_skill(rules):
        raise Refusal(
            "not_allowed",
            N_(
                "Skill cannot be told from luck well enough in this game, with these rules. "
                "Rank by points, or play Classic Doudizhu."
            ),
        )


def is_measured_at(room: Room, table: Table) -> bool:
    """Whether the table's round counts for a match that is ranked by skill."""
    match = room.match_of_round(table)
    return match is not None and match.plan.scoring == "skill"


def figures_awaited_until(room: Room, connections: Connections) -> int:
    """Until when the end of a stage waits for figures, which its standings should count.

    After a restart the wait begins again, as nothing could be worked out meanwhile.
    """
    # A record's time never goes back, so it lies in the future once the clock has been set back.
    played_ms = room.last_progress_ms
    ended = (min(one.ended_ms, played_ms) for one in room.unjudged)
    return max((max(ms, connections.since) + FIGURES_WAIT_MS for ms in ended), default=0)


def keep_if_unsettled(room: Room, ended: MatchRecord) -> None:
    if any(one.match == ended.number for one in room.unjudged):
        room.unsettled += (ended,)


def add_figures(draft: Draft, record: Record, analysis: Analysis) -> bool:
    """Put a round's figures in its record, its match and its table. False if they are not due."""
    room = draft.room
    due = next((one for one in room.unjudged if one == Unjudged.of(record)), None)
    if due is None:
        return False
    room.unjudged = tuple(one for one in room.unjudged if one != due)

    figures = analysis.figures
    players = tuple(
        replace(one, par=figures[one.seat].par, skill=figures[one.seat].skill)
        for one in record.players
    )
    record = replace(record, players=players, critic=analysis.critic)
    draft.corrections += (record,)
    if room.match and room.match.number == due.match:
        tally = room.match.tally.with_skill(due.stage, due.table, players)
        room.match = replace(room.match, tally=tally)
    _correct_ended_match(draft, due, record)

    shown = room.tables[due.table].round if due.table in room.tables else None
    if shown and shown.number == due.number:
        draft.dealt(due.table).round = replace(shown, figures=figures)
    return True


def _correct_ended_match(draft: Draft, due: Unjudged, record: Record) -> None:
    room = draft.room
    ended = next((one for one in room.unsettled if one.number == due.match), None)
    if ended is None:
        return
    room.unsettled = tuple(one for one in room.unsettled if one is not ended)
    ended = with_late_skill(ended, due.stage, record.players)
    draft.corrections += (ended,)
    keep_if_unsettled(room, ended)
