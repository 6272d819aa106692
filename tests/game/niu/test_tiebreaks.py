import pytest

from tests.support.rounds import Round, niu

TWIN = "KS QS TS 5S 5H"


def tiebreaks(*hands, **rules):
    round_ = niu(*hands, **rules)
    assert round_.table["tiebreaks"] == []
    round_.finish()
    return round_.table["tiebreaks"]


@pytest.mark.parametrize(
    ("winner", "loser", "rules", "cards"),
    [
        ("QS TH TD 2S 7S", "JS TC TS 2H 7H", {}, ("QS", "JS")),
        ("KH TH TD 2S 7S", "KC QS JS 2H 7H", {}, ("KH", "KC")),
        ("7S 7H 7C 7D 2S", "6S 6H 6C 6D KS", {}, ("7S", "6S")),
        ("KS QH TD 2S 7S", "KS JS TS 2H 7H", {"decks": 2}, ("QH", "JS")),
        (TWIN, "KS QS TS 5S BJ", {"decks": 2, "jokers": True}, ("5H", "BJ")),
    ],
)
def test_the_card_that_decides_between_two_hands_of_one_kind(winner, loser, rules, cards):
    assert tiebreaks(loser, winner, **rules) == [{"winner": 1, "loser": 0, "cards": cards}]


def test_no_card_decides_a_tie_that_the_banker_wins():
    found = tiebreaks(TWIN, TWIN, decks=2, banker="fixed")
    assert found == [{"winner": 0, "loser": 1, "cards": None}]


def test_hands_that_do_not_pay_each_other_have_no_tiebreak():
    assert tiebreaks("KQT55", "JJQ27", "TTK36") == []


def test_the_deciding_cards_agree_with_the_ranking_in_any_deal():
    faces, suits = "A23456789TJQK", "DCHS"
    found = 0
    for seed in range(30):
        round_ = Round("niu", seed, decks=2, jokers=True, banker="fixed")
        round_.finish()
        for tiebreak in round_.table["tiebreaks"]:
            high, low = tiebreak["cards"]
            assert high in round_.player(tiebreak["winner"])["cards"]
            assert low in round_.player(tiebreak["loser"])["cards"]
            assert (faces.find(high[0]), suits.find(high[1])) > (
                faces.find(low[0]),
                suits.find(low[1]),
            )
            found += 1
    assert found > 30
