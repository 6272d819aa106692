"""Positions in which any good player does the same. Seat 0 is the landlord."""

import pytest

from game.doudizhu.bot.endgame import search_endgame
from game.doudizhu.bot.position import position_from
from game.doudizhu.bot.sure_win import find_sure_win
from tests.support.bot_positions import bot_plays, late_in_a_round, sight_of


def test_follows_with_a_loose_card_and_keeps_its_straight_and_pairs():
    round_ = late_in_a_round("3346688TJJQKAA2R", "56789TTQKK2", "334457799JQKAB")
    round_.play(0, "4")
    assert bot_plays(round_) == "Q"


def test_lets_a_partners_high_card_stand():
    round_ = late_in_a_round("34567799JQ", "445A", "3688TK2R", leader=1)
    round_.play(1, "A")
    assert bot_plays(round_) == ""


def test_leads_its_lowest_single_to_a_partner_with_one_card():
    round_ = late_in_a_round("5588TJKA2", "3667799QQ", "K", leader=1)
    assert bot_plays(round_) == "3"


def test_leads_no_single_to_a_landlord_with_one_card():
    round_ = late_in_a_round("A", "34579TJJQK", "466889", leader=2)
    assert bot_plays(round_) in ("66", "88")


def test_blocks_a_landlord_with_one_card_with_its_highest():
    round_ = late_in_a_round("K", "34669TT", "55782", leader=1)
    round_.play(1, "3")
    assert bot_plays(round_) == "2"


def test_bombs_a_landlord_who_is_about_to_go_out():
    round_ = late_in_a_round("229", "5555JJ", "3468TQK")
    round_.play(0, "22")
    assert bot_plays(round_) == "5555"


def test_keeps_its_bomb_when_the_game_is_lost_anyway():
    round_ = late_in_a_round("22A", "QK", "3555578")
    round_.play(0, "22")
    round_.move(1, "pass")
    assert bot_plays(round_) == ""


@pytest.mark.parametrize(
    ("hands", "rules", "faces"),
    [
        (("34567", "2R", "AA"), {}, "34567"),
        (("34569", "2R", "AA"), {"wild": "9"}, "34569"),
        (("33344", "2R", "AA", "KK"), {}, "33344"),
    ],
)
def test_goes_out_when_it_can(hands, rules, faces):
    assert bot_plays(late_in_a_round(*hands, **rules)) == faces


def test_a_peasant_with_a_handicap_plays_down_to_it():
    round_ = late_in_a_round("22BR", "889", leader=1)
    assert bot_plays(round_) == "88"


def test_takes_the_bombs_double_when_the_win_is_sure():
    assert bot_plays(late_in_a_round("333344", "789JQKK", "5668TAA")) == "3333"


@pytest.mark.parametrize(("rival", "first"), [("KKAA", "22"), ("AAAA", None), ("BR45", None)])
def test_a_win_is_sure_only_if_no_unseen_cards_can_stop_it(rival, first):
    position = position_from(sight_of(late_in_a_round("322", rival, "89")))
    play = find_sure_win(position, position.plays(position.hand, None))
    assert (play and play.held) == first


def test_search_tells_winning_leads_from_losing_ones():
    # Against a lone 9 and a lone 8, the 3 must be the last card.
    position = position_from(sight_of(late_in_a_round("3TQ", "9", "8")))
    worths = search_endgame(position, position.plays(position.hand, None), seed=0)
    assert {play.held: worth.chance for play, worth in worths.items()} == {"3": 0, "T": 1, "Q": 1}


def test_search_weighs_the_ways_that_the_unseen_cards_may_lie():
    # The 5 loses if the landlord holds the 9, and wins if that is the partner's card.
    position = position_from(sight_of(late_in_a_round("4", "35", "9", leader=1)))
    worths = search_endgame(position, position.plays(position.hand, None), seed=0)
    assert 0 < {play.held: worth.chance for play, worth in worths.items()}["5"] < 1
