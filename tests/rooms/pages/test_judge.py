import pytest

from tests.support.client import Guest


@pytest.fixture(scope="module")
def ask(server):
    http = Guest(server).http
    return lambda route, **query: http.get(f"/judge/{route}.json", params=query)


def test_hands_get_their_kinds_the_three_of_a_niu_and_a_winner(ask):
    verdict = ask("verdict", game="niu", hand=["3 7 K 3 5", "A 9 K Q 10"]).json()
    assert [hand["kind"] for hand in verdict["hands"]] == ["niu8", "niuniu"]
    first = verdict["hands"][0]
    assert sorted(first["cards"][: first["group"]]) == ["3", "7", "K"]
    assert verdict["winners"] == [1]


def test_the_rules_and_the_wild_face_count(ask):
    plain = ask("verdict", game="doudizhu", hand="8887").json()
    wild = ask("verdict", game="doudizhu", rules='{"wild": true}', wild="7", hand="8887").json()
    assert (plain["hands"][0]["kind"], wild["hands"][0]["kind"]) == ("trio_single", "bomb")


def test_text_that_is_still_being_typed_is_read_into_hands(ask):
    assert ask("cards", game="niu", text="勾圈凯尖2 俩3 vs ").json()["hands"] == [
        ["J", "Q", "K", "A", "2"],
        ["3", "3"],
        [],
    ]
    four = ask("cards", game="doudizhu", rules='{"players": 4}', text="王炸")
    assert four.json()["hands"] == [["BJ", "BJ", "RJ", "RJ"]]


def test_the_deck_on_offer_follows_the_rules(ask):
    deck = ask("deck", game="doudizhu", rules='{"players": 2, "wild": true}').json()
    assert (len(deck["cards"]), deck["wild_faces"], deck["hand_size"]) == (46, "56789TJQKA2", None)
    assert ask("deck", game="niu").json()["hand_size"] == 5


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ({}, "There is no game"),
        ({"game": "niu"}, "Give 1 to 20 hands"),
        ({"game": "niu", "hand": "A2345", "rule": "{}"}, 'Did you mean "rules"'),
        ({"game": "niu", "hand": "A 2"}, "five cards"),
        ({"game": "niu", "hand": "AAAAA"}, "the deck has only 4"),
        ({"game": "niu", "rules": '{"luck": 1}'}, '"luck"'),
        ({"game": "niu", "rules": "[" * 2000}, "JSON object"),
        ({"game": "doudizhu", "rules": '{"wild": true}', "hand": "3"}, "which face is wild"),
    ],
)
def test_a_bad_question_is_refused_by_name(ask, query, complaint):
    response = ask("verdict", **query)
    assert (response.status_code, response.json()["code"]) == (400, "bad_message")
    assert complaint in response.json()["message"]


def test_the_scorepad_gives_points_in_the_order_of_the_players(ask):
    answers = '{"landlord": 2, "stake": 3, "winner": "landlord"}'
    pad = ask("scorepad", game="doudizhu", players=3, answers=answers).json()
    assert (pad["points"], pad["lead"]) == ([-3, -3, 6], 2)


@pytest.mark.parametrize("players", ["2", "", "3e9", "9" * 5000])
def test_the_scorepad_refuses_a_number_of_players_that_the_game_does_not_take(ask, players):
    assert "needs 3 players" in ask("scorepad", game="doudizhu", players=players).json()["message"]
