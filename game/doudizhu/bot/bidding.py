"""Bids, robs and doubles for points, by a network that sees the hand, the seat and the bids."""

import math
from typing import NamedTuple

from game.doudizhu.bot.bidding_features import (
    describe_auction,
    describe_opening_hand,
    hand_of,
    level_of,
    role_of,
    unit_of,
)
from game.doudizhu.bot.counting import faces_with, has_rocket
from game.doudizhu.bot.network import load_network
from game.doudizhu.bot.splitting import split_hands
from game.doudizhu.checks import SUPER_DOUBLE
from game.doudizhu.scoring import double_factor
from game.doudizhu.variants import variant_for
from game.interface import Advice, Reason, Sight
from game.moves import Move
from game.text import N_

TAKE = N_("Go for it. Jokers and 2s: %(high)s. Bombs: %(bombs)s. Plays to go out: %(plays)s.")
LEAVE = N_("Stay out. Jokers and 2s: %(high)s. Bombs: %(bombs)s. Plays to go out: %(plays)s.")
DOUBLE = N_("Double. Jokers and 2s: %(high)s. Bombs: %(bombs)s. Plays to go out: %(plays)s.")
DOUBLE_TWICE = N_(
    "Super double. Jokers and 2s: %(high)s. Bombs: %(bombs)s. Plays to go out: %(plays)s."
)
DO_NOT_DOUBLE = N_(
    "Do not double. Jokers and 2s: %(high)s. Bombs: %(bombs)s. Plays to go out: %(plays)s."
)


class Answer(NamedTuple):
    move: Move
    points: float  # that the seat can expect from the round
    chance: float  # that its side wins, if the round is played


def rank_answers(sight: Sight) -> list[Answer]:
    """Every answer that the seat may give before the play, the best first."""
    offer = sight.actions[0]
    hand = describe_opening_hand(sight, role_of(sight), sight.round["handicap"])
    so_far = [move for move in sight.moves if move.type in ("bid", "rob")]
    ranked = []
    for choice in offer["choices"]:
        move = Move(sight.seat, offer["type"], choice)
        # A double only multiplies what the seat can expect without it.
        doubles = move.type == "double"
        answers, factor = (so_far, double_factor(choice)) if doubles else ([*so_far, move], 1)
        outputs = load_network("bidder").outputs(describe_auction(sight, answers), hand)
        odds, points = outputs[0].tolist()
        points *= factor * unit_of(sight, answers)
        if not doubles and len(answers) == len(sight.players) and not level_of(answers):
            points = 0  # nobody wants the cards, so they are dealt again
        ranked.append(Answer(move, points, chance=1 / (1 + math.exp(-odds))))
    return sorted(ranked, key=lambda answer: -answer.points)


def advise(sight: Sight) -> Advice:
    best = rank_answers(sight)[0].move
    yes, no = (DOUBLE, DO_NOT_DOUBLE) if sight.phase == "doubling" else (TAKE, LEAVE)
    if best.choice == SUPER_DOUBLE:
        yes = DOUBLE_TWICE
    why = Reason(yes if best.choice else no, _facts(sight))
    return Advice(best, passes=not best.choice, why=why)


def _facts(sight: Sight) -> dict[str, int]:
    hand, decks = hand_of(sight), variant_for(sight.rules).decks
    return {
        "high": sum(card[0] in "2BR" for card in sight.you["hand"]),
        "bombs": int(faces_with(hand, 4)[0] + has_rocket(hand, decks)[0]),
        "plays": int(split_hands(hand, decks).plays[0]),
    }
