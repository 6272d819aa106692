"""A Niu player. It stakes more, the more its visible cards can expect to win."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.cards import Cards
from game.interface import Advice, Level, Reason, Sight
from game.moves import Move
from game.niu.hands import evaluate
from game.niu.rankings import HAND_SIZE
from game.niu.turns import BETS, GRABS, deck_for
from game.options import RuleValues
from game.text import N_

_SAMPLED_RIVALS = 300
# The edge from which each higher choice is made.
_GRAB_STEPS = (0.0, 0.15, 0.3, 0.5)
_BET_STEPS = (0.0, 0.1, 0.2, 0.35)
# A banker who grabbed high on seen cards is likely to hold good ones.
_EDGE_LOST_TO_A_GRAB = 0.3

SHOW = N_("There is nothing left to decide: show your cards.")
BLIND = N_("You have seen no cards, so there is nothing to go on. Keep the stake small.")
GOOD = N_("Your four cards beat about %(share)s of hands, and should win points.")
POOR = N_("Your four cards beat about %(share)s of hands, too few to stake more.")
WARY = N_("Your four cards beat about %(share)s of hands, but the banker grabbed ×%(grab)s.")


class Odds(NamedTuple):
    """Of four seen cards against one unknown hand."""

    chance: float
    edge: float  # the points that they can expect at a bet of 1


def choose(sight: Sight, seed: int, level: Level = "strong") -> Move:
    """`normal` overlooks what the banker's grab tells, and `easy` is also timid with good cards."""
    if sight.phase == "showing":
        return _show(sight)
    return _stake(sight, seed, level, _odds_in(sight, seed))


def advise(sight: Sight, seed: int) -> Advice:
    if sight.phase == "showing":
        return Advice(_show(sight), passes=False, why=Reason(SHOW))
    odds = _odds_in(sight, seed)
    move = _stake(sight, seed, "strong", odds)
    if odds is None:
        why = Reason(BLIND)
    elif odds.edge <= 0:
        why = Reason(POOR, {"share": f"{odds.chance:.0%}"})
    elif move != _stake(sight, seed, "normal", odds):
        why = Reason(WARY, {"share": f"{odds.chance:.0%}", "grab": _bankers_grab(sight)})
    else:
        why = Reason(GOOD, {"share": f"{odds.chance:.0%}"})
    return Advice(move, passes=move.choice == 0, why=why)


def cost(sight: Sight, made: Move, better: Move, seed: int) -> float:
    odds = None if sight.phase == "showing" else _odds_in(sight, seed)
    if odds is None:
        return 0
    more = _times_staked(sight, better.choice or 0) - _times_staked(sight, made.choice or 0)
    return max(more * _edge_against_banker(sight, odds), 0)


def _show(sight: Sight) -> Move:
    cards = evaluate(sight.you["hand"], sight.rules).pick if sight.rules["find"] else None
    return Move(sight.seat, "show", cards=cards)


def _stake(sight: Sight, seed: int, level: Level, odds: Odds | None) -> Move:
    grabbing = sight.phase == "grabbing"
    move_type, choices = ("grab", GRABS) if grabbing else ("bet", BETS)
    if odds is None:  # any choice is as good; keep the swings small
        return Move(sight.seat, move_type, Random(seed).choice(choices[:2]))
    edge = _edge_against_banker(sight, odds) if level == "strong" else odds.edge
    step = bisect_left(_GRAB_STEPS if grabbing else _BET_STEPS, edge)
    return Move(sight.seat, move_type, choices[min(step, 1) if level == "easy" else step])


def _times_staked(sight: Sight, choice: int) -> float:
    """How many bets of 1 ride on a choice. For a grab, as if the others grab at random."""
    if sight.phase == "betting":
        return choice * max(_bankers_grab(sight), 1)
    others = len(sight.players) - 1
    gets_bank: float = ((choice + 0.5) / len(GRABS)) ** others
    return gets_bank * max(choice, 1) * others


def _bankers_grab(sight: Sight) -> int:
    banker = sight.round["banker"]
    return 0 if banker is None else sight.players[banker]["grab"] or 0


def _edge_against_banker(sight: Sight, odds: Odds) -> float:
    return odds.edge - _EDGE_LOST_TO_A_GRAB * _bankers_grab(sight)


def _odds_in(sight: Sight, seed: int) -> Odds | None:
    seen = tuple(sight.you["hand"])
    return odds_of(seen, sight.rules, Random(seed)) if seen else None


def odds_of(seen: Cards, rules: RuleValues, random: Random) -> Odds:
    unseen = Counter(deck_for(rules)) - Counter(seen)
    cards = list(unseen.elements())
    sampled = (evaluate(random.sample(cards, HAND_SIZE), rules) for _ in range(_SAMPLED_RIVALS))
    rivals = sorted((hand.strength, hand.pays) for hand in sampled)
    paid_below = [0, *accumulate(pays for _, pays in rivals)]

    wins = total = 0
    for fifth, copies in unseen.items():
        hand = evaluate((*seen, fifth), rules)
        beaten = bisect_left(rivals, (hand.strength, 0))
        wins += copies * beaten
        total += copies * (beaten * hand.pays - (paid_below[-1] - paid_below[beaten]))
    cases = len(cards) * len(rivals)
    return Odds(wins / cases, total / cases)
