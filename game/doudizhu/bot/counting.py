"""Hands as rows of counts, so that NumPy can weigh every play of a turn at once."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.doudizhu.faces import CHAIN_FACES, ORDER, RANKS

FACES = len(ORDER)
JOKERS = slice(ORDER.index("B"), FACES)
WILD = FACES  # wilds are counted after the faces, and not under their own
SLOTS = FACES + 1

Numbers: TypeAlias = NDArray[np.int64]


def count_faces(hands: Sequence[str], wild: str | None) -> Numbers:
    """A row of `SLOTS` counts for each hand."""
    slots = RANKS | dict.fromkeys(wild, WILD) if wild else RANKS
    counts = bytearray(len(hands) * SLOTS)
    for row, hand in enumerate(hands):
        for face in hand:
            counts[row * SLOTS + slots[face]] += 1
    return np.frombuffer(counts, np.uint8).reshape(-1, SLOTS).astype(np.int64)


def faces_with(hands: Numbers, least: int) -> Numbers:
    """How many faces each hand has at least `least` cards of."""
    faces: Numbers = (hands[:, :FACES] >= least).sum(axis=1)
    return faces


def has_rocket(hands: Numbers, decks: int) -> NDArray[np.bool_]:
    return np.asarray((hands[:, JOKERS] == decks).all(axis=1))


def bodies_above(counts: Sequence[int], width: int, length: int, top: int) -> int:
    """How many runs of `length` faces, `width` cards each, end on a face above `top`."""
    last = FACES if length == 1 else len(CHAIN_FACES)
    return sum(min(counts[end - length + 1 : end + 1]) >= width for end in range(top + 1, last))
