import pytest

from game.doudizhu.faces import faces_of
from tests.support.rounds import doudizhu, refusal_of


@pytest.mark.parametrize(
    ("lead", "answer", "reason"),
    [
        ("55", "34", "no_combination"),
        ("55", "", "no_combination"),
        ("55", "K", "another_kind"),
        ("55", "33", "too_low"),
        ("5", "5", "too_low"),
        ("9999", "KK", "another_kind"),
        ("9999", "3333", "too_low"),
    ],
)
def test_a_refused_play_says_why(lead, answer, reason):
    round_ = doudizhu("559999", "333345KK", "6")
    round_.play(0, lead)
    refusal = refusal_of(round_.play, 1, answer)
    assert (refusal.code, refusal.details) == ("illegal_play", {"reason": reason})


@pytest.mark.parametrize("cards", [("4S",), ("3S", "3S"), ("??",), ("",)])
def test_only_your_own_cards_can_be_played_and_each_once(cards):
    refusal = refusal_of(doudizhu("33", "4", "5").move, 0, "play", cards=cards)
    assert refusal.details == {"reason": "not_your_cards"}


def test_the_leader_may_not_pass_and_the_others_wait():
    round_ = doudizhu("33", "4", "5")
    assert (set(round_.actions(0)), round_.actions(1)) == ({"play", "hint"}, {})
    assert "cannot pass" in str(refusal_of(round_.move, 0, "pass"))
    assert "not your turn" in str(refusal_of(round_.play, 1, "4"))


def test_when_all_others_pass_the_last_to_play_leads():
    round_ = doudizhu("33", "44", "5")
    round_.play(0, "3")
    round_.play(1, "4")
    round_.move(2, "pass")
    assert round_.table["last"]["seat"] == 1
    round_.move(0, "pass")

    assert (round_.waiting_for, round_.table["last"]) == ((1,), None)
    assert round_.player(0)["last"] == {"cards": (), "kind": None}
    assert round_.player(1)["last"]["kind"] == "single"  # until that seat has played again
    assert round_.table["played"][::2] == "34"


def test_a_play_is_shown_body_first():
    round_ = doudizhu("3KKK4", "4", "5")
    round_.play(0, "K3KK")
    assert faces_of(round_.table["last"]["cards"]) == "KKK3"


def test_only_the_awaited_seat_learns_that_it_cannot_beat_the_play():
    round_ = doudizhu("KK", "4", "A")
    round_.play(0, "K")
    assert [round_.you(seat)["can_beat"] for seat in range(3)] == [True, False, True]
    round_.move(1, "pass")
    assert [round_.you(seat)["can_beat"] for seat in range(3)] == [True, True, True]


def test_when_time_runs_out_a_leader_plays_the_lowest_single_and_others_pass():
    round_ = doudizhu("2A44", "K", "5")
    assert faces_of(round_.time_out().cards) == "4"
    assert round_.time_out().type == "pass"


def test_doubles_are_secret_until_all_have_chosen():
    round_ = doudizhu("3", "4", "5", doubling=True)
    game, turn = round_.game, round_.game.turn(round_.state)
    round_.move(1, "double", True)

    assert (round_.player(1)["double"], round_.you(1)["double"]) == (None, True)
    assert not game.public_moves(round_.state)
    assert game.turn(round_.state) == turn
    assert refusal_of(round_.move, 1, "double", False).code == "not_allowed"

    round_.time_out()
    round_.time_out()
    assert [round_.player(seat)["double"] for seat in range(3)] == [False, True, False]
    assert len(game.public_moves(round_.state)) == 3
    assert game.turn(round_.state) != turn


def test_the_landlord_may_open_their_hand_once_without_using_the_turn():
    round_ = doudizhu("33", "4", "5", open_hand=True)
    turn = round_.game.turn(round_.state)
    assert round_.player(0)["cards"] is None
    assert refusal_of(round_.move, 1, "show").code == "not_allowed"

    round_.move(0, "show")

    assert [round_.player(seat)["cards"] for seat in (0, 1)] == [round_.you(0)["hand"], None]
    assert round_.game.turn(round_.state) == turn
    assert refusal_of(round_.move, 0, "show").code == "not_allowed"


def test_a_hand_cannot_be_opened_after_the_first_play_or_without_the_rule():
    assert refusal_of(doudizhu("3", "4", "5").move, 0, "show").code == "not_allowed"
    round_ = doudizhu("33", "4", "5", open_hand=True)
    round_.play(0, "3")
    assert refusal_of(round_.move, 0, "show").code == "not_allowed"


def test_the_handicap_lets_only_the_peasant_win_early():
    round_ = doudizhu("56", "789")
    round_.play(0, "5")
    round_.play(1, "7")
    round_.move(0, "pass")
    assert round_.outcome is None
    round_.play(1, "8")
    assert (round_.table["winner"], round_.player(1)["count"]) == ("peasants", 1)
