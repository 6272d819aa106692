import pytest

from game.catalog import GAMES
from tests.support.rounds import Round, doudizhu, refusal_of

YES, NO = True, False


def after(answers, landlord, players=3, **options):
    """Seat 0 is asked first. Returns the round and who was asked."""
    round_ = doudizhu(*"5678"[:players], landlord=landlord, **options)
    asked = []
    for answer in answers:
        asked += round_.waiting_for
        round_.move(asked[-1], "rob" if landlord == "rob" else "bid", answer)
    return round_, asked


@pytest.mark.parametrize(
    ("bids", "landlord", "stake"),
    [([3], 0, 3), ([1, 0, 0], 0, 1), ([1, 2, 0], 1, 2), ([0, 1, 3], 2, 3), ([0, 0, 0, 2], 3, 2)],
)
def test_the_highest_bidder_is_landlord(bids, landlord, stake):
    round_, _ = after(bids, "points", players=max(len(bids), 3))
    assert (round_.table["landlord"], round_.table["stake"]) == (landlord, stake)
    assert round_.waiting_for == (landlord,)


def test_a_bid_must_be_higher_than_the_last():
    round_, _ = after([2], "points")
    assert round_.actions(1) == {"bid": (0, 3)}
    assert refusal_of(round_.move, 1, "bid", 2).code == "bad_message"
    assert refusal_of(round_.move, 2, "bid", 3).code == "not_allowed"
    assert refusal_of(round_.move, 1, "rob", YES).code == "not_allowed"


@pytest.mark.parametrize(
    ("players", "answers", "asked", "landlord", "multiplier", "handicap"),
    [
        (3, [YES, NO, NO], [0, 1, 2], 0, 1, 0),
        (3, [NO, NO, YES], [0, 1, 2], 2, 1, 0),
        (3, [YES, YES, NO, NO], [0, 1, 2, 0], 1, 2, 0),
        (3, [NO, YES, YES, YES], [0, 1, 2, 1], 1, 4, 0),
        (3, [YES, YES, YES, YES], [0, 1, 2, 0], 0, 8, 0),
        (4, [NO, YES, NO, YES, NO], [0, 1, 2, 3, 1], 3, 2, 0),
        (2, [YES, NO], [0, 1], 0, 1, 1),
        (2, [NO, YES], [0, 1], 1, 1, 1),
        (2, [YES, YES, YES, NO], [0, 1, 0, 1], 0, 4, 3),
        (2, [YES, YES, YES, YES], [0, 1, 0, 1], 1, 8, 4),
    ],
)
def test_the_last_to_say_yes_is_landlord(players, answers, asked, landlord, multiplier, handicap):
    round_, were_asked = after(answers, "rob", players)
    shown = [round_.table[key] for key in ("landlord", "stake", "multiplier", "handicap")]
    assert (were_asked, shown) == (asked, [landlord, 1, multiplier, handicap])


def test_the_first_yes_is_a_call():
    assert after([NO], "rob")[0].table["calling"]
    assert not after([YES], "rob")[0].table["calling"]


@pytest.mark.parametrize(
    ("players", "answers", "calling"),
    [
        (3, [NO, YES, YES], [True, True, False]),
        (3, [YES, NO], [True, False, False]),
        (2, [YES, YES, YES], [False, False]),
    ],
)
def test_a_call_stays_a_call_when_another_robs(players, answers, calling):
    round_, _ = after(answers, "rob", players)
    assert [round_.player(seat)["calling"] for seat in round_.seats] == calling


def test_without_robbing_the_handicap_of_two_players_is_the_stake():
    assert after([1, 2], "points", players=2)[0].table["handicap"] == 2
    assert after([], "random", players=2)[0].table["handicap"] == 1


@pytest.mark.parametrize(("landlord", "no"), [("points", 0), ("rob", NO)])
def test_the_third_deal_that_nobody_wants_goes_to_the_drawn_seat(landlord, no):
    carried = {}
    for _ in range(2):
        round_, _ = after([no] * 3, landlord, carried=carried)
        carried = round_.outcome.carried
        assert round_.outcome.redeal
        assert set(round_.outcome.points.values()) == {0}
        assert round_.game.may_carry(round_.rules, carried)

    round_, _ = after([no] * 3, landlord, carried=carried)
    assert (round_.table["landlord"], round_.table["stake"]) == (0, 1)
    assert round_.finish().carried == {}
    assert not round_.game.may_carry(round_.rules, {"dead_deals": 3})


@pytest.mark.parametrize(("players", "hand", "bottom"), [(2, 17, 3), (3, 17, 3), (4, 25, 8)])
def test_the_bottom_cards_join_the_landlord_and_only_then_are_seen(players, hand, bottom):
    round_ = Round("doudizhu", players=players, wild=players < 4)
    (first,) = round_.waiting_for
    assert [round_.table[key] for key in ("landlord", "bottom", "wild", "stake")] == [None] * 4
    assert {round_.player(seat)["count"] for seat in round_.seats} == {hand}

    round_.move(first, "bid", 3)

    dealt = round_.game.dealt(round_.state, first)
    assert len(round_.table["bottom"]) == round_.table["deck"]["bottom"] == bottom
    assert sorted(round_.you(first)["hand"]) == sorted(dealt + round_.table["bottom"])


def test_four_players_cannot_have_wilds():
    refusal = refusal_of(GAMES["doudizhu"].complete_rules, {"players": 4, "wild": True})
    assert refusal.code == "bad_message"
    assert "wild=true, players=4" in str(refusal)
