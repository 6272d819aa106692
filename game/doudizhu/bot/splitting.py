"""Hands split into the fewest plays: some chains, and loose singles, pairs, trios and bombs."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.doudizhu.bot.counting import JOKERS, Numbers, count_faces, faces_with, has_rocket
from game.doudizhu.bot.position import Choice, Position
from game.doudizhu.faces import CHAIN_FACES
from game.doudizhu.plays import SHAPES

# The faces that can chain, four bits each. No count is over 4, which leaves the top bit free.
Packed: TypeAlias = NDArray[np.int64]

_LOW = len(CHAIN_FACES)
_SHIFTS = 4 * np.arange(_LOW)
_ONES = int("1" * _LOW, 16)
_ALL = 15 * _ONES
_TOP_BITS = 8 * _ONES

_MOST_CHAINS = 3
_MOST_TRIES = 400_000  # of a chain against a hand, at each depth; only freak hands need more

_CHAINS, _PLANE_TRIOS = np.array(
    [
        (int(str(shape.width) * length, 16) << 4 * low, length if shape.width == 3 else 0)
        for shape in SHAPES
        if shape.shortest > 1 and not shape.kickers
        for length in range(shape.shortest, _LOW + 1)
        for low in range(_LOW - length + 1)
    ],
    np.int64,
).T


class Splits(Struct, frozen=True):
    """One entry for each hand. Wilds stay loose, and count as no play."""

    loose: Numbers
    chains: Numbers
    plane_trios: Numbers
    plays: Numbers


def plays_left_after(position: Position, choices: Sequence[Choice]) -> dict[Choice, int]:
    """The fewest plays that the seat's hand would need after each choice."""
    spent = count_faces([choice.held if choice else "" for choice in choices], position.wild)
    splits = split_hands(
        count_faces([position.hand], position.wild) - spent, position.ranking.decks
    )
    return dict(zip(choices, splits.plays.tolist(), strict=True))


def split_hands(hands: Numbers, decks: int) -> Splits:
    low = hands[:, :_LOW]
    # With two decks a bomb is never broken up for a chain.
    set_aside = np.where((low >= 4) & (decks == 2), low, 0)
    distinct, places = np.unique(((low - set_aside) << _SHIFTS).sum(axis=1), return_inverse=True)
    keys = _best_keys(distinct, decks)[places]

    loose = hands.copy()
    loose[:, :_LOW] = set_aside + ((_ALL - (keys >> 6 & _ALL))[:, None] >> _SHIFTS & 15)
    chains, plane_trios = keys >> 4 & 3, keys & 15

    rocket = has_rocket(loose, decks)
    groups = loose.copy()
    groups[rocket, JOKERS] = 0
    large = faces_with(groups, 3)
    trios = large - faces_with(groups, 4) + plane_trios
    carried = np.minimum(trios, faces_with(groups, decks) - large)
    return Splits(loose, chains, plane_trios, chains + faces_with(groups, 1) + rocket - carried)


def _best_keys(hands: Packed, decks: int) -> Numbers:
    """Takes one more chain out of every hand in every way, and keeps each hand's lowest key."""
    useful = _fits(hands, _CHAINS).any(axis=0)
    chains, chain_trios = _CHAINS[useful], _PLANE_TRIOS[useful]
    owners, loose = np.arange(len(hands)), hands
    trios = last_taken = np.zeros(len(hands), np.int64)
    keys = _keys(loose, 0, trios, decks)
    best = keys.copy()
    for depth in range(1, _MOST_CHAINS + 1):
        if not (len(chains) and len(loose)):
            break
        kept = np.argsort(keys, kind="stable")[: _MOST_TRIES // len(chains)]
        in_order = np.arange(len(chains)) >= last_taken[kept, None]
        parents, last_taken = np.nonzero(_fits(loose[kept], chains) & in_order)
        parents = kept[parents]
        owners, loose = owners[parents], loose[parents] - chains[last_taken]
        trios = trios[parents] + chain_trios[last_taken]
        keys = _keys(loose, depth, trios, decks)
        np.minimum.at(best, owners, keys)
    return best


def _fits(hands: Packed, chains: Packed) -> NDArray[np.bool_]:
    return np.asarray(((hands[:, None] | _TOP_BITS) - chains) & _TOP_BITS == _TOP_BITS)


def _keys(loose: Packed, chains: int, plane_trios: Numbers, decks: int) -> Numbers:
    """Orders splits by fewest plays (a bomb is free), fewest singles, then highest loose cards."""
    one, two, three, four = (
        np.bitwise_count((loose + (8 - least) * _ONES) & _TOP_BITS).astype(np.int64)
        for least in (1, 2, 3, 4)
    )
    carried = np.minimum(three - four + plane_trios, (one if decks == 1 else two) - three)
    cost = (chains + one - four - carried) * 16 + one - two
    keys: Numbers = cost << 54 | (_ALL - loose) << 6 | chains << 4 | plane_trios
    return keys
