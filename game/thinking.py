"""The slow questions to a game's bot, as plain functions that can be sent to another process."""

from game.catalog import GAMES
from game.interface import Advice, Level, Sight
from game.moves import Move


def choose(sight: Sight, seed: int, level: Level) -> Move:
    return GAMES[sight.game].choose(sight, seed, level)


def advise(sight: Sight) -> Advice:
    return GAMES[sight.game].advise(sight)
