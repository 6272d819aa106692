"""Trains the Doudizhu bot by self-play, and writes its weights. Needs GCC on Linux.

    python -m tools.trainer.train FOLDER [--threads N]

Checkpoints are kept in FOLDER, so it can be stopped and started again.
"""

import argparse
import math
import shutil
import subprocess
from pathlib import Path

import numpy as np

SOURCES = Path(__file__).parent / "selfplay"
WEIGHTS = Path(__file__).parents[2] / "game/doudizhu/bot/weights.npz"

# For each checkpoint, its stages: games played by the stage's end, learning rate, temperature of
# the moves tried, and share of plain three-player games. The second goes on from the first.
STAGES = {
    "plain": [(500_000, 0.001, 0.04, 1), (4_000_000, 0.0006, 0.025, 1)],
    "variants": [(4_800_000, 0.0006, 0.025, 0.1), (4_900_000, 0.0002, 0.018, 0.1)],
}

# As in selfplay/. A checkpoint has the player, the bidder and the critic, each as its latest
# weights, their running average and Adam's two moments.
LAYERS = {"first": (1792, 256), "second": (257, 128), "third": (129, 32), "last": (32,)}
COPIES, AVERAGE = 4, 1
# Each network's checkpoint, its place there, and its number of inputs.
NETWORKS = {
    "plain": ("plain", 0, 1681),
    "variants": ("variants", 0, 1681),
    "bidder": ("variants", 1, 336),
}


def build(source, folder, *flags):
    program = folder / Path(source).stem
    subprocess.run(["gcc", *flags, "-pthread", SOURCES / source, "-o", program, "-lm"], check=True)
    return program


def train(folder, threads):
    folder.mkdir(parents=True, exist_ok=True)
    program = build("train.c", folder.resolve(), "-O3", "-march=native", "-ffast-math")
    for name, stages in STAGES.items():
        checkpoint = folder / f"{name}.checkpoint"
        if name != "plain" and not checkpoint.exists():
            shutil.copy(folder / "plain.checkpoint", checkpoint)
        for stage in stages:
            print(f"Training {name} up to game {stage[0]:,}", flush=True)
            subprocess.run([program, checkpoint, *map(str, (*stage, threads))], check=True)


def export(folder, target):
    sizes = [math.prod(shape) for shape in LAYERS.values()]
    stored = {}
    for name, (checkpoint, place, inputs) in NETWORKS.items():
        floats = np.fromfile(folder / f"{checkpoint}.checkpoint", np.float32)
        parts = np.split(floats[(place * COPIES + AVERAGE) * sum(sizes) :], np.cumsum(sizes))
        for (layer, shape), part in zip(LAYERS.items(), parts, strict=False):
            weights = part.reshape(shape)[: inputs if layer == "first" else None]
            scale = np.maximum(np.abs(weights).max(axis=-1, keepdims=True), 1e-6) / 127
            stored[f"{name}_{layer}"] = np.round(weights / scale).astype(np.int8)
            stored[f"{name}_{layer}_scale"] = scale
    np.savez_compressed(target, **stored)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--export-only", action="store_true", help="write the weights as they are")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if not args.export_only:
        train(args.folder, args.threads)
    export(args.folder, args.output)


if __name__ == "__main__":
    main()
