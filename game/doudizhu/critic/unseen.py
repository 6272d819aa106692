"""The critic's forecast for a seat that cannot see the other hands.

The unseen cards are dealt at random in many ways, and the forecasts averaged. That flatters the
seat, since an opponent who bid, or who has got rid of many cards, holds better than random ones.
So the average is corrected by what the seat has seen of the others.
"""

import math
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.doudizhu import turns
from game.doudizhu.bidding import Auction
from game.doudizhu.bot import move_for
from game.doudizhu.bot.endgame import deal_unseen
from game.doudizhu.bot.position import LANDLORD, Choice, Position, Worth, allied
from game.doudizhu.critic.forecasts import forecasts, next_decision, points_by_seat
from game.doudizhu.faces import pick_cards
from game.doudizhu.scoring import double_factor
from game.doudizhu.state import Laid, Round
from game.interface import Sight
from game.shuffle import open_stream

_DEALS = 40
_LEAST_CHANCE = 0.005
# Of the `evidence`, in log odds. tools/benchmarks/bots/own_view.py fits them.
WEIGHTS = (0.79, 0.26, -0.53, -0.84, -0.13, -1.4, 1.73)


class Guess(NamedTuple):
    """The average over random deals, for the seat."""

    chance: float
    points_if_won: float
    points_if_lost: float


def expected_after(sight: Sight, position: Position, choice: Choice, seed: int) -> Worth:
    """The chance of the seat's side after a choice, and the seat's real points."""
    guess = guess_after(sight, position, choice, seed)
    chance = 1 / (1 + math.exp(-np.dot(WEIGHTS, evidence(sight, position, guess))))
    return Worth(chance, chance * guess.points_if_won + (1 - chance) * guess.points_if_lost)


def evidence(sight: Sight, position: Position, guess: Guess) -> tuple[float, ...]:
    chance = min(max(guess.chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    is_peasant = position.seat != LANDLORD
    faces_a_bidder = is_peasant and any(
        move.choice for move in sight.moves if move.type in ("bid", "rob")
    )
    shed = {
        seat: max(1 - count / position.variant.hand_size, 0)
        for seat, count in enumerate(position.counts)
        if seat != position.seat
    }
    return (
        math.log(chance / (1 - chance)),
        not is_peasant,
        is_peasant,
        faces_a_bidder,
        faces_a_bidder and bool(position.wild),
        max(share for seat, share in shed.items() if not allied(seat, position.seat)),
        max((share for seat, share in shed.items() if allied(seat, position.seat)), default=0),
    )


def guess_after(sight: Sight, position: Position, choice: Choice, seed: int) -> Guess:
    seats = sorted(sight.players)
    first = seats.index(sight.round["landlord"])
    order = (*seats[first:], *seats[:first])
    table, move = _public_table(sight, position, order), move_for(sight, position, choice)

    random, states = Random(seed), []
    for _ in range(_DEALS):
        # Suits count for nothing, so it does no harm that two hands may get the same card.
        guessed = [pick_cards(table.variant.deck, faces) for faces in deal_unseen(position, random)]
        hands = dict(zip(order, guessed, strict=True)) | {sight.seat: tuple(sight.you["hand"])}
        states.append(next_decision(turns.apply(replace(table, hands=hands), move)[0]))

    outlook = list(zip(forecasts(states), states, strict=True))
    doubles = {seat: double_factor(player["double"]) for seat, player in sight.players.items()}

    def points_if(landlords_chance: float) -> float:
        payments = [
            each._replace(chance=landlords_chance).payment(state) for each, state in outlook
        ]
        return points_by_seat(states[0], fmean(payments), doubles)[sight.seat]

    chance = fmean(forecast.chance for forecast, _ in outlook)
    if position.seat == LANDLORD:
        return Guess(chance, points_if(1), points_if(0))
    return Guess(1 - chance, points_if(0), points_if(1))


def _public_table(sight: Sight, position: Position, order: tuple[int, ...]) -> Round:
    """The round as the seat sees it, without hands. `order` begins with the landlord."""
    plays = [Laid(order[turn.seat], (), turn.play) for turn in position.turns if turn.play]
    yeses = sum(bool(move.choice) for move in sight.moves if move.type == "rob")
    return Round(
        sight.rules,
        position.variant,
        order,
        dealt={},
        hands={},
        bottom=(),
        stream=open_stream(b""),
        dead_deals=0,
        auction=Auction(None, order[LANDLORD], sight.round["stake"], yeses),
        phase="playing",
        waiting_for=(sight.seat,),
        landlord=order[LANDLORD],
        wild=position.wild,
        handicap=position.handicap,
        open_hand=sight.players[order[LANDLORD]]["open"],
        plays=tuple(plays),
        bombs=tuple(laid.play for laid in plays if laid.play.power),
        to_beat=plays[-1] if position.to_beat else None,
    )
