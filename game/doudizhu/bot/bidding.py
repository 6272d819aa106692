"""Bids, robs and doubles, by the chance of winning that a network gives the hand."""

import math
from enum import IntEnum

import numpy as np

from game.doudizhu.bot.counting import count_faces
from game.doudizhu.bot.hand_features import describe_hands, describe_rules, no_threats
from game.doudizhu.bot.network import Inputs, load_network
from game.doudizhu.bot.splitting import split_hands
from game.doudizhu.faces import faces_of
from game.doudizhu.variants import variant_for
from game.interface import Sight
from game.moves import Move


class Role(IntEnum):
    BIDDER = 0  # would be landlord, and has not seen the bottom cards
    LANDLORD = 1
    PEASANT = 2


# The network's chances are against average hands, and whoever else wants to be landlord holds a
# better one. So the chance needed rises with each bid or yes, and is high for a peasant's double.
_TO_BID = {1: 0.45, 2: 0.57, 3: 0.68}
_TO_SAY_YES = {1: 0.45, 2: 0.62, 3: 0.70, 4: 0.76, 5: 0.82}
_TO_DOUBLE = {Role.LANDLORD: 0.68, Role.PEASANT: 0.82}
_FOR_EACH_DECLINED = 0.025  # and whoever declined holds a worse one


def answer(sight: Sight) -> Move:
    """The seat's move before the play begins."""
    if sight.phase == "doubling":
        role = Role.LANDLORD if sight.seat == sight.round["landlord"] else Role.PEASANT
        chance = chance_of_winning(sight, role, sight.round["handicap"])
        return Move(sight.seat, "double", choice=chance >= _TO_DOUBLE[role])

    if sight.rules["landlord"] == "rob":
        yeses = 1 + sum(bool(move.choice) for move in sight.moves)
        return Move(sight.seat, "rob", choice=_chance_at(sight, yeses) >= _TO_SAY_YES[yeses])

    offered = next(action["choices"] for action in sight.actions if action["type"] == "bid")
    bids = [bid for bid in _TO_BID if bid in offered and _chance_at(sight, bid) >= _TO_BID[bid]]
    return Move(sight.seat, "bid", choice=max(bids, default=0))


def _chance_at(sight: Sight, level: int) -> float:
    """Between two players, each point bid or yes said is one more card of handicap."""
    chance = chance_of_winning(sight, Role.BIDDER, level if len(sight.players) == 2 else 0)
    return chance + _FOR_EACH_DECLINED * sum(not move.choice for move in sight.moves)


def chance_of_winning(sight: Sight, role: Role, handicap: int) -> float:
    odds = load_network("bidder").outputs(describe_opening_hand(sight, role, handicap))[0]
    return 1 / (1 + math.exp(-odds))


def describe_opening_hand(sight: Sight, role: Role, handicap: int) -> Inputs:
    inputs, variant = Inputs(), variant_for(sight.rules)
    hands = count_faces([faces_of(sight.you["hand"])], sight.round["wild"])
    describe_rules(inputs, variant.players, bool(sight.rules["wild"]), handicap)
    inputs.choose((variant.players - 2) * len(Role) + role, 3 * len(Role))
    splits = split_hands(hands, variant.decks)
    describe_hands(inputs, hands, splits, np.zeros(1, np.int64), no_threats(), variant.decks)
    return inputs
