"""How the networks see a hand. It mirrors tools/trainer/selfplay/inputs.h."""

import numpy as np

from game.doudizhu.bot.counting import FACES, SLOTS, WILD, Numbers, faces_with, has_rocket
from game.doudizhu.bot.network import Inputs
from game.doudizhu.bot.splitting import Splits

_WIDTHS = (1, 2, 3)


def describe_rules(inputs: Inputs, players: int, wild: bool, handicap: int) -> None:
    inputs.choose((players - 2) * 2 + wild, 5)
    inputs.choose(handicap, 5)


def describe_cards(inputs: Inputs, cards: Numbers, most: int) -> None:
    inputs.choose_each(np.minimum(cards, most) - 1, most)


def describe_bombs(inputs: Inputs, cards: Numbers, decks: int) -> None:
    inputs.choose(faces_with(cards, 4) + has_rocket(cards, decks), 6)
    inputs.choose(cards[:, :FACES].max(axis=1) + cards[:, WILD] - 3, 6)


def describe_hands(
    inputs: Inputs, hands: Numbers, splits: Splits, to_go: Numbers, threats: Numbers, decks: int
) -> None:
    """`threats` is from `count_threats`, with one row for all the hands or a row for each."""
    counts, loose = np.minimum(hands, 4), np.minimum(splits.loose, 4)
    inputs.choose_each(counts * (counts + 1) // 2 - 1 + loose, 14)

    beatable = []
    for width, above in zip(_WIDTHS, threats.swapaxes(0, 1), strict=True):
        groups = (loose[:, None, :FACES] == width).astype(np.int64)
        by_threats = (groups @ (np.minimum(above, 7)[:, :, None] == np.arange(8)))[:, 0]
        inputs.add(by_threats)
        beatable.append(by_threats[:, 1:].sum(axis=1))
    singles, pairs, trios = beatable
    carriers = (loose[:, :FACES] == 3).sum(axis=1) + splits.plane_trios
    carried = np.minimum(carriers, pairs + (singles if decks == 1 else 0))
    losers = np.minimum(singles + pairs + trios - carried, 7)

    inputs.choose(splits.plays, 12)
    inputs.choose(to_go, 21)
    inputs.choose(np.minimum(splits.chains, 2) * 8 + losers, 24)
    describe_bombs(inputs, splits.loose, decks)


def count_threats(rivals: Numbers, longest: int) -> Numbers:
    """For a single, pair and trio of each face: how many higher ones a rival might play."""
    widths = np.array(_WIDTHS)[:, None]
    held = (rivals[:, None, :FACES] >= widths) & (widths <= longest)
    threats: Numbers = held.sum(axis=2, keepdims=True) - held.cumsum(axis=2)
    return threats


def no_threats() -> Numbers:
    return count_threats(np.zeros((1, SLOTS), np.int64), 0)
