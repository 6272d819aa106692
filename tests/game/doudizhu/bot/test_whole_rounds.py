import random

import pytest
from msgspec.structs import replace

from game.doudizhu import bot
from game.doudizhu.faces import faces_of, sort_cards, sort_faces
from game.doudizhu.house_rules import PRESETS
from game.doudizhu.listing import legal_plays
from tests.support.bot_positions import bot_moves, sight_of
from tests.support.rounds import Round

pytestmark = pytest.mark.slow  # It plays hundreds of random rounds.

RULE_SETS = {preset.key: preset.rules for preset in PRESETS} | {
    "two_wild": {"players": 2, "wild": True, "doubling": True},
    "four_rob": {"players": 4, "landlord": "rob", "doubling": True},
}
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def round_that_is_played(seed, rules):
    return Round("doudizhu", seed, carried={"dead_deals": 2}, **rules)


@every_rule_set
def test_bots_finish_rounds_with_legal_moves(rules):
    for seed in range(4):
        round_ = round_that_is_played(seed, rules)
        while round_.waiting_for:
            bot_moves(round_, seed)
        assert round_.table["winner"]


def with_hidden_cards_swapped(round_, seat, chance):
    state = round_.state
    shown = state.bottom if state.landlord is not None else ()
    hidden = [card for other, hand in state.hands.items() if other != seat for card in hand]
    hidden = [card for card in hidden if card not in shown]
    chance.shuffle(hidden)
    hands = {
        other: hand
        if other == seat
        else sort_cards(card if card in shown else hidden.pop() for card in hand)
        for other, hand in state.hands.items()
    }
    return replace(state, hands=hands)


@every_rule_set
def test_swapping_the_hidden_cards_changes_no_move(rules):
    round_, chance, swaps = round_that_is_played(7, rules), random.Random(0), 0
    while round_.waiting_for:
        real = round_.state
        round_.state = with_hidden_cards_swapped(round_, round_.waiting_for[0], chance)
        swaps += round_.state != real
        with_swapped = bot.choose(sight_of(round_), 5)
        round_.state = real
        assert bot.choose(sight_of(round_), 5) == with_swapped
        bot_moves(round_, 5)
    assert swaps > 5 or len(round_.seats) == 2  # two have only one hidden hand between them


@every_rule_set
def test_hints_are_all_legal_plays_once_with_the_bots_own_first(rules):
    round_ = round_that_is_played(3, rules)
    while round_.waiting_for:
        state, sight = round_.state, sight_of(round_)
        if sight.phase != "playing":
            bot_moves(round_)
            continue
        hand, to_beat = faces_of(sight.you["hand"]), state.to_beat and state.to_beat.play
        legal = legal_plays(state.variant.ranking, hand, to_beat, state.wild)
        hints = round_.game.advise(sight).options
        offered = sorted(sort_faces(faces_of(cards)) for cards in hints)
        assert offered == sorted({sort_faces(play.held) for play in legal})
        if played := bot_moves(round_).cards:
            assert hints[0] == played


def test_seats_need_not_be_numbered_from_zero():
    close, apart = (
        Round("doudizhu", 2, seats, landlord="random") for seats in ((0, 1, 2), (1, 4, 6))
    )
    while close.waiting_for:
        assert bot_moves(close).cards == bot_moves(apart).cards


@every_rule_set
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_lower_levels_finish_rounds_and_easy_never_fights_its_partner(rules, level):
    round_ = round_that_is_played(1, rules)
    while round_.waiting_for:
        last, move = round_.state.to_beat, bot_moves(round_, level=level)
        if level == "easy" and last and round_.state.landlord not in (last.seat, move.seat):
            assert move.type == "pass" or round_.outcome
    assert round_.table["winner"]
