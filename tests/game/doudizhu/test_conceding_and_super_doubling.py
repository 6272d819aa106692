import pytest

from game.interface import LEVELS
from game.moves import Move
from tests.support.bot_positions import bot_moves, late_in_a_round, sight_of
from tests.support.rounds import Round, doudizhu, refusal_of

HANDS = ("3457777", "689", "TJQ")


def after(turns, **rules):
    """Turns are faces, or - for a pass."""
    round_ = doudizhu(*HANDS, concede=True, **rules)
    for turn in turns.split():
        seat = round_.waiting_for[0]
        round_.move(seat, "pass") if turn == "-" else round_.play(seat, turn)
    return round_


@pytest.mark.parametrize(
    ("turns", "seats", "factors", "points"),
    [
        ("3 6 - 7777", [0], {"bomb": 2}, [-4, 2, 2]),
        ("3 6 - 7777", [2, 1], {"bomb": 2}, [4, -2, -2]),
        ("", [0], {"reverse_spring": 2}, [-4, 2, 2]),
        ("3 6", [0], {"reverse_spring": 2}, [-4, 2, 2]),
        ("3 - - 4", [0], {}, [-2, 1, 1]),
        ("", [1, 2], {"spring": 2}, [4, -2, -2]),
        ("3 - - 4", [1, 2], {"spring": 2}, [4, -2, -2]),
        ("3 6", [1, 2], {}, [2, -1, -1]),
    ],
)
def test_giving_up_costs_the_multiplier_and_any_spring_still_open(turns, seats, factors, points):
    round_ = after(turns)
    for seat in seats:
        assert (round_.outcome, round_.table["conceded"]) == (None, False)
        round_.move(seat, "concede")
    assert (round_.table["factors"], round_.table["conceded"]) == (factors, True)
    assert list(round_.outcome.points.values()) == points


def test_one_peasants_offer_changes_no_turn_and_the_peasants_may_still_win():
    round_ = after("3")
    turn = round_.game.turn(round_.state)
    round_.move(2, "concede")
    assert (round_.waiting_for, round_.game.turn(round_.state)) == ((1,), turn)
    assert [round_.player(seat)["conceded"] for seat in round_.seats] == [False, False, True]
    assert "concede" not in round_.actions(2)
    assert "only once" in str(refusal_of(round_.move, 2, "concede"))
    round_.play(1, "6")
    assert round_.finish().points[2] > 0
    assert not round_.table["conceded"]


def test_giving_up_needs_the_rule_and_the_play():
    assert "does not let" in str(refusal_of(doudizhu(*HANDS).move, 0, "concede"))
    for round_ in (Round("doudizhu", concede=True), after("", doubling=True)):
        assert "during the play" in str(refusal_of(round_.move, 0, "concede"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_goes_along_with_its_partners_offer_unless_it_is_sure_to_win(level):
    for hand, made in (("35", "concede"), ("3R", "play")):
        round_ = late_in_a_round("KA", hand, "46", leader=1, concede=True)
        assert round_.game.choose(sight_of(round_), 0, level).type == "play"
        round_.move(2, "concede")
        assert round_.game.advise(sight_of(round_)).move.type == "play"
        assert bot_moves(round_, level=level).type == made


def test_the_review_puts_no_price_on_giving_up():
    round_ = late_in_a_round("3R", "5", "46", concede=True)
    assert round_.game.advise(sight_of(round_), Move(0, "concede")).verdict is None


def test_a_super_double_is_worth_four_and_stays_secret_until_all_have_chosen():
    round_ = after("", doubling=True, super_doubling=True, cap=16)
    assert round_.actions(0)["double"] == (False, True, 4)
    round_.move(0, "double", 4)
    round_.move(1, "double", 4)
    assert (round_.player(0)["double"], round_.you(0)["double"]) == (None, 4)
    round_.move(2, "double", True)
    assert [round_.player(seat)["double"] for seat in round_.seats] == [4, 4, True]
    round_.move(0, "concede")
    assert round_.outcome.points == {0: -48, 1: 2 * 4 * 4, 2: 2 * 4 * 2}


def test_a_super_double_needs_its_rule():
    assert "super doubling" in str(refusal_of(after("", doubling=True).move, 0, "double", 4))


def test_the_bot_super_doubles_only_with_a_fine_hand():
    def advice(hand, **rules):
        round_ = doudizhu(hand, "5", "6", doubling=True, **rules)
        return round_.game.advise(sight_of(round_, 0))

    fine, poor = "3456789TJQKAAA2222BR", "3344577889TTJJQKKA2"
    assert advice(fine, super_doubling=True).why.message().startswith("Super double")
    assert advice(fine, super_doubling=True).move.choice == 4
    assert advice(fine).move.choice is True
    assert advice(poor, super_doubling=True).move.choice is False
