"""Gives a stored table its game's state again, even if the rules have changed since it was stored.

A change of the rules may cost a table its round, but never a room its members or scores.
"""

from contextlib import suppress
from typing import Any

from game.interface import Game
from game.options import RuleValues
from game.party.state import DealtTable, Round, Table
from game.refusal import Refusal
from game.replay import play_move, start_round


def resume_table(table: Table, known: Round | None) -> None:
    """Completes a table that has just been decoded. `known` is an earlier version of its round."""
    game, round_ = table.rulebook, table.round
    table.rules = _still_allowed(game, table.rules)
    if (
        isinstance(table, DealtTable)
        and round_ is not None
        and not _resume_round(game, round_, known)
    ):
        if round_.points is None:
            # It cannot even be dealt again, so it gets no record and its number is used anew.
            table.deals -= 1
        table.round, table.deadline = None, None
    if not table.in_play:
        count = table.seat_count
        table.queue = (*(one for one, seat in table.seats.items() if seat >= count), *table.queue)
        table.seats = {one: seat for one, seat in table.seats.items() if seat < count}


def _still_allowed(game: Game[Any], stored: RuleValues) -> RuleValues:
    """A rule that is newer than the snapshot, or whose value is refused now, takes its default."""
    with suppress(Refusal):
        return game.complete_rules(stored)
    rules = game.complete_rules({})
    for key, value in stored.items():
        with suppress(Refusal):
            rules = game.complete_rules(rules | {key: value})
    return rules


def _resume_round(game: Game[Any], round_: Round, known: Round | None) -> bool:
    """Plays a round again. False if it must be dropped.

    A round in play that cannot go on is kept, and marked `unplayable`.
    """
    stored_rules, round_.rules = round_.rules, _still_allowed(game, round_.rules)
    counts = game.player_counts(round_.rules)
    if len(round_.players) not in counts or max(round_.seats) >= counts[-1]:
        return False
    played = _play_again(game, round_, known)
    in_play = round_.points is None
    holds = played == len(round_.moves) and stored_rules.items() <= round_.rules.items()
    if in_play and not holds:
        round_.moves, round_.unplayable = round_.moves[:played], True
    return in_play or (holds and (round_.void or game.outcome(round_.state) is not None))


def _play_again(game: Game[Any], round_: Round, known: Round | None) -> int:
    """Set the round's state, and say how many of its moves the rules still accept."""
    if known is not None and _leads_to(known, round_):
        round_.state, played = known.state, len(known.moves)
    else:
        deal = round_.rules, round_.seats, round_.secret, round_.cuts, round_.carried
        round_.state, played = start_round(game, *deal), 0
    with suppress(Refusal):
        for move in round_.moves[played:]:
            state, _ = play_move(game, round_.state, move)
            if round_.points is None and game.outcome(state) is not None:
                break  # this move did not end the round when it was made
            round_.state, played = state, played + 1
    return played


def _leads_to(known: Round, round_: Round) -> bool:
    def deal_of(one: Round) -> object:
        return one.secret, one.cuts, one.game, one.rules, one.carried, one.seats

    return deal_of(known) == deal_of(round_) and round_.moves[: len(known.moves)] == known.moves
