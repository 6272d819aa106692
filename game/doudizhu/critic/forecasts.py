"""What a round is worth once it has a landlord, if middling players play it out."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from game.doudizhu import scoring, turns
from game.doudizhu.bot.network import Network, read_network
from game.doudizhu.critic.features import describe_rounds
from game.doudizhu.faces import faces_of
from game.doudizhu.listing import can_beat
from game.doudizhu.state import Round
from game.moves import Move

_LOG_FACTORS = (-1, 5)  # the range that the trainer allows
# In training all seats play alike, but at a table the better player is more often the landlord.
_PLAIN_LANDLORDS_EDGE = 0.2  # in log odds


class Forecast(NamedTuple):
    """For the landlord. A factor is what bombs and a spring to come multiply by, on average."""

    chance: float
    factor_if_won: float = 1
    factor_if_lost: float = 1

    def payment(self, state: Round) -> float:
        """What the landlord can expect from each peasant, before anyone's doubling."""
        so_far, _ = scoring.multiplier(state.rules, scoring.factors(state))
        room = int(state.rules["cap"]) / so_far or math.inf
        won, lost = _capped(self.factor_if_won, room), _capped(self.factor_if_lost, room)
        return state.auction.stake * so_far * (self.chance * won - (1 - self.chance) * lost)


def points_by_seat(state: Round, payment: float, doubles: Mapping[int, float]) -> dict[int, float]:
    """`doubles` has the factor of each seat's doubling, which may be an average."""
    assert state.landlord is not None
    payment *= doubles.get(state.landlord, 1)
    lost = {seat: -payment * doubles.get(seat, 1) for seat in state.hands if seat != state.landlord}
    return {**lost, state.landlord: -sum(lost.values())}


def must_pass(state: Round) -> bool:
    hand, last = faces_of(state.hands[state.waiting_for[0]]), state.to_beat
    return last is not None and not can_beat(state.variant.ranking, hand, last.play, state.wild)


def next_decision(state: Round) -> Round:
    """The round after the moves that need no network: forced passes, and a play of a whole hand."""
    while state.phase == "playing":
        seat, last, ranking = state.waiting_for[0], state.to_beat, state.variant.ranking
        if must_pass(state):
            state, _ = turns.apply(state, Move(seat, "pass"))
            continue
        for play in ranking.readings(faces_of(state.hands[seat]), state.wild):
            if not last or play.beats(last.play):
                reading = ranking.reading_to_state(play, state.wild)
                return turns.apply(state, Move(seat, "play", None, state.hands[seat], reading))[0]
        break
    return state


def forecasts(states: Sequence[Round]) -> list[Forecast]:
    """For states of one round that `next_decision` gave. Those that have ended are exact."""
    in_play = [state for state in states if state.phase != "done"]
    estimates = iter(_estimates(in_play) if in_play else ())
    return [
        Forecast(float(state.winner == state.landlord))
        if state.phase == "done"
        else next(estimates)
        for state in states
    ]


def _estimates(states: Sequence[Round]) -> list[Forecast]:
    is_plain = states[0].variant.players == 3 and not states[0].wild
    outputs = _network("plain" if is_plain else "variants").outputs(describe_rounds(states))
    chances = (1 + np.tanh((outputs[:, 0] + is_plain * _PLAIN_LANDLORDS_EDGE) / 2)) / 2
    factors = np.exp(np.clip(outputs[:, 1:], *_LOG_FACTORS))
    return [Forecast(*row) for row in np.column_stack((chances, factors)).tolist()]


@cache
def _network(name: str) -> Network:
    return read_network(files(__package__).joinpath("weights.npz"), name)


def _capped(factor: float, room: float) -> float:
    """The average of a factor that a cap stops at `room`.

    The network gives only the average without a cap, so the number of doublings to come is taken
    to have the Poisson distribution with that average factor.
    """
    if room == math.inf or factor <= 1:
        return factor
    rate, average = math.log(factor), room
    for doublings in range(math.ceil(math.log2(room))):
        chance = rate**doublings / math.factorial(doublings) / factor
        average -= chance * (room - 2**doublings)
    return average
