"""How the network sees a position and its plays.

It mirrors tools/trainer/selfplay/inputs.h, and a change means training again.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.doudizhu.bot.counting import FACES, SLOTS, bodies_above, count_faces
from game.doudizhu.bot.habits import habits_of
from game.doudizhu.bot.hand_features import (
    count_threats,
    describe_bombs,
    describe_cards,
    describe_hands,
    describe_rules,
)
from game.doudizhu.bot.network import Inputs
from game.doudizhu.bot.position import Choice, Position, allied, played_by
from game.doudizhu.bot.splitting import Splits, split_hands
from game.doudizhu.faces import RANKS, count_wilds
from game.doudizhu.plays import SHAPES

KINDS = ("pass", *(shape.kind for shape in SHAPES), "bomb", "rocket")
_TRIO, _TRIO_PAIR, _BOMB = map(KINDS.index, ("trio", "trio_pair", "bomb"))
_SHAPES = {shape.kind: shape for shape in SHAPES}

_MOST_SEATS = 4
_ROLES = 9  # each seat of two, of three and of four
_STANCES = _ROLES * _MOST_SEATS
_BY_SEAT = 42 + SLOTS * 3 + 4 * (FACES + 1) + len(KINDS)
_HABITS = SLOTS + 4 + 3


class Outline(NamedTuple):
    """A play without its cards."""

    kind: int = 0
    top: int = 0
    width: int = 0
    length: int = 0
    size: int = 0
    power: int = 0  # of a bomb: 0 with wilds, 1 for a plain four, more for four wilds or more cards


def outline(play: Choice, wild: str | None) -> Outline:
    if play is None:
        return Outline()
    kind, size = KINDS.index(play.kind), len(play.faces)
    if play.kind == "rocket":
        return Outline(kind, FACES - 1, 1, 2, size)
    if play.kind == "bomb":
        wilds = count_wilds(play.held, wild)
        power = size - 3 if not wilds else 2 if wilds == size or size > 4 else 0
        return Outline(kind, RANKS[play.faces[0]], 4, 1, size, power)
    shape = _SHAPES[play.kind]
    length = size // shape.size(1)
    return Outline(kind, play.rank + length - 1, shape.width, length, size)


def describe_position(position: Position) -> Inputs:
    inputs, wild = Inputs(), position.wild
    to_beat = outline(position.to_beat, wild)
    describe_rules(inputs, position.players, wild is not None, position.handicap)
    inputs.choose(position.landlord_open, 2)
    inputs.choose(_stance(position), _STANCES)
    inputs.choose(to_beat.kind, len(KINDS))
    inputs.choose(to_beat.top if position.to_beat else FACES, FACES + 1)
    describe_cards(inputs, count_faces([position.unseen], wild), 8)
    describe_cards(inputs, count_faces([position.known], wild), 3)
    may_bomb = position.rivals if position.longest_rival > 1 else ""
    describe_bombs(inputs, count_faces([may_bomb], wild), position.ranking.decks)
    for seat in range(_MOST_SEATS):
        if seat != position.seat and seat < position.players:
            _describe_seat(inputs, position, seat)
        else:
            inputs.skip(_BY_SEAT)
    for seat in range(_MOST_SEATS):
        if seat != position.seat and seat < position.players:
            habits = habits_of(position, seat)
            describe_cards(inputs, count_faces(["".join(habits.skipped)], None), 1)
            inputs.choose(habits.surprises, 4)
            inputs.choose(habits.covers, 3)
        else:
            inputs.skip(_HABITS)
    return inputs


def _describe_seat(inputs: Inputs, position: Position, seat: int) -> None:
    """What another seat has left, has played, and would not beat."""
    lowest_passed = [FACES] * 3  # among singles, pairs and trios
    last_led, last_top = 0, FACES
    for turn in position.turns:
        if turn.seat != seat:
            continue
        if turn.play:
            play = outline(turn.play, position.wild)
            last_led, last_top = last_led if turn.to_beat else play.kind, play.top
        elif not allied(seat, turn.holder):
            passed = outline(turn.to_beat, position.wild)
            if passed.kind <= _TRIO_PAIR:
                lowest_passed[passed.width - 1] = min(lowest_passed[passed.width - 1], passed.top)

    just_played = (seat + 1) % position.players == position.seat
    inputs.choose(just_played * 21 + min(position.to_go(seat), 20), 42)
    describe_cards(inputs, count_faces([played_by(position.turns, seat)], position.wild), 3)
    for face in lowest_passed:
        inputs.choose(face, FACES + 1)
    inputs.choose(last_led, len(KINDS))
    inputs.choose(last_top, FACES + 1)


def describe_choices(position: Position, choices: Sequence[Choice]) -> Inputs:
    """Each choice, and the hand that it would leave."""
    inputs, wild, decks = Inputs(len(choices)), position.wild, position.ranking.decks
    outlines = [outline(choice, wild) for choice in choices]
    kinds, tops, _, _, sizes, powers = np.array(outlines, np.int64).T
    spent = count_faces(["", *(choice.held if choice else "" for choice in choices)], wild)
    hands = count_faces([position.hand], wild) - spent  # the first is the hand as it is
    every = split_hands(hands, decks)
    splits = Splits(every.loose[1:], every.chains[1:], every.plane_trios[1:], every.plays[1:])
    rivals, longest = count_faces([position.rivals], wild), position.longest_rival
    to_go = position.to_go(position.seat) - sizes
    describe_hands(inputs, hands[1:], splits, to_go, count_threats(rivals, longest), decks)

    @cache
    def answers_to(play: Outline) -> int:
        if not 0 < play.size <= longest:
            return 0
        return min(bodies_above(rivals[0].tolist(), play.width, play.length, play.top), 7)

    shapes = np.minimum(kinds, _TRIO)  # a pass, a single, a pair, or anything larger
    inputs.choose(np.where(kinds == _BOMB, len(KINDS) + powers, kinds), len(KINDS) + 6)
    inputs.choose(_stance(position) * 5 + shapes + (kinds >= _BOMB), _STANCES * 5)
    inputs.choose(shapes * FACES + tops, 4 * FACES)
    inputs.choose(shapes * 8 + [answers_to(play) for play in outlines], 32)
    inputs.choose(splits.plays - every.plays[0] + 2, 7)
    inputs.choose(sizes, 13)
    for seat in range(_MOST_SEATS):
        if seat != position.seat and seat < position.players:
            fit = np.sign(sizes - position.to_go(seat)) + 1
            inputs.choose(_role(position) * 3 + fit, _ROLES * 3)
        else:
            inputs.skip(_ROLES * 3)
    return inputs


def _role(position: Position) -> int:
    return sum(range(2, position.players)) + position.seat


def _stance(position: Position) -> int:
    """The seat's role, and whose play it faces."""
    return _role(position) * _MOST_SEATS + (position.holder - position.seat) % position.players
