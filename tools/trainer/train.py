"""Trains the Doudizhu bot by self-play, and writes its weights. Needs GCC on Linux.

    python -m tools.trainer.train FOLDER [--threads N] [--from-nothing]

It goes on from the shipped weights. Checkpoints are kept in FOLDER, so it can be stopped and
started again.
"""

import argparse
import math
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.doudizhu.bot.network import Floats, read_network

SOURCES = Path(__file__).parent / "selfplay"
WEIGHTS = Path(__file__).parents[2] / "game/doudizhu/bot/weights.npz"
FAST = ("-O3", "-march=native", "-ffast-math")


class Stage(NamedTuple):
    until_games: int
    critic_rate: float
    player_rate: float  # 0 while a new critic catches up
    temperature: float  # of the moves tried
    plain_share: float  # of the games, for three players with no wilds


# By checkpoint. The second takes over the first one's critic.
STAGES = {
    "plain": [
        Stage(400_000, 0.001, 0, 0.02, 1),
        Stage(2_400_000, 0.0007, 0.0004, 0.025, 1),
    ],
    "variants": [
        Stage(100_000, 0.001, 0, 0.02, 0.05),
        Stage(400_000, 0.0007, 0.0003, 0.025, 0.05),
    ],
}

# As in selfplay/. A checkpoint has the player, the bidder and the critic, each as its latest
# weights, their running average and Adam's two moments, and then the count of games.
LAYERS = {"first": (1792, 256), "second": (257, 128), "third": (129, 32), "last": (3, 32)}
SIZES = [math.prod(shape) for shape in LAYERS.values()]
PLAYER, BIDDER, CRITIC = range(3)
COPIES, AVERAGE = 4, 1
COUNT_BYTES = 64


class Source(NamedTuple):
    checkpoint: str
    place: int
    inputs: int
    outputs: int


NETWORKS = {
    "plain": Source("plain", PLAYER, 1773, 2),
    "variants": Source("variants", PLAYER, 1773, 2),
    "bidder": Source("variants", BIDDER, 336, 1),
}


def build(source: str, folder: Path, *flags: str) -> Path:
    program = folder / Path(source).stem
    subprocess.run(["gcc", *flags, "-pthread", SOURCES / source, "-o", program, "-lm"], check=True)
    return program


def random_weights(seed: int) -> Floats:
    spreads = np.repeat([0.15, 0.25, 0.25, 0.1], SIZES)
    weights: Floats = (
        np.random.default_rng(seed).uniform(-0.5, 0.5, len(spreads)) * spreads
    ).astype(np.float32)
    return weights


def shipped_weights(name: str) -> Floats:
    network, layers = read_network(WEIGHTS, name), []
    for layer, (rows, _) in LAYERS.items():
        weights = getattr(network, layer)
        layers.append(np.pad(weights, ((0, rows - len(weights)), (0, 0))).ravel())
    return np.concatenate(layers, dtype=np.float32)


def read_weights(checkpoint: Path, place: int, copy: int) -> Floats:
    start = (place * COPIES + copy) * sum(SIZES)
    return np.fromfile(checkpoint, np.float32)[start : start + sum(SIZES)]


def write_checkpoint(checkpoint: Path, *networks: Floats) -> None:
    copies = [copy for now in networks for copy in (now, now, 0 * now, 0 * now)]
    checkpoint.write_bytes(np.concatenate(copies).tobytes() + bytes(COUNT_BYTES))


def start_checkpoint(folder: Path, name: str, from_nothing: bool) -> None:
    if name == "plain":
        networks = [random_weights(place) for place in (PLAYER, BIDDER, CRITIC)]
    else:
        networks = [
            read_weights(folder / "plain.checkpoint", place, 0)
            for place in (PLAYER, BIDDER, CRITIC)
        ]
    if not from_nothing:
        networks[:CRITIC] = shipped_weights(name), shipped_weights("bidder")
    write_checkpoint(folder / f"{name}.checkpoint", *networks)


def train(folder: Path, threads: int, from_nothing: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    program = build("train.c", folder.resolve(), *FAST)
    for name, stages in STAGES.items():
        checkpoint = folder / f"{name}.checkpoint"
        if not checkpoint.exists():
            start_checkpoint(folder, name, from_nothing)
        for stage in stages:
            print(f"Training {name} up to game {stage.until_games:,}", flush=True)
            subprocess.run([program, checkpoint, *map(str, (*stage, threads))], check=True)


def export(folder: Path, networks: dict[str, Source], target: Path) -> None:
    stored: dict[str, Any] = {}
    for name, source in networks.items():
        floats = read_weights(folder / f"{source.checkpoint}.checkpoint", source.place, AVERAGE)
        rows = {"first": source.inputs, "last": source.outputs}
        for (layer, shape), part in zip(
            LAYERS.items(), np.split(floats, np.cumsum(SIZES)), strict=False
        ):
            weights = part.reshape(shape)[: rows.get(layer)]
            scale = np.maximum(np.abs(weights).max(axis=-1, keepdims=True), 1e-6) / 127
            stored[f"{name}_{layer}"] = np.round(weights / scale).astype(np.int8)
            stored[f"{name}_{layer}_scale"] = scale
    np.savez_compressed(target, **stored)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--from-nothing", action="store_true", help="start from random weights")
    parser.add_argument("--export-only", action="store_true", help="write the weights as they are")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if not args.export_only:
        train(args.folder, args.threads, args.from_nothing)
    export(args.folder, NETWORKS, args.output)


if __name__ == "__main__":
    main()
