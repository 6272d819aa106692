"""Trains the Doudizhu critic on games of the shipped bot, and writes its weights. Needs GCC.

    python -m tools.trainer.critic FOLDER

Checkpoints are kept in FOLDER, so it can be stopped and started again.
"""

import argparse
import subprocess
from pathlib import Path
from typing import NamedTuple

from tools.trainer import train
from tools.trainer.train import CRITIC, Source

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

_TABLE_INPUTS, _SEAT_INPUTS = 203, 353  # as in selfplay/critic_inputs.h
NETWORKS = {
    "plain": Source("plain", CRITIC, _TABLE_INPUTS + 3 * _SEAT_INPUTS, 3),
    "variants": Source("variants", CRITIC, _TABLE_INPUTS + 4 * _SEAT_INPUTS, 3),
}


def train_critic(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    program = train.build("critic.c", folder.resolve(), *train.FAST)
    players = train.shipped_weights("plain"), train.shipped_weights("variants")
    critic = train.random_weights(CRITIC)
    for name, stage in STAGES.items():
        checkpoint = folder / f"{name}.checkpoint"
        if not checkpoint.exists():
            train.write_checkpoint(checkpoint, *players, critic)
        print(f"Training {name} up to game {stage.games:,}", flush=True)
        subprocess.run([program, checkpoint, *map(str, stage)], check=True)
        critic = train.read_weights(checkpoint, CRITIC, train.AVERAGE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--export-only", action="store_true", help="write the weights as they are")
    args = parser.parse_args()
    if not args.export_only:
        train_critic(args.folder)
    train.export(args.folder, NETWORKS, WEIGHTS)


if __name__ == "__main__":
    main()
