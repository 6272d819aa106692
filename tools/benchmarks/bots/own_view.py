"""Whether the chances of the analysis board's choices come true, and the weights that fit best.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.own_view [--rounds N]

It takes a few moves from each round between bots of mixed levels. The weights that it prints are
for `WEIGHTS` in game/doudizhu/critic/unseen.py. They are fitted on half of the rounds, and the
table holds today's weights against the other half: how much more often a seat won than each fifth
of its chances said.
"""

import argparse
from collections.abc import Iterator
from random import Random

import numpy as np

from game.doudizhu import turns
from game.doudizhu.bot.position import choice_in, position_from
from game.doudizhu.critic.forecasts import must_pass
from game.doudizhu.critic.unseen import WEIGHTS, evidence, guess_after
from game.interface import ADVICE_SEED, LEVELS
from game.replay import sight_from
from tools.benchmarks.bots.figures import print_head, print_row
from tools.benchmarks.bots.played import GAME, PRESETS, Played, played

RULES = {name: PRESETS[name] for name in ("classic", "wild", "two", "four")}
RULES["drawn landlord"] = PRESETS["classic"] | {"landlord": "random"}
MOVES_A_ROUND = 4
FIFTHS = 5


def samples(round_: Played) -> Iterator[tuple[float, ...]]:
    """For a few moves, the evidence and then whether the seat's side won."""
    state, choices = round_.opening(), []
    for move in round_.moves:
        if move.type in ("play", "pass") and not must_pass(state):
            choices.append((state, move))
        state, _ = turns.apply(state, move)
    for before, move in Random(round_.seed).sample(choices, min(MOVES_A_ROUND, len(choices))):
        sight = sight_from(GAME, round_.rules, before, list(before.hands), move.seat)
        position = position_from(sight)
        choice = choice_in(move, position.ranking, position.wild)
        guess = guess_after(sight, position, choice, ADVICE_SEED)
        yield *evidence(sight, position, guess), state.winner in state.side_of(move.seat)


def fitted(rows: np.ndarray) -> np.ndarray:
    """Logistic regression, by Newton's method."""
    inputs, won = rows[:, :-1], rows[:, -1]
    weights = np.zeros(len(WEIGHTS))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs
        weights += np.linalg.solve(curvature, inputs.T @ (won - chances))
    return weights


def errors(rows: np.ndarray) -> str:
    chances = 1 / (1 + np.exp(-rows[:, :-1] @ WEIGHTS))
    fifths = (chances * FIFTHS).astype(int)
    off = rows[:, -1] - chances
    return " ".join(f"{off[fifths == each].mean():+.2f}" for each in np.unique(fifths))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=240, help="under each set of rules")
    count = parser.parse_args().rounds
    print_head("rules", "moves", "each fifth")
    to_fit, to_check = [], []
    for name, rules in RULES.items():
        levels = (Random(seed).choices(LEVELS, k=int(rules["players"])) for seed in range(count))
        rounds = list(played(name, rules, list(enumerate(map(tuple, levels)))))
        to_fit += [row for round_ in rounds[::2] for row in samples(round_)]
        rows = [row for round_ in rounds[1::2] for row in samples(round_)]
        to_check += rows
        print_row(name, str(len(rows)), errors(np.array(rows)))
    print_row("all", str(len(to_check)), errors(np.array(to_check)))
    print("WEIGHTS =", tuple(fitted(np.array(to_fit)).round(2).tolist()))


if __name__ == "__main__":
    main()
