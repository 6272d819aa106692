"""The audience's calls of who will win a round. They count on a list of their own, never as points.

Whether calls are open follows from the game's state and from `DealtTable.predictions_until`, so
a move changes nothing here unless it ends the round.
"""

from collections import Counter

from game.interface import Side
from game.party.draft import Draft
from game.party.state import DealtTable, Round, Table


def are_open(table: Table) -> bool:
    if not isinstance(table, DealtTable) or (round_ := table.live_round) is None:
        return False
    return _is_held_open(table) or table.rulebook.takes_predictions(round_.state)


def may_predict(round_: Round, member_id: str) -> bool:
    """Whether the member has seen no hand of this round."""
    return round_.player_for(member_id) is None and member_id not in round_.watched


def note_opening(draft: Draft, table: DealtTable) -> None:
    """Call this after the deal and after each move. It starts the least time that calls last."""
    game, round_ = table.rulebook, table.live_round
    if table.predictions_until is None and round_ and game.takes_predictions(round_.state):
        table.predictions_until = draft.moment.now_ms + game.prediction_seconds * 1000


def close_at(table: DealtTable) -> int | None:
    """When time closes the calls, if play has already passed the point that would have."""
    round_ = table.live_round
    if round_ and _is_held_open(table) and not table.rulebook.takes_predictions(round_.state):
        return table.predictions_until
    return None


def stop_holding_open(table: DealtTable) -> None:
    if table.predictions_until is not None:
        table.predictions_until = 0


def split(table: DealtTable, round_: Round) -> list[tuple[Side, int]]:
    """How many called each side, the most called first. It is empty until calls have closed."""
    if not round_.predictions or are_open(table):
        return []
    counts = Counter(round_.predictions.values())
    sides = (side for side in table.rulebook.sides(round_.state) if side in counts)
    return sorted(((side, counts[side]) for side in sides), key=lambda pair: -pair[1])


def count(draft: Draft, round_: Round, winners: tuple[Side, ...]) -> None:
    """Add the calls of a round that was played to its result to their callers' counts."""
    for member_id, side in round_.predictions.items():
        if member := draft.room.member_by_id(member_id):
            right = member.predicted_right + (side in winners)
            draft.update_member(member.id, predicted=member.predicted + 1, predicted_right=right)


def _is_held_open(table: DealtTable) -> bool:
    return table.last_progress_ms < (table.predictions_until or 0)
