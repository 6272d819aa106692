"""Trains the Doudizhu bidder on games of the shipped players, and writes its weights. Needs GCC.

    python -m tools.trainer.bidder FOLDER

It goes on from the shipped weights. A checkpoint is kept in FOLDER, so it can be stopped and
started again.
"""

import argparse
import subprocess
from pathlib import Path

from game.doudizhu.bot.network import PLAYERS
from tools.trainer import checkpoints, critic
from tools.trainer.checkpoints import FAST, WEIGHTS, Trained, shipped_weights

_DEALS, _AUCTIONS = 100_000, 5_000_000
_INPUTS, _OUTPUTS = 586, 2  # as in selfplay/auction.h and bidder.c


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    program, checkpoint = checkpoints.build("bidder.c", folder, *FAST), folder / "bidder.checkpoint"
    critics = [shipped_weights(name, critic.WEIGHTS) for name in critic.STAGES]
    checkpoints.start_checkpoint(checkpoint, *map(shipped_weights, (*PLAYERS, "bidder")), *critics)
    subprocess.run([program, checkpoint, str(_DEALS), str(_AUCTIONS)], check=True)
    checkpoints.export("bidder", Trained(checkpoint, len(PLAYERS), _INPUTS, _OUTPUTS), WEIGHTS)


if __name__ == "__main__":
    main()
