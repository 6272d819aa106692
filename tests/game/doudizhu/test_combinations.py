"""What a page is told that its own hand can make."""

from game.doudizhu import combinations
from tests.support.rounds import doudizhu, refusal_of


def listed(answer):
    return {faces: (each.kind, each.refusal) for each in answer.plays for faces in each.faces}


def test_each_play_is_listed_with_the_refusal_that_it_would_get():
    round_ = doudizhu("55K", "44993", "A")
    round_.play(0, "55")
    plays = listed(combinations.of_hand(round_.state, 1))
    assert plays["99"] == ("pair", None)
    assert plays["44"] == ("pair", "too_low")
    assert plays["9"] == ("single", "another_kind")
    assert "K" not in plays


def test_a_hand_is_grouped_into_bombs_chains_and_the_rest():
    round_ = doudizhu("3456789999JJKKK", "A", "2")
    assert combinations.of_hand(round_.state, 0).groups == ["9999", "345678", "KKK", "JJ"]


def test_nobody_can_ask_about_cards_that_they_do_not_hold():
    round_ = doudizhu("55K", "44993", "A")
    theirs = round_.state.hands[1][:1]
    assert refusal_of(combinations.of_pick, round_.state, 0, theirs).details == {
        "reason": "not_your_cards"
    }


def test_the_answers_are_the_plays_that_can_be_compared():
    round_ = doudizhu("55K", "449936666", "A")
    round_.play(0, "55")
    answers = listed(combinations.answers_in_hand(round_.state, 1))
    assert {faces: refusal for faces, (_, refusal) in answers.items()} == {
        "44": "too_low",
        "66": None,
        "99": None,
        "6666": None,
    }
