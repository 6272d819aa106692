"""Trains the Doudizhu bot by self-play, and writes its weights. Needs GCC on Linux.

    python -m tests.benchmarks.bots.train CHECKPOINT [--threads N]

It goes on from CHECKPOINT if that exists, so it can be stopped and started again.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np

SOURCES = Path(__file__).parent / "selfplay"
WEIGHTS = Path(__file__).parents[3] / "game/doudizhu/bot/weights.npz"

# Games played by the end of the stage, learning rate, and temperature of the moves tried.
STAGES = [(500_000, 0.001, 0.04), (5_000_000, 0.0006, 0.025), (6_000_000, 0.0003, 0.018)]

# As in selfplay/network.h. A checkpoint has the player, the bidder and the critic, each as
# its latest weights, their running average and Adam's two moments.
LAYERS = {"first": (1792, 256), "second": (257, 128), "third": (129, 32), "last": (32,)}
INPUTS = {"player": 1681, "bidder": 336}
COPIES, AVERAGE = 4, 1


def build(source, folder, *flags):
    program = Path(folder) / Path(source).stem
    subprocess.run(["gcc", *flags, "-pthread", SOURCES / source, "-o", program, "-lm"], check=True)
    return program


def train(checkpoint, threads):
    with tempfile.TemporaryDirectory() as folder:
        program = build("train.c", folder, "-O3", "-march=native", "-ffast-math")
        for stage in STAGES:
            print(f"Training up to game {stage[0]:,}", flush=True)
            subprocess.run([program, checkpoint, *map(str, (*stage, threads))], check=True)


def export(checkpoint, target):
    sizes = [int(np.prod(shape)) for shape in LAYERS.values()]
    copies = np.fromfile(checkpoint, np.float32, 3 * COPIES * sum(sizes)).reshape(3, COPIES, -1)
    weights = {}
    for (name, inputs), network in zip(INPUTS.items(), copies, strict=False):
        parts = np.split(network[AVERAGE].astype(np.float16), np.cumsum(sizes)[:-1])
        for (layer, shape), part in zip(LAYERS.items(), parts, strict=True):
            weights[f"{name}_{layer}"] = part.reshape(shape)
        weights[f"{name}_first"] = weights[f"{name}_first"][:inputs]
    np.savez(target, **weights)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--export-only", action="store_true", help="write the weights as they are")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if not args.export_only:
        train(args.checkpoint, args.threads)
    export(args.checkpoint, args.output)


if __name__ == "__main__":
    main()
