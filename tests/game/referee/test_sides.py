import pytest

from game.referee.sides import split_question
from game.referee.typed import read_cards
from tests.support.rounds import refusal_of


def hands(text, size=None):
    sides = split_question(text, size)
    return " ".join("".join(card[0] for card in read_cards(side)) for side in sides)


@pytest.mark.parametrize(
    "word", ["vs", "VS", "Vs.", "ｖｓ", "v", "versus", "against", "比", "对", "對", "对比", "对阵"]
)
@pytest.mark.parametrize("space", ["", " "])
def test_each_word_for_against_parts_two_hands(word, space):
    between = space + word + space
    assert hands(f"33{between}44") == hands(f"对3{between}对4") == "33 44"
    assert hands(f"10 10 10 5 5{between}K K K 9 A", 5) == "TTT55 KKK9A"
    assert hands(f"A 3 4 5 2{between}K Q J 9 A{between}对6 7 8 9", 5) == "A3452 KQJ9A 66789"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3对4", "3 4"),
        ("33 对44", "33 44"),
        ("33对 44", "33 44"),
        ("33 对 一对4", "33 44"),
        ("333对444", "333 444"),
        ("34567 对 456789", "34567 456789"),
        ("33对5555", "33 5555"),
        ("王炸对2", "BR 2"),
        ("333带对5 对 444带对6", "33355 44466"),
        ("333对5", "33355"),
        ("333 对5", "33355"),
        ("333对55", "33355"),
        ("333 带 对 5", "33355"),
        ("对3对4对5", "334455"),
        ("对 3 对 4 对 5", "334455"),
        ("3对 4对 5对", "334455"),
        ("4444 对5 66", "44445566"),
        ("4444带2对5 6", "44445566"),
        ("三对345", "334455"),
        ("三带一对 KKK 55", "KKK55"),
        ("pair of fives v pair of sevens", "55 77"),
    ],
)
def test_the_word_for_a_pair_is_told_from_the_same_word_for_against(text, expected):
    assert hands(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("55对K9", "55KK9"),
        ("对5 对K 9 对 A 2 3 对4", "55KK9 A2344"),
        ("10 10 5 5 对 K Q J 9 A", "TT55 KQJ9A"),
        ("K Q J 5 3 对 10 9 A 4", "KQJ53 T9A4"),
    ],
)
def test_a_hand_of_five_takes_a_pair_only_where_it_has_room(text, expected):
    assert hands(text, 5) == expected


def test_a_word_that_makes_sense_both_ways_is_asked_about():
    assert "a pair or" in str(refusal_of(split_question, "2222 对 AA"))
