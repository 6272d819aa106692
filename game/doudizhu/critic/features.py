"""How the critic sees a round in play: every hand, and nothing of who holds it.

It mirrors tools/trainer/selfplay/critic_inputs.h, and a change means training again.
"""

from collections.abc import Sequence

import numpy as np

from game.doudizhu.bot.counting import (
    FACES,
    WILD,
    Numbers,
    bodies_above,
    count_faces,
    faces_with,
    has_rocket,
)
from game.doudizhu.bot.hand_features import count_threats, describe_hands
from game.doudizhu.bot.network import Inputs
from game.doudizhu.bot.play_features import KINDS, Outline, outline
from game.doudizhu.bot.splitting import Splits, split_hands
from game.doudizhu.faces import faces_of
from game.doudizhu.state import Round

_TRIO, _BOMB = KINDS.index("trio"), KINDS.index("bomb")
_MOST_SEATS = 4
_LONGEST_GROUP = 3
_NOTHING_TO_ANSWER = 4


def describe_rounds(states: Sequence[Round]) -> Inputs:
    """A case for each state. They are of one round, and have the same landlord and handicap."""
    first = states[0]
    assert first.landlord is not None
    start, wild, decks = first.order.index(first.landlord), first.wild, first.variant.decks
    seats = first.order[start:] + first.order[:start]

    lasts = [outline(it.to_beat.play if it.to_beat else None, wild) for it in states]
    kinds, tops = np.array(lasts, np.int64).T[:2]
    turns = np.array([seats.index(_next_to_play(state)) for state in states])
    holders = np.array([seats.index(_holder(state)) for state in states])
    landlords_plays = np.array([[laid.seat for laid in it.plays].count(seats[0]) for it in states])
    no_peasant_played = landlords_plays == [len(state.plays) for state in states]

    inputs, each = Inputs(len(states)), np.ones(len(states), np.int64)
    inputs.choose(each * ((len(seats) - 2) * 2 + bool(wild)), 5)
    inputs.choose(each * first.handicap, 5)
    inputs.choose([(len(wild or "") == 2) * 2 + state.open_hand for state in states], 4)
    inputs.choose(no_peasant_played * 3 + np.minimum(landlords_plays, 2), 6)
    inputs.choose(((len(seats) - 2) * _MOST_SEATS + turns) * _MOST_SEATS + holders, 48)
    inputs.choose(holders * len(KINDS) + kinds, _MOST_SEATS * len(KINDS))
    inputs.choose(np.where(kinds >= _BOMB, 4, np.minimum(kinds, _TRIO)) * FACES + tops, 5 * FACES)

    hands = [count_faces([faces_of(it.hands[seat]) for it in states], wild) for seat in seats]
    for place, hand in enumerate(hands):
        splits = split_hands(hand, decks)
        rivals = hands[0] if place else np.max(hands[1:], axis=0)
        to_go = hand.sum(axis=1) - (first.handicap if place else 0)
        describe_hands(inputs, hand, splits, to_go, count_threats(rivals, _LONGEST_GROUP), decks)
        answers = (kinds > 0) & (kinds < _BOMB) & (holders != place)
        ease = np.where(answers, _ease_of_answers(hand, splits, lasts), _NOTHING_TO_ANSWER)
        inputs.choose((turns == place) * (1 + (kinds == 0)) * 5 + np.minimum(splits.plays, 4), 15)
        inputs.choose((turns == place) * 5 + ease, 10)
        inputs.choose(faces_with(hand, 4) + has_rocket(hand, decks), 4)
        inputs.choose(hand[:, WILD], 7)
    return inputs


def _next_to_play(state: Round) -> int | None:
    return state.waiting_for[0] if state.phase == "playing" else state.landlord


def _holder(state: Round) -> int | None:
    return state.to_beat.seat if state.to_beat else _next_to_play(state)


def _ease_of_answers(hands: Numbers, splits: Splits, lasts: Sequence[Outline]) -> list[int]:
    """How easily each hand beats its play without a bomb, from 0 for not at all to 3."""

    def ease(hand: list[int], loose: list[int], chains: int, last: Outline) -> int:
        if not last.kind or not bodies_above(hand, last.width, last.length, last.top):
            return 0
        if last.length > 1:
            return 1 + (chains > 0)
        return 1 + min(loose[last.top + 1 : FACES].count(last.width), 2)

    return list(map(ease, hands.tolist(), splits.loose.tolist(), splits.chains.tolist(), lasts))
