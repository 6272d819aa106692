"""Trains one of the Doudizhu bot's players by self-play, and writes its weights. Needs GCC.

    python -m tools.trainer.train FOLDER plain|two|three|four [--threads N] [--from-nothing]

It goes on from the shipped weights. Checkpoints are kept in FOLDER, so it can be stopped and
started again.
"""

import argparse
import subprocess
from pathlib import Path
from typing import NamedTuple

from game.doudizhu.bot.network import PLAYERS
from tools.trainer import checkpoints
from tools.trainer.checkpoints import FAST, WEIGHTS, Trained, random_weights, shipped_weights

_INPUTS, _OUTPUTS = 1773, 2  # as in selfplay/inputs.h and train.c
_SEATS = {"plain": 0, "two": 2, "three": 3, "four": 4}
_GAMES = {"plain": 2_400_000, "two": 2_400_000, "three": 1_200_000, "four": 450_000}


class Stage(NamedTuple):
    until_share: float  # of the games
    teacher_rate: float
    player_rate: float  # 0 while the new teacher catches up


STAGES = (Stage(0.1, 0.001, 0), Stage(0.75, 0.0007, 0.0004), Stage(1, 0.0003, 0.00015))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--from-nothing", action="store_true", help="start from random weights")
    args = parser.parse_args()

    program = checkpoints.build("train.c", args.folder, *FAST)
    checkpoint = args.folder / f"{args.player}.checkpoint"
    player = random_weights(0) if args.from_nothing else shipped_weights(args.player)
    checkpoints.start_checkpoint(checkpoint, player, random_weights(1))
    for share, *rates in STAGES:
        games = round(share * _GAMES[args.player])
        print(f"Training up to game {games:,}", flush=True)
        settings = (games, *rates, _SEATS[args.player], args.threads)
        subprocess.run([program, checkpoint, *map(str, settings)], check=True)
    checkpoints.export(args.player, Trained(checkpoint, 0, _INPUTS, _OUTPUTS), WEIGHTS)


if __name__ == "__main__":
    main()
