from random import Random

import pytest

from game.catalog import GAMES
from game.niu.hands import evaluate
from game.referee.judging import judge
from tests.support.rounds import refusal_of, vectors

NIU, DOUDIZHU = GAMES["niu"], GAMES["doudizhu"]


@pytest.mark.parametrize(("first", "second"), vectors("niu")["first_beats_second"])
def test_the_better_niu_hand_wins(first, second):
    verdict = judge(NIU, {}, [second, first])
    assert (verdict.winners, [hand.place for hand in verdict.hands]) == ((1,), [2, 1])


def test_the_three_of_a_niu_come_first_and_borrowed_faces_are_named():
    (hand,) = judge(NIU, {"jokers": True, "three_six": True}, ["3 4 K 7 K"]).hands
    assert (hand.kind, hand.group, sorted(hand.cards[:3])) == ("niu7", 3, ["3", "4", "K"])
    assert dict(zip(hand.cards, hand.stands_for, strict=True))["3"] == "6"


@pytest.mark.parametrize(
    ("first", "second", "decks", "winners"),
    [
        ("KQT55", "QJT64", 1, (0,)),
        ("K♠QT55", "KJT64", 1, (0,)),
        ("K♦QT55", "KJT64", 1, (1,)),
        ("KS QS TS 5S 5H", "KS QS TS 5S 5H", 2, ()),
        ("K♠QT55", "K♠JT64", 2, (0,)),
        ("KQT55", "KJT64", 1, None),
        ("K♥QT55", "KJT64", 1, None),
        ("K♠JT64", "KQT55", 2, None),
    ],
)
def test_suits_are_asked_for_only_when_they_would_decide(first, second, decks, winners):
    verdict = judge(NIU, {"decks": decks}, [first, second])
    assert (verdict.winners, bool(verdict.suits_needed)) == (winners or (), winners is None)


def test_a_tie_between_losers_does_not_hold_up_the_winner():
    verdict = judge(NIU, {}, ["K 5 5 3 4", "K 6 4 2 5", "Q Q J 10 10", "A 2 3 8 9"])
    assert [hand.kind for hand in verdict.hands] == ["niu7", "niu7", "niuniu", "niu3"]
    assert [hand.place for hand in verdict.hands] == [None, None, 1, 4]
    assert (verdict.winners, verdict.suits_needed) == ((2,), ())


def test_only_the_suits_that_could_name_the_winner_are_asked_for():
    verdict = judge(NIU, {}, ["Q 9 A 2 3", "K♥ 5 5 3 4", "Q 8 2 A 4", "K 6 4 2 5"])
    assert (verdict.winners, verdict.suits_needed) == ((), ((3, "K"),))


@pytest.mark.parametrize("decks", [1, 2])
def test_giving_just_the_suits_that_are_asked_for_leads_to_the_true_winner(decks):
    random, rules = Random(decks), NIU.complete_rules({"decks": decks, "jokers": True})
    deck, asked = [card for card in NIU.deck(rules) if card[0] in "KQJT5BR"], 0
    for _ in range(200):
        cards = random.sample(deck, 20)
        dealt = [cards[at : at + 5] for at in range(0, 20, 5)]
        typed = [[card[: random.choice((1, 1, 2))] for card in hand] for hand in dealt]
        while (verdict := judge(NIU, rules, [" ".join(hand) for hand in typed])).suits_needed:
            asked += 1
            for index, face in verdict.suits_needed:
                at = typed[index].index(face)
                typed[index][at] = dealt[index][at]
        strengths = [evaluate(hand, rules).strength for hand in dealt]
        assert verdict.winners == tuple(at for at in range(4) if strengths[at] == max(strengths))
    assert 0 < asked < 100


@pytest.mark.parametrize(
    ("plays", "wild", "winners"),
    [
        (["33", "55", "44"], None, (1,)),
        (["33", "5"], None, ()),
        (["33", "56"], None, ()),
        (["34567", "34567"], None, ()),
        (["4445", "3337"], "7", (1,)),
        (["9TJQK", "9TJQ7"], "7", ()),
        (["889 9TT", "334477"], "7", (0,)),
    ],
)
def test_which_play_wins(plays, wild, winners):
    assert judge(DOUDIZHU, {"wild": bool(wild)}, plays, wild).winners == winners


def test_wilds_are_read_in_the_way_that_wins():
    hand = judge(DOUDIZHU, {"wild": True}, ["889977", "334455"], "7").hands[0]
    assert (hand.kind, hand.beats, len(hand.readings)) == ("pair_chain", (1,), 5)


@pytest.mark.parametrize(
    ("game", "rules", "hands", "wild", "cause"),
    [
        (NIU, {}, ["A234"], None, "five cards, not 4"),
        (NIU, {}, ["55555"], None, "5 is here 5 times"),
        (NIU, {}, ["A234B"], None, "no BJ"),
        (NIU, {}, ["AS2345", "AS6789"], None, "AS is here 2 times"),
        (NIU, {}, ["A2345"], "7", "No face is wild"),
        (NIU, {}, [], None, "1 to 20"),
        (NIU, {"deck": 2}, ["A2345"], None, '"deck"'),
        (DOUDIZHU, {}, ["BB"], None, "BJ is here 2 times"),
        (DOUDIZHU, {}, ["TTT", "TT"], None, "10 is here 5 times"),
        (DOUDIZHU, {"players": 2}, ["34567"], None, "no 3"),
        (DOUDIZHU, {"players": 2, "wild": True}, ["5"], "4", "no 4"),
        (DOUDIZHU, {"wild": True}, ["5"], None, "which face"),
    ],
)
def test_a_question_that_cannot_be_answered_names_its_cause(game, rules, hands, wild, cause):
    assert cause in str(refusal_of(judge, game, rules, hands, wild))
