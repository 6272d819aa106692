"""The moves of an ended round that cost a seat most, as the bot sees it."""

from msgspec import Struct

from game.interface import Advice
from game.moves import Move
from game.records.format import Record
from game.records.rerun import Rerun
from game.replay import sight_from

MOST_MISTAKES = 3
_LEAST_COST = 0.1  # points; the bot's estimates are no finer than this


class Mistake(Struct, frozen=True):
    index: int  # in the record's moves, so also of the replay's frame before the move
    made: Move
    advice: Advice  # what the bot would have done, and why
    cost: float  # the points that the bot thinks it lost, to one decimal


def review(record: Record, seat: int, seed: int = 0) -> list[Mistake]:
    """Up to three of the seat's own moves, the costliest first. Raises `Flaw`.

    Each is judged from what the seat could see then. Moves that the clock or a bot made for a
    person are left out. It thinks about every turn, so a server calls it where bots think.
    """
    rerun, mistakes = Rerun(record), []
    game, state = rerun.game, rerun.opening
    for index, (after, made) in enumerate(rerun.steps()):
        if made.seat == seat and made.by is None and seat in game.waiting_for(state):
            sight = sight_from(game, rerun.rules, state, rerun.seats, seat)
            advice, cost = game.appraise(sight, made, seed)
            if cost >= _LEAST_COST:
                mistakes.append(Mistake(index, made, advice, round(cost, 1)))
        state = after
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]
