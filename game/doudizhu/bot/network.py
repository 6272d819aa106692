"""The small networks that tools/trainer/ makes.

"plain" plays the game for three with no wilds or open hand. "two", "three" and "four" play all
other games for that many, and "bidder" bids, robs and doubles.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.doudizhu.bot.counting import Numbers

Floats: TypeAlias = NDArray[np.float32]

PLAYERS = ("plain", "two", "three", "four")


class Inputs:
    """A network's inputs for several cases at once, added block by block in a fixed order."""

    def __init__(self, cases: int = 1) -> None:
        self.cases = cases
        self._blocks: list[NDArray[np.generic]] = []

    def choose(self, choice: int | Sequence[int] | Numbers, choices: int) -> None:
        """One of `choices` for each case. A choice out of range counts as the nearest."""
        self.add(_one_hot(choices).take(choice, axis=0, mode="clip"))

    def choose_each(self, choices_by_slot: Numbers, choices: int) -> None:
        """One of `choices` for each case and slot, or none where the choice is negative."""
        self.add(choices_by_slot[:, :, None] == np.arange(choices))

    def skip(self, width: int) -> None:
        self.add(np.zeros((self.cases, width), np.bool_))

    def add(self, block: NDArray[np.generic]) -> None:
        self._blocks.append(block.reshape(self.cases, -1))

    @property
    def width(self) -> int:
        return sum(block.shape[1] for block in self._blocks)

    def matrix(self) -> Floats:
        return np.concatenate(self._blocks, axis=1, dtype=np.float32)

    def times(self, weights: Floats) -> Floats:
        """The product with the first rows of `weights`. Most inputs are 0, and are skipped."""
        matrix = self.matrix()
        used = np.flatnonzero(matrix.any(axis=0))
        return matrix[:, used] @ weights[used]


@cache
def _one_hot(choices: int) -> NDArray[np.bool_]:
    return np.eye(choices, dtype=np.bool_)


class Network(Struct, frozen=True):
    """Three layers of ReLU units. The last row of `second` and of `third` is its bias.

    `last` has a row for each output.
    """

    first: Floats
    second: Floats
    third: Floats
    last: Floats

    def outputs(self, cases: Inputs, shared: Inputs | None = None) -> Floats:
        """A row of outputs for each case. `shared` holds the first inputs, which they all have."""
        units = cases.times(self.first[shared.width if shared else 0 :])
        if shared:
            units += shared.times(self.first)
        for layer in (self.second, self.third):
            units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
        outputs: Floats = np.maximum(units, 0) @ self.last.T
        return outputs


@cache
def load_network(name: str) -> Network:
    return read_network(files(__package__).joinpath("weights.npz"), name)


def read_network(source: Traversable, name: str) -> Network:
    """Each weight is stored as a byte, with one scale for its row."""
    with source.open("rb") as file, np.load(file) as stored:
        keys = [f"{name}_{layer}" for layer in Network.__struct_fields__]
        return Network(*(stored[key] * stored[f"{key}_scale"] for key in keys))
