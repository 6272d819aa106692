"""The critic: it sees every hand of an ended round, and tells skill from the luck of the cards.

A move's gain is what the round is worth after it, less what it would be worth on average after a
middling player's move in the same position. Both are judged by the same network one move ahead,
so most of its error cancels, and a forced move gains exactly nothing. The middling player sees
only the seat's own cards, so whoever plays as it does can expect no skill from any deal.
"""

from collections.abc import Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from game.doudizhu import scoring, turns
from game.doudizhu.bot import move_for
from game.doudizhu.bot.playing import middling_choices
from game.doudizhu.bot.position import position_from
from game.doudizhu.critic.forecasts import (
    Forecast,
    forecasts,
    must_pass,
    next_decision,
    points_by_seat,
)
from game.doudizhu.critic.opening import Opening
from game.doudizhu.state import Round
from game.interface import Analysis, Figures, Game
from game.moves import Move
from game.replay import sight_from

VERSION = 2  # raise it with any change to the figures, new weights for the bot included

_BEFORE_THE_PLAY = ("bid", "rob", "double", "show")
_TURNS = ("play", "pass")


class _Step(NamedTuple):
    before: Round
    move: Move
    after: Round


def analyse(game: Game[Round], deal: Round, moves: Sequence[Move]) -> Analysis:
    states = list(accumulate(moves, lambda state, move: turns.apply(state, move)[0], initial=deal))
    steps, last, opening = list(map(_Step, states, moves, states[1:])), states[-1], Opening(game)
    compared = [_compared(game, step) for step in steps]
    first_turn = [state for state in states if state.phase == "playing" and not state.plays][-1:]
    # One call for the whole round is many times quicker than one for each move.
    told = iter(forecasts(first_turn + [state for each in compared for _, state in each]))

    chances = [next(told).chance for _ in first_turn]
    gains, skill = [], dict.fromkeys(deal.hands, 0.0)
    for step, weighted in zip(steps, compared, strict=True):
        seat, outlook = step.move.seat, list(islice(told, len(weighted)))
        if step.move.type in _TURNS:
            chances.append(outlook[0].chance if outlook else chances[-1])
        if step.move.type in _BEFORE_THE_PLAY:
            gain = opening.worth(step.after)[seat] - opening.worth(step.before)[seat]
            changes = {seat: gain}
        else:
            changes = _changes(step, weighted, outlook)
        gains.append(changes.get(seat, 0))
        for each, change in changes.items():
            skill[each] += change

    figures = {}
    if outcome := scoring.outcome(last):
        figures = _figures(outcome.points, opening.worth(deal), skill)
    return Analysis(
        VERSION,
        game.measures_skill(deal.rules),
        chances=tuple(round(chance, 3) for chance in chances),
        gains=tuple(round(gain, 2) + 0.0 for gain in gains),
        figures=figures,
    )


def _compared(game: Game[Round], step: _Step) -> list[tuple[float, Round]]:
    """The states whose weighted worths add up to a move's gain. The move's own comes first."""
    before, move, after = step
    if move.type == "concede" and after.phase == "done":
        return [(1, after), (-1, next_decision(before))]
    if move.type not in _TURNS or must_pass(before):
        return []
    sight = sight_from(game, before.rules, before, list(before.hands), move.seat)
    position = position_from(sight)
    shares = middling_choices(position)
    own_share = shares.pop(after.plays[-1].play if move.cards else None, 0)
    weighted = [(1 - own_share, after)]
    for choice, share in shares.items():
        weighted.append((-share, turns.apply(before, move_for(sight, position, choice))[0]))
    return [(weight, next_decision(state)) for weight, state in weighted]


def _changes(
    step: _Step, weighted: Sequence[tuple[float, Round]], outlook: Sequence[Forecast]
) -> dict[int, float]:
    """What a move in the play gains its seat. Giving up counts for all who agreed to it."""
    if not weighted:
        return {}
    state, seat = step.before, step.move.seat
    payment = sum(
        weight * forecast.payment(reached)
        for (weight, reached), forecast in zip(weighted, outlook, strict=True)
    )
    doubles = {each: scoring.double_factor(choice) for each, choice in state.doubles.items()}
    points = points_by_seat(state, payment, doubles)
    answerable = state.side_of(seat) if step.move.type == "concede" else [seat]
    return {each: points[each] for each in answerable}


def _figures(
    points: dict[int, int], pars: dict[int, float], skill: dict[int, float]
) -> dict[int, Figures]:
    """Counted in whole tenths, so that the pars add up to zero and the parts to the points."""
    tenths = {seat: round(10 * par) for seat, par in pars.items()}
    tenths[max(pars, key=lambda seat: abs(pars[seat]))] -= sum(tenths.values())
    figures = {}
    for seat, par in tenths.items():
        own = round(10 * skill[seat])
        figures[seat] = Figures(par / 10, own / 10, (10 * points[seat] - par - own) / 10)
    return dict(sorted(figures.items()))
