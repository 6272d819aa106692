"""How the easy and normal bots bid, rob and double: by rules of thumb on the hand's chance."""

import math
from random import Random
from typing import NamedTuple

from game.doudizhu.bot.bidding_features import Role, describe_opening_hand, role_of
from game.doudizhu.bot.network import load_network
from game.doudizhu.checks import SUPER_DOUBLE, doubles_under
from game.interface import Level, Sight
from game.moves import Move

# The network's chances are against average hands, and whoever else wants to be landlord holds a
# better one. So the chance needed rises with each bid or yes, and is high for a peasant's double.
_TO_BID = {1: 0.425, 2: 0.545, 3: 0.655}
_TO_SAY_YES = {1: 0.425, 2: 0.595, 3: 0.675, 4: 0.735, 5: 0.795}
_TO_DOUBLE = {Role.LANDLORD: 0.655, Role.PEASANT: 0.845}
_TO_SUPER_DOUBLE = {Role.LANDLORD: 0.825, Role.PEASANT: 0.945}
_FOR_EACH_DECLINED = 0.025  # and whoever declined holds a worse one
_MOST_MISJUDGED = {"easy": 0.15, "normal": 0.05}  # the chance, either way
_MIDDLING_MISJUDGED = 0.07


class _Raise(NamedTuple):
    """A choice other than declining."""

    choice: int | bool
    chance: float
    needed: float


def answer(sight: Sight, seed: int, level: Level) -> Move:
    """The seat's move before the play begins."""
    error = Random(seed).uniform(-1, 1) * _MOST_MISJUDGED[level]
    worth_making = (step for step in _raises(sight) if step.chance + error >= step.needed)
    return _move_for(sight, max(worth_making, default=None))


def middling_answers(sight: Sight) -> dict[Move, float]:
    """How often a player of middling skill, who misjudges hands a little, gives each answer."""
    shares, higher = {}, 0.0
    for step in reversed(_raises(sight)):
        at_least = 0.5 + (step.chance - step.needed) / (2 * _MIDDLING_MISJUDGED)
        at_least = min(max(at_least, higher), 1)
        shares[_move_for(sight, step)], higher = at_least - higher, at_least
    shares[_move_for(sight, None)] = 1 - higher
    return {move: share for move, share in shares.items() if share}


def _move_for(sight: Sight, step: _Raise | None) -> Move:
    offer = sight.actions[0]
    declining = 0 if offer["type"] == "bid" else False
    return Move(sight.seat, offer["type"], step.choice if step else declining)


def _raises(sight: Sight) -> list[_Raise]:
    """Those on offer, from the lowest."""
    if sight.phase == "doubling":
        role = role_of(sight)
        chance = _chance_of_winning(sight, role, sight.round["handicap"])
        needed = {True: _TO_DOUBLE[role], SUPER_DOUBLE: _TO_SUPER_DOUBLE[role]}
        return [_Raise(each, chance, needed[each]) for each in doubles_under(sight.rules) if each]
    if sight.rules["landlord"] == "rob":
        yeses = 1 + sum(bool(move.choice) for move in sight.moves)
        return [_Raise(True, _chance_at(sight, yeses), _TO_SAY_YES[yeses])]
    offered = sight.actions[0]["choices"]
    return [_Raise(bid, _chance_at(sight, bid), _TO_BID[bid]) for bid in _TO_BID if bid in offered]


def _chance_at(sight: Sight, level: int) -> float:
    """Between two players, each point bid or yes said is one more card of handicap."""
    chance = _chance_of_winning(sight, Role.BIDDER, level if len(sight.players) == 2 else 0)
    return chance + _FOR_EACH_DECLINED * sum(not move.choice for move in sight.moves)


def _chance_of_winning(sight: Sight, role: Role, handicap: int) -> float:
    odds = load_network("bidder").outputs(describe_opening_hand(sight, role, handicap))[0, 0]
    return 1 / (1 + math.exp(-odds))
