"""Bids, robs and doubles on which any good player agrees."""

import pytest
from msgspec.structs import replace

from game.doudizhu import bot
from game.doudizhu.bot import bidding
from game.doudizhu.faces import sort_cards
from tests.support.bot_positions import sight_of
from tests.support.rounds import Round, take

STRONG, MIDDLING, WEAK = "89TJQKKAAA2222BR9", "3456788TJJQKKA22B", "334456689TTJQ7K49"


def holding(faces, *answers, **rules):
    """What a seat with these cards sees, after the others' answers."""
    round_ = Round("doudizhu", **rules)
    for choice in answers:
        round_.move(round_.waiting_for[0], sight_of(round_).actions[0]["type"], choice)
    seat = next(seat for seat in round_.waiting_for if seat != round_.state.landlord)
    hand = sort_cards(take(list(round_.game.deck(round_.rules)), faces))
    round_.state = replace(round_.state, hands={**round_.state.hands, seat: hand})
    return sight_of(round_, seat)


def answer_to(sight, choice):
    return next(answer for answer in bidding.rank_answers(sight) if answer.move.choice == choice)


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
@pytest.mark.parametrize(("faces", "yes"), [(STRONG, True), (WEAK, False)])
def test_bids_robs_and_doubles_only_with_a_strong_hand(faces, yes, level):
    assert bot.choose(holding(faces), 0, level).choice == 3 * yes
    assert bot.choose(holding(faces, True, landlord="rob"), 0, level).choice is yes
    assert bot.choose(holding(faces, landlord="random", doubling=True), 0, level).choice is yes


@pytest.mark.parametrize(
    ("choice", "declined", "wanted", "rules"),
    [(3, (0, 0), (1, 2), {}), (True, (False, False), (True, True), {"landlord": "rob"})],
)
def test_a_hand_is_worth_less_after_others_have_wanted_the_cards(choice, declined, wanted, rules):
    alone, contested = (holding(MIDDLING, *others, **rules) for others in (declined, wanted))
    assert answer_to(alone, choice).chance > answer_to(contested, choice).chance + 0.1
    assert bot.choose(alone, 0).choice == choice


def test_the_last_seat_expects_nothing_from_a_deal_that_nobody_wants():
    assert answer_to(holding(WEAK, 0, 0), 0).points == 0


def test_a_double_multiplies_the_points_and_leaves_the_chance():
    sight = holding(STRONG, landlord="random", doubling=True, super_doubling=True)
    four, two, one = bidding.rank_answers(sight)
    assert (four.points, two.points) == pytest.approx((4 * one.points, 2 * one.points))
    assert four.chance == one.chance > 0.8


def test_the_reason_counts_the_hand():
    why = bidding.advise(holding("33334567QQQKK22BR")).why.message()
    assert why == "Go for it. Jokers and 2s: 4. Bombs: 2. Plays to go out: 4."
