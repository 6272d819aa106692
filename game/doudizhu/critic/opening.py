"""What a round is worth before its first play, if middling players bid and double from here on.

No network is trained for this. Every way that the bidding may go ends in a landlord and a stake,
for which there is a forecast, and the lower levels' rules of thumb say how likely each way is.
"""

from game.doudizhu import turns
from game.doudizhu.bot.beginner_bidding import middling_answers
from game.doudizhu.critic.forecasts import Forecast, forecasts, points_by_seat
from game.doudizhu.scoring import double_factor
from game.doudizhu.state import Round
from game.interface import Game
from game.moves import Move
from game.replay import sight_from


class Opening:
    """For one deal. It remembers its answers, as many ways of bidding end alike."""

    def __init__(self, game: Game[Round]) -> None:
        self._game = game
        self._worths: dict[tuple[Move, ...], dict[int, float]] = {}
        self._forecasts: dict[object, Forecast] = {}
        self._doubles: dict[object, float] = {}

    def worth(self, state: Round) -> dict[int, float]:
        """The points that each seat can expect."""
        if state.moves not in self._worths:
            is_bidding = state.phase == "bidding"
            self._worths[state.moves] = (self._average if is_bidding else self._settled)(state)
        return self._worths[state.moves]

    def _average(self, state: Round) -> dict[int, float]:
        worth = dict.fromkeys(state.hands, 0.0)
        for move, share in self._answers(state, state.waiting_for[0]).items():
            for seat, points in self.worth(turns.apply(state, move)[0]).items():
                worth[seat] += share * points
        return worth

    def _settled(self, state: Round) -> dict[int, float]:
        if state.landlord is None:  # nobody wanted the cards
            return dict.fromkeys(state.hands, 0)
        key = state.landlord, state.handicap, state.open_hand
        if key not in self._forecasts:
            self._forecasts[key] = forecasts([state])[0]
        doubles = {seat: self._double(state, seat) for seat in state.hands}
        return points_by_seat(state, self._forecasts[key].payment(state), doubles)

    def _double(self, state: Round, seat: int) -> float:
        """The factor of a seat's doubling, or its average while the seat has not chosen."""
        if state.phase != "doubling" or seat in state.doubles:
            return double_factor(state.doubles.get(seat))
        key = seat, seat == state.landlord, state.handicap
        if key not in self._doubles:
            answers = self._answers(state, seat).items()
            self._doubles[key] = sum(share * double_factor(move.choice) for move, share in answers)
        return self._doubles[key]

    def _answers(self, state: Round, seat: int) -> dict[Move, float]:
        return middling_answers(sight_from(self._game, state.rules, state, list(state.hands), seat))
