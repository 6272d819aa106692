import pytest

from tests.support.rounds import niu, refusal_of

NONE, NIU7, NIU9, NIUNIU, BOMB = "KQ984", "TTJ34", "JJQ27", "KQT55", "6666A"
TWIN = "KS QS TS 5S 5H"


def choose(round_, move_type, choices):
    for seat, choice in zip(round_.waiting_for, choices, strict=True):
        round_.move(seat, move_type, choice)


def points(round_):
    return list(round_.finish().points.values())


def test_without_a_banker_all_pay_the_best_hand():
    round_ = niu(NIU7, NIU9, NONE)
    assert points(round_) == [-3, 6, -3]
    assert round_.table["ranking"] == [1, 0, 2]
    assert round_.outcome.feats[1].rank > round_.outcome.feats[0].rank


def test_everyone_else_pays_each_who_shares_first_place():
    round_ = niu(TWIN, TWIN, NIU7, NONE, decks=2)
    assert points(round_) == [8, 8, -8, -8]
    assert [round_.player(seat)["place"] for seat in range(4)] == [1, 1, 3, 4]


def test_the_loser_pays_grab_times_bet_times_the_winning_hand():
    round_ = niu(NONE, NIU7, NIUNIU, banker="grab_seen")
    choose(round_, "grab", [1, 3, 2])
    choose(round_, "bet", [5, 2])
    assert points(round_) == [-3 * 5 * 2, 3 * 5 * 2 - 3 * 2 * 4, 3 * 2 * 4]
    assert (round_.outcome.lead, round_.table["contenders"]) == (1, ())


def test_the_banker_wins_a_tie():
    assert points(niu(TWIN, TWIN, decks=2, banker="fixed")) == [4, -4]


@pytest.mark.parametrize("grabs", [[0, 0, 0], [4, 1, 4]])
def test_only_the_highest_grabbers_are_in_the_draw_for_the_bank(grabs):
    tied = tuple(seat for seat in range(3) if grabs[seat] == max(grabs))
    for seed in range(8):
        round_ = niu(NONE, NIU7, NIU9, banker="grab_blind", seed=seed)
        choose(round_, "grab", grabs)
        assert round_.table["banker"] == tied[round_.stream.below(len(tied))[0]]
        assert round_.table["contenders"] == tied


def test_when_time_runs_out_you_grab_0_bet_1_and_show():
    round_ = niu(NONE, NIU7, banker="grab_seen")
    moves = [round_.time_out() for _ in range(5)]
    made = [(move.type, move.choice) for move in moves]
    assert made == [("grab", 0), ("grab", 0), ("bet", 1), ("show", None), ("show", None)]
    assert points(round_) == [-2, 2]


@pytest.mark.parametrize(
    ("banker", "seen"), [("grab_seen", 4), ("grab_blind", 0), ("rotate", 0), ("niuniu", 0)]
)
def test_nothing_of_an_unseen_card_is_in_your_view(banker, seen):
    round_ = niu("BJ KS QS 5S 5H", NIU7, banker=banker, jokers=True)
    dealt = round_.game.dealt(round_.state, 0)
    while "show" not in round_.actions(0):
        you = round_.you(0)
        assert you["hand"] == dealt[:seen]
        assert [you[key] for key in ("kind", "pays", "split", "jokers")] == [None] * 4
        round_.time_out()
    you = round_.you(0)
    assert (you["hand"], you["kind"], you["pays"]) == (dealt, "niuniu", 4)
    assert you["jokers"] == ["K", None, None, None, None]
    assert sorted(you["split"]["three"] + you["split"]["two"]) == sorted(dealt)


def test_grabs_and_bets_are_public_only_when_their_phase_ends():
    round_ = niu(NONE, NIU7, NIU9, banker="grab_seen")
    for move_type in ("grab", "bet"):
        before = list(round_.game.public_moves(round_.state))
        round_.move(2, move_type, 3)
        assert (round_.player(2)[move_type], round_.you(2)[move_type]) == (None, 3)
        assert round_.game.public_moves(round_.state) == before
        choose(round_, move_type, [4, 1][: len(round_.waiting_for)])
        assert round_.player(2)[move_type] == 3


def test_showing_makes_only_your_own_cards_public():
    round_ = niu(NONE, NIU7)
    round_.move(1, "show")
    assert [round_.player(seat)["kind"] for seat in (0, 1)] == [None, "niu7"]
    assert (round_.player(0)["cards"], round_.player(1)["place"]) == (None, None)
    assert round_.table["ranking"] is None


def test_a_move_out_of_place_says_why():
    round_ = niu(NONE, NIU7, NIU9, banker="fixed")
    round_.move(1, "bet", 2)
    assert "banker does not bet" in str(refusal_of(round_.move, 0, "bet", 1))
    assert "already" in str(refusal_of(round_.move, 1, "bet", 1))
    assert refusal_of(round_.move, 2, "show").code == "not_allowed"


@pytest.mark.parametrize(
    ("banker", "hands", "bankers"),
    [
        ("rotate", (NONE, NIU7, NIU9), [1, 4, 6, 1]),
        ("fixed", (NONE, NIUNIU, NIU9), [1, 1, 1, 1]),
        ("niuniu", (NONE, NIU7, NIU9), [1, 1, 1, 1]),
        ("niuniu", (NONE, NIUNIU, NIU9), [1, 4, 4, 4]),
        ("niuniu", (NONE, NIUNIU, BOMB), [1, 6, 6, 6]),
    ],
)
def test_where_the_bank_goes(banker, hands, bankers):
    carried = {}
    for expected in bankers:
        round_ = niu(*hands, seats=[1, 4, 6], banker=banker, carried=carried)
        assert round_.game.may_carry(round_.rules, carried)
        assert round_.table["banker"] == expected
        carried = round_.finish().carried


@pytest.mark.parametrize("banker", ["rotate", "fixed", "niuniu"])
def test_the_lowest_seat_banks_when_the_banker_has_left(banker):
    round_ = niu(NONE, NIU7, seats=[1, 6], banker=banker, carried={"banker": 4})
    assert round_.table["banker"] == 1
