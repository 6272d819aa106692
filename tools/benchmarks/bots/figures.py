"""The figures that the bot's benchmarks print."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.doudizhu import bot
from game.interface import Level, Sight
from game.moves import Move

Player: TypeAlias = Callable[[Sight, int], Move]

DUPLICATE_TITLES = ("won as landlord", "as peasants", "in all", "points a game")
TIME_TITLES = ("mean move", "p99", "worst")


class TimedBot:
    """Times its moves in CPU time, so that other work on the machine counts little."""

    def __init__(self, level: Level = "strong") -> None:
        self._level = level
        self._times_ms: list[float] = []

    def __call__(self, sight: Sight, seed: int) -> Move:
        start = time.process_time()
        move = bot.choose(sight, seed, self._level)
        self._times_ms.append(1000 * (time.process_time() - start))
        return move

    def cells(self) -> list[str]:
        times = self._times_ms
        p99 = statistics.quantiles(times, n=100)[-1]
        return [f"{ms:.1f} ms" for ms in (statistics.fmean(times), p99, max(times))]


def mean_and_error(results: Sequence[float], digits: int = 3) -> str:
    error = statistics.stdev(results) / math.sqrt(len(results))
    return f"{statistics.fmean(results):.{digits}f} ± {error:.{digits}f}"


def duplicate_cells(deals: Sequence[Sequence[int]]) -> list[str]:
    """From each deal's points as landlord and as peasants. A deal's two games are one sample."""
    won = [[points > 0 for points in deal] for deal in deals]
    return [
        *(f"{statistics.fmean(side):.3f}" for side in zip(*won, strict=True)),
        mean_and_error([statistics.fmean(deal) for deal in won]),
        mean_and_error([statistics.fmean(deal) for deal in deals], 2),
    ]


def print_head(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
