"""Bids, robs and doubles, by the chance of winning that a network gives the hand."""

import math
from enum import IntEnum
from random import Random
from typing import NamedTuple

import numpy as np

from game.doudizhu.bot.counting import count_faces
from game.doudizhu.bot.hand_features import describe_hands, describe_rules, no_threats
from game.doudizhu.bot.network import Inputs, load_network
from game.doudizhu.bot.splitting import split_hands
from game.doudizhu.checks import SUPER_DOUBLE, doubles_under
from game.doudizhu.faces import faces_of
from game.doudizhu.variants import variant_for
from game.interface import Advice, Level, Reason, Sight
from game.moves import Move
from game.text import N_


class Role(IntEnum):
    BIDDER = 0  # would be landlord, and has not seen the bottom cards
    LANDLORD = 1
    PEASANT = 2


# The network's chances are against average hands, and whoever else wants to be landlord holds a
# better one. So the chance needed rises with each bid or yes, and is high for a peasant's double.
_TO_BID = {1: 0.45, 2: 0.57, 3: 0.68}
_TO_SAY_YES = {1: 0.45, 2: 0.62, 3: 0.70, 4: 0.76, 5: 0.82}
_TO_DOUBLE = {Role.LANDLORD: 0.68, Role.PEASANT: 0.82}
_TO_SUPER_DOUBLE = {Role.LANDLORD: 0.85, Role.PEASANT: 0.92}
_FOR_EACH_DECLINED = 0.025  # and whoever declined holds a worse one
_MOST_MISJUDGED = {"easy": 0.15, "normal": 0.05, "strong": 0.0}  # the chance, either way
_MIDDLING_MISJUDGED = 0.07
_USUAL_FACTOR = 1.6  # what a round's bombs and spring multiply by, on average

TAKE = N_("Go for it: the bot gives this hand a %(chance)s chance as landlord.")
LEAVE = N_("Pass: the bot gives this hand a %(chance)s chance as landlord, too little here.")
DOUBLE = N_("Double: the bot gives your side a %(chance)s chance.")
DOUBLE_TWICE = N_("Super double: the bot gives your side a %(chance)s chance.")
DO_NOT_DOUBLE = N_("Do not double: the bot gives your side a %(chance)s chance, too little here.")


class _Raise(NamedTuple):
    """A choice other than declining."""

    choice: int | bool
    chance: float
    needed: float


def answer(sight: Sight, seed: int, level: Level) -> Move:
    """The seat's move before the play begins."""
    error = Random(seed).uniform(-1, 1) * _MOST_MISJUDGED[level]
    return _move_for(sight, _highest_worth_making(_raises(sight), error))


def middling_answers(sight: Sight) -> dict[Move, float]:
    """How often a player of middling skill, who misjudges hands a little, gives each answer."""
    shares, higher = {}, 0.0
    for step in reversed(_raises(sight)):
        at_least = 0.5 + (step.chance - step.needed) / (2 * _MIDDLING_MISJUDGED)
        at_least = min(max(at_least, higher), 1)
        shares[_move_for(sight, step)], higher = at_least - higher, at_least
    shares[_move_for(sight, None)] = 1 - higher
    return {move: share for move, share in shares.items() if share}


def advise(sight: Sight) -> Advice:
    raises = _raises(sight)
    best = _highest_worth_making(raises)
    yes, no = (DOUBLE, DO_NOT_DOUBLE) if sight.phase == "doubling" else (TAKE, LEAVE)
    if best and best.choice == SUPER_DOUBLE:
        yes = DOUBLE_TWICE
    chance = min(max((best or raises[0]).chance, 0.01), 0.99)
    why = Reason(yes if best else no, {"chance": f"{chance:.0%}"})
    return Advice(_move_for(sight, best), passes=best is None, why=why)


def cost(sight: Sight, made: Move, better: Move) -> float:
    """In stakes. A raise breaks even at the chance that it needs, and each one is a stake more."""
    low, high = sorted((made.choice or 0, better.choice or 0))
    missed_by = [
        abs(step.chance - step.needed) for step in _raises(sight) if low < step.choice <= high
    ]
    return 2 * _USUAL_FACTOR * sum(missed_by)


def _highest_worth_making(raises: list[_Raise], error: float = 0) -> _Raise | None:
    return max((step for step in raises if step.chance + error >= step.needed), default=None)


def _move_for(sight: Sight, step: _Raise | None) -> Move:
    offer = sight.actions[0]
    declining = 0 if offer["type"] == "bid" else False
    return Move(sight.seat, offer["type"], step.choice if step else declining)


def _raises(sight: Sight) -> list[_Raise]:
    """Those on offer, from the lowest."""
    if sight.phase == "doubling":
        role = Role.LANDLORD if sight.seat == sight.round["landlord"] else Role.PEASANT
        chance = chance_of_winning(sight, role, sight.round["handicap"])
        needed = {True: _TO_DOUBLE[role], SUPER_DOUBLE: _TO_SUPER_DOUBLE[role]}
        return [_Raise(each, chance, needed[each]) for each in doubles_under(sight.rules) if each]
    if sight.rules["landlord"] == "rob":
        yeses = 1 + sum(bool(move.choice) for move in sight.moves)
        return [_Raise(True, _chance_at(sight, yeses), _TO_SAY_YES[yeses])]
    offered = sight.actions[0]["choices"]
    return [_Raise(bid, _chance_at(sight, bid), _TO_BID[bid]) for bid in _TO_BID if bid in offered]


def _chance_at(sight: Sight, level: int) -> float:
    """Between two players, each point bid or yes said is one more card of handicap."""
    chance = chance_of_winning(sight, Role.BIDDER, level if len(sight.players) == 2 else 0)
    return chance + _FOR_EACH_DECLINED * sum(not move.choice for move in sight.moves)


def chance_of_winning(sight: Sight, role: Role, handicap: int) -> float:
    odds = load_network("bidder").outputs(describe_opening_hand(sight, role, handicap))[0, 0]
    return 1 / (1 + math.exp(-odds))


def describe_opening_hand(sight: Sight, role: Role, handicap: int) -> Inputs:
    inputs, variant = Inputs(), variant_for(sight.rules)
    hands = count_faces([faces_of(sight.you["hand"])], sight.round["wilds"])
    describe_rules(inputs, variant.players, bool(sight.rules["wild"]), handicap)
    inputs.choose((variant.players - 2) * len(Role) + role, 3 * len(Role))
    splits = split_hands(hands, variant.decks)
    describe_hands(inputs, hands, splits, np.zeros(1, np.int64), no_threats(), variant.decks)
    return inputs
