"""Trains the Doudizhu critic on games of the shipped bot, and writes its weights. Needs GCC.

    python -m tools.trainer.critic FOLDER

Checkpoints are kept in FOLDER, so it can be stopped and started again.
"""

import argparse
import subprocess
from pathlib import Path
from typing import NamedTuple

from game.doudizhu.bot.network import PLAYERS
from tools.trainer import checkpoints
from tools.trainer.checkpoints import FAST, Trained, random_weights, shipped_weights

WEIGHTS = Path(__file__).parents[2] / "game/doudizhu/critic/weights.npz"


class Stage(NamedTuple):
    games: int
    first_rate: float
    last_rate: float
    is_plain: int


# The second goes on from the first one's weights.
STAGES = {
    "plain": Stage(500_000, 0.001, 0.0001, is_plain=1),
    "variants": Stage(200_000, 0.0009, 0.0001, is_plain=0),
}

_TABLE_INPUTS, _SEAT_INPUTS, _OUTPUTS = 203, 353, 3  # as in selfplay/critic_inputs.h and value.h
_MOST_SEATS = {"plain": 3, "variants": 4}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    program, critic = checkpoints.build("critic.c", folder, *FAST), random_weights(0)
    for name, stage in STAGES.items():
        checkpoint, place = folder / f"{name}.checkpoint", len(PLAYERS)
        checkpoints.start_checkpoint(checkpoint, *map(shipped_weights, PLAYERS), critic)
        print(f"Training {name} up to game {stage.games:,}", flush=True)
        subprocess.run([program, checkpoint, *map(str, stage)], check=True)
        inputs = _TABLE_INPUTS + _MOST_SEATS[name] * _SEAT_INPUTS
        checkpoints.export(name, Trained(checkpoint, place, inputs, _OUTPUTS), WEIGHTS)
        critic = checkpoints.average_weights(checkpoint, place)


if __name__ == "__main__":
    main()
