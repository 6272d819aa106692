"""Whether the critic's chances come true, on deals and players that it was not trained on.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.calibration [--rules PRESET] [--rounds N]

Its forecast at every decision is put in a tenth: 0 to 0.1, 0.1 to 0.2, and so on. A cell says how
much more often the landlord won than that tenth forecast. The ± is the largest standard error
among the tenths, with a round as one sample.
"""

import argparse
from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from game.doudizhu import turns
from game.doudizhu.critic.forecasts import forecasts, must_pass
from game.interface import LEVELS
from tools.benchmarks.bots.figures import print_head, print_row
from tools.benchmarks.bots.played import PRESETS, Played, mixed_rounds, played

TENTHS = 10
TABLES = ("mixed", *LEVELS, "random")  # the last four have one kind of player in every seat


def sums_by_tenth(round_: Played) -> list[np.ndarray]:
    """How many forecasts of a round fall in each tenth, and the sum of their errors."""
    after = accumulate(round_.moves, lambda *step: turns.apply(*step)[0], initial=round_.opening())
    *states, last = after
    decisions = [state for state in states if state.phase == "playing" and not must_pass(state)]
    chances = np.array([forecast.chance for forecast in forecasts(decisions)])
    tenths = np.minimum(chances * TENTHS, TENTHS - 1).astype(int)
    errors = (last.winner == last.landlord) - chances
    return [np.bincount(tenths, weights, TENTHS) for weights in (None, errors)]


def cells(rounds: Iterable[Played]) -> list[str]:
    counts, errors = np.array(list(map(sums_by_tenth, rounds))).swapaxes(0, 1)
    off = errors.sum(axis=0) / counts.sum(axis=0)
    spread = np.sqrt(((errors - off * counts) ** 2).sum(axis=0)) / counts.sum(axis=0)
    worst = f"{abs(off).max():.3f} ± {spread.max():.3f}"
    return [str(len(counts)), worst, " ".join(f"{each:+.2f}" for each in off)]


def rounds_of(preset: str, table: str, count: int) -> Iterable[Played]:
    if table == "mixed":
        return mixed_rounds(preset, count)
    players = (table,) * int(PRESETS[preset]["players"])
    return played(f"{preset} {table}", PRESETS[preset], [(seed, players) for seed in range(count)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=["classic"])
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--rounds", type=int, default=1000)
    args = parser.parse_args()
    print_head("rules", "players", "rounds", "worst tenth", "each tenth")
    for preset in args.rules:
        for table in args.tables:
            print_row(preset, table, *cells(rounds_of(preset, table, args.rounds)))


if __name__ == "__main__":
    main()
