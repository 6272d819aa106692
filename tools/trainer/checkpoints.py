"""Builds the trainers in selfplay/, and moves weights between their checkpoints and the product."""

import math
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.doudizhu.bot.network import Floats, read_network

SOURCES = Path(__file__).parent / "selfplay"
WEIGHTS = Path(__file__).parents[2] / "game/doudizhu/bot/weights.npz"
FAST = ("-O3", "-march=native", "-ffast-math")

# As in selfplay/. A checkpoint begins with its networks, each as its latest weights, their running
# average and Adam's two moments.
LAYERS = {"first": (1792, 256), "second": (257, 128), "third": (129, 32), "last": (3, 32)}
SIZES = [math.prod(shape) for shape in LAYERS.values()]
COPIES, AVERAGE = 4, 1


class Trained(NamedTuple):
    """A network in a checkpoint, and how many of its inputs and outputs are in use."""

    checkpoint: Path
    place: int
    inputs: int
    outputs: int


def build(source: str, folder: Path, *flags: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    program = folder.resolve() / Path(source).stem
    subprocess.run(["gcc", *flags, "-pthread", SOURCES / source, "-o", program, "-lm"], check=True)
    return program


def random_weights(seed: int) -> Floats:
    spreads = np.repeat([0.15, 0.25, 0.25, 0.1], SIZES)
    weights: Floats = (
        np.random.default_rng(seed).uniform(-0.5, 0.5, len(spreads)) * spreads
    ).astype(np.float32)
    return weights


def shipped_weights(name: str, source: Path = WEIGHTS) -> Floats:
    network, layers = read_network(source, name), []
    for layer, (rows, _) in LAYERS.items():
        weights = getattr(network, layer)
        layers.append(np.pad(weights, ((0, rows - len(weights)), (0, 0))).ravel())
    return np.concatenate(layers, dtype=np.float32)


def average_weights(checkpoint: Path, place: int) -> Floats:
    start = (place * COPIES + AVERAGE) * sum(SIZES)
    return np.fromfile(checkpoint, np.float32, start + sum(SIZES))[start:]


def start_checkpoint(checkpoint: Path, *networks: Floats) -> None:
    """Writes a new checkpoint. One that is there is kept, so that training goes on from it."""
    if not checkpoint.exists():
        copies = [copy for now in networks for copy in (now, now, 0 * now, 0 * now)]
        np.concatenate(copies).tofile(checkpoint)


def export(name: str, trained: Trained, target: Path) -> None:
    """Replaces one network in a file of weights. A weight is a byte, with a scale for its row."""
    with np.load(target) as old:
        stored: dict[str, Any] = dict(old)
    parts = np.split(average_weights(trained.checkpoint, trained.place), np.cumsum(SIZES[:-1]))
    rows = {"first": trained.inputs, "last": trained.outputs}
    for (layer, shape), part in zip(LAYERS.items(), parts, strict=True):
        weights = part.reshape(shape)[: rows.get(layer)]
        scale = np.maximum(np.abs(weights).max(axis=-1, keepdims=True), 1e-6) / 127
        stored[f"{name}_{layer}"] = np.round(weights / scale).astype(np.int8)
        stored[f"{name}_{layer}_scale"] = scale
    np.savez_compressed(target, **stored)
