"""A Niu player. It stakes more, the more its visible cards can expect to win."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.cards import Cards
from game.interface import ADVICE_SEED, BEST_FEW, Advice, Level, Rating, Reason, Sight, Verdict
from game.moves import Move
from game.niu.hands import evaluate
from game.niu.rankings import HAND_SIZE
from game.niu.turns import BETS, GRABS, deck_for
from game.options import RuleValues
from game.text import N_

_SAMPLED_RIVALS = 300
# The edge from which the normal bot makes each higher choice.
_GRAB_STEPS = (0.0, 0.15, 0.3, 0.5)
_BET_STEPS = (0.0, 0.1, 0.2, 0.35)
# The strong bot takes the others to play as the normal one does. By its grab, these are roughly how
# often that bot makes it, the edge that its cards then have, and what it bets on them.
_GRAB_SHARES = (0.55, 0.06, 0.09, 0.11, 0.19)
_GRAB_EDGES = (-0.45, 0.07, 0.22, 0.4, 0.8)
_GRAB_BETS = (1, 2.3, 3.7, 5, 5)

SHOW = N_("There is nothing left to decide: show your cards.")
BLIND = N_("You have seen no cards, so there is nothing to go on. Keep the stake small.")
GOOD = N_("These four cards beat about %(share)s of hands, enough to stake more.")
POOR = N_("These four cards beat about %(share)s of hands, too few to stake more.")
BOLD = N_("These four cards beat about %(share)s of hands, and the banker did not grab.")
WARY = N_("These four cards beat about %(share)s of hands, but the banker grabbed ×%(grab)s.")


class Odds(NamedTuple):
    """Of four seen cards against one unknown hand."""

    chance: float
    edge: float  # the points that they can expect at a bet of 1


def choose(sight: Sight, seed: int, level: Level = "strong") -> Move:
    """`normal` overlooks what the others will do, and `easy` is also timid with good cards."""
    if sight.phase == "showing":
        return _show(sight)
    moves, seen = _stakes(sight), tuple(sight.you["hand"])
    if not seen:  # any choice is as good; keep the swings small
        return Random(seed).choice(moves[:2])
    odds = odds_of(seen, sight.rules, Random(seed))
    if level == "strong":
        return _best_first(sight, odds)[0].move
    step = bisect_left(_GRAB_STEPS if sight.phase == "grabbing" else _BET_STEPS, odds.edge)
    return moves[min(step, 1) if level == "easy" else step]


def advise(sight: Sight, made: Move | None = None) -> Advice:
    if sight.phase == "showing":
        return Advice(_show(sight), passes=False, why=Reason(SHOW))
    if seen := tuple(sight.you["hand"]):
        odds = odds_of(seen, sight.rules, Random(ADVICE_SEED))
        rated = _best_first(sight, odds)
        why = _reason(sight, odds, rated[0].move)
    else:
        rated, why = [Rating(move, 0.5, 0) for move in _stakes(sight)], Reason(BLIND)
    verdict = None
    if made:
        own = next(rating for rating in rated if rating.move.choice == made.choice)
        verdict = Verdict(tuple(rated[:BEST_FEW]), own, len(BETS) * max(_bankers_grab(sight), 1))
    return Advice(rated[0].move, passes=rated[0].move.choice == 0, why=why, verdict=verdict)


def _reason(sight: Sight, odds: Odds, move: Move) -> Reason:
    values = {"share": f"{odds.chance:.0%}", "grab": _bankers_grab(sight)}
    if move != _stakes(sight)[0]:
        return Reason(BOLD if sight.phase == "betting" and not values["grab"] else GOOD, values)
    return Reason(WARY if odds.edge > 0 and values["grab"] else POOR, values)


def _show(sight: Sight) -> Move:
    cards = evaluate(sight.you["hand"], sight.rules).pick if sight.rules["find"] else None
    return Move(sight.seat, "show", cards=cards)


def _stakes(sight: Sight) -> list[Move]:
    """The grabs or bets on offer, from the lowest."""
    move_type, choices = ("grab", GRABS) if sight.phase == "grabbing" else ("bet", BETS)
    return [Move(sight.seat, move_type, choice) for choice in choices]


def _best_first(sight: Sight, odds: Odds) -> list[Rating]:
    def points(choice: int) -> float:
        if sight.phase == "betting":
            return _points_of_bet(choice, _bankers_grab(sight), odds.edge)
        return _points_of_grab(choice, len(sight.players) - 1, odds.edge)

    rated = [Rating(move, odds.chance, points(move.choice or 0)) for move in _stakes(sight)]
    return sorted(rated, key=lambda rating: -rating.points)


def _points_of_bet(bet: int, bankers_grab: int, edge: float) -> float:
    return bet * max(bankers_grab, 1) * (edge - _GRAB_EDGES[bankers_grab])


def _points_of_grab(grab: int, others: int, edge: float) -> float:
    """With the best bet, should the bank go to another. A tie for it is taken to be between two."""
    won_from = [bet * (edge - theirs) for bet, theirs in zip(_GRAB_BETS, _GRAB_EDGES, strict=True)]
    points = 0.0
    for highest in GRABS:  # of the others' grabs
        shares = _GRAB_SHARES[: highest + 1]
        chance = sum(shares) ** others - sum(shares[:-1]) ** others
        from_the_rest = (others - 1) * fmean(won_from[: highest + 1], shares)
        as_banker = max(grab, 1) * (won_from[highest] + from_the_rest)
        as_player = max(_points_of_bet(bet, highest, edge) for bet in BETS)
        banks = 0.5 if highest == grab else float(highest < grab)
        points += chance * (banks * as_banker + (1 - banks) * as_player)
    return points


def _bankers_grab(sight: Sight) -> int:
    banker = sight.round["banker"]
    return 0 if banker is None else sight.players[banker]["grab"] or 0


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
