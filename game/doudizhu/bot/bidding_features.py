"""How the bidder sees a hand and the bids. It mirrors tools/trainer/selfplay/auction.h."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from game.doudizhu.bot.counting import Numbers, count_faces
from game.doudizhu.bot.hand_features import (
    describe_cards,
    describe_hands,
    describe_rules,
    no_threats,
)
from game.doudizhu.bot.network import Inputs
from game.doudizhu.bot.splitting import split_hands
from game.doudizhu.checks import doubles_under
from game.doudizhu.faces import faces_of
from game.doudizhu.scoring import double_factor
from game.doudizhu.variants import variant_for
from game.interface import Sight
from game.moves import Move

_PROCEDURES = ("points", "rob", "random")
_MOST_SEATS = 4


class Role(IntEnum):
    BIDDER = 0  # would be landlord, and has not seen the bottom cards
    LANDLORD = 1
    PEASANT = 2


def role_of(sight: Sight) -> Role:
    if sight.phase == "bidding":
        return Role.BIDDER
    return Role.LANDLORD if sight.seat == sight.round["landlord"] else Role.PEASANT


def hand_of(sight: Sight) -> Numbers:
    return count_faces([faces_of(sight.you["hand"])], sight.round["wilds"])


def level_of(answers: Sequence[Move]) -> int:
    """The highest bid, or how many said yes."""
    bids = [answer.choice or 0 for answer in answers if answer.type == "bid"]
    return max(bids) if bids else sum(bool(answer.choice) for answer in answers)


def unit_of(sight: Sight, answers: Sequence[Move]) -> int:
    """The points that one unit of the bidder's output stands for."""
    level = max(level_of(answers), 1)
    stake: int = level if sight.rules["landlord"] == "points" else 2 ** (level - 1)
    return stake * _top_double(sight) * (len(sight.players) - 1)


def describe_opening_hand(sight: Sight, role: Role, handicap: int) -> Inputs:
    """With no further inputs, this asks for the hand's chance against average hands."""
    inputs, variant, hands = Inputs(), variant_for(sight.rules), hand_of(sight)
    describe_rules(inputs, variant.players, bool(sight.rules["wild"]), handicap)
    inputs.choose((variant.players - 2) * len(Role) + role, 3 * len(Role))
    splits = split_hands(hands, variant.decks)
    describe_hands(inputs, hands, splits, np.zeros(1, np.int64), no_threats(), variant.decks)
    return inputs


def describe_auction(sight: Sight, answers: Sequence[Move]) -> Inputs:
    """The bidding after these answers, with the seats counted from the one that looks."""
    inputs, rules, players = Inputs(), sight.rules, len(sight.players)
    seats = sorted(sight.players, key=lambda seat: (seat < sight.seat, seat))
    yeses = (answer.seat for answer in reversed(answers) if answer.choice)
    leading = next(yeses, sight.round["landlord"])
    leader = _MOST_SEATS if leading is None else seats.index(leading)
    procedure = _PROCEDURES.index(str(rules["landlord"]))

    inputs.choose(_top_double(sight) // 2, 3)
    inputs.choose(2 * (rules["shuffle"] == "clumped") + bool(rules["second_wild"]), 4)
    inputs.choose((players - 2) * 6 + len(answers), 18)
    inputs.choose((players - 2) * 5 + leader, 15)
    inputs.choose((procedure * 6 + level_of(answers)) * 5 + leader, len(_PROCEDURES) * 30)
    for seat in [*seats, None, None][:_MOST_SEATS]:
        said = [1 + (answer.choice or 0) for answer in answers if answer.seat == seat] or [0]
        inputs.choose(procedure * 5 + said[0], len(_PROCEDURES) * 5)
        inputs.choose(said[-1] if len(said) > 1 else 0, 3)
    bottom = faces_of(sight.round["bottom"] or ())
    describe_cards(inputs, count_faces([bottom], sight.round["wilds"]), 3)
    return inputs


def _top_double(sight: Sight) -> int:
    return max(map(double_factor, doubles_under(sight.rules))) if sight.rules["doubling"] else 1
