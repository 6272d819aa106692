"""A Niu player. It stakes more, the more its visible cards can expect to win."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from random import Random

from game.cards import Cards
from game.interface import Sight
from game.moves import Move
from game.niu.hands import HAND_SIZE, evaluate
from game.niu.turns import BETS, GRABS, deck_for
from game.options import RuleValues

_SAMPLED_RIVALS = 300
# The edge from which each higher choice is made.
_GRAB_STEPS = (0.0, 0.15, 0.3, 0.5)
_BET_STEPS = (0.0, 0.1, 0.2, 0.35)
# A banker who grabbed high on seen cards is likely to hold good ones.
_EDGE_LOST_TO_A_GRAB = 0.3


def choose(sight: Sight, seed: int) -> Move:
    if sight.phase == "showing":
        return Move(sight.seat, "show")
    grabbing = sight.phase == "grabbing"
    move_type, choices = ("grab", GRABS) if grabbing else ("bet", BETS)
    random = Random(seed)
    seen = tuple(sight.you["hand"])
    if not seen:  # the odds are even, so any choice is as good; keep the swings small
        return Move(sight.seat, move_type, random.choice(choices[:2]))

    expected = edge(seen, sight.rules, random)
    if not grabbing:
        expected -= _EDGE_LOST_TO_A_GRAB * sight.players[sight.round["banker"]]["grab"]
    steps = _GRAB_STEPS if grabbing else _BET_STEPS
    return Move(sight.seat, move_type, choices[bisect_left(steps, expected)])


def edge(seen: Cards, rules: RuleValues, random: Random) -> float:
    """The points that four seen cards can expect from one unknown hand, at a bet of 1."""
    unseen = Counter(deck_for(rules)) - Counter(seen)
    cards = list(unseen.elements())
    sampled = (evaluate(random.sample(cards, HAND_SIZE), rules) for _ in range(_SAMPLED_RIVALS))
    rivals = sorted((hand.strength, hand.pays) for hand in sampled)
    paid_below = [0, *accumulate(pays for _, pays in rivals)]

    total = 0
    for fifth, copies in unseen.items():
        hand = evaluate((*seen, fifth), rules)
        beaten = bisect_left(rivals, (hand.strength, 0))
        total += copies * (beaten * hand.pays - (paid_below[-1] - paid_below[beaten]))
    return total / (len(cards) * len(rivals))
