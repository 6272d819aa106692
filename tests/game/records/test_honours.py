from collections import Counter

import pytest

from game.catalog import GAMES
from game.interface import Feat
from game.records.honours import Honour, Honours, PlayedHand, PlayedRound
from game.records.rerun import Rerun
from tools.moments import Evening


def round_of(feats=None, **points):
    players = tuple(
        PlayedHand(seat, member, member, each, feat=(feats or {}).get(member))
        for seat, (member, each) in enumerate(points.items())
    )
    return PlayedRound(1, 0, "niu", False, players)


@pytest.mark.parametrize("preset", ["classic", "wild", "four"])
def test_the_bombs_counted_in_a_record_are_those_that_its_round_counted(preset):
    evening, seen = Evening("en", "doudizhu", preset, 4, landlord="random"), 0
    for _ in range(6):
        evening.play_round()
        record = evening.records[-1]
        *_, (state, _) = Rerun(record).steps()
        due = Counter(laid.seat for laid in state.plays if laid.play.power)
        assert +GAMES["doudizhu"].bombs_played(record.rules, record.moves) == due
        seen += due.total()
    assert seen > 0


def test_a_comeback_is_the_furthest_rise_from_below_zero_to_zero_or_above():
    rounds = [round_of(a=-9, b=-4, c=13), round_of(a=8, b=5, c=-13)]
    biggest_win = Honour("biggest_win", ("c",), 13)
    assert Honours(rounds).among("abc") == [biggest_win, Honour("comeback", ("b",), -4)]
    assert Honours(rounds[:1]).among("abc") == [biggest_win]


def test_the_best_hand_goes_to_the_best_of_those_who_are_placed():
    feats = {"a": Feat("niu9", 9), "b": Feat("niuniu", 10)}
    honours = Honours([round_of(feats, a=0, b=0), round_of({"a": Feat("niu1", 1)}, a=0, c=0)])
    assert honours.among("ab") == [Honour("best_hand", ("b",), game="niu", kind="niuniu")]
    assert honours.among("ac") == [Honour("best_hand", ("a",), game="niu", kind="niu9")]


def test_two_can_share_an_honour_unless_they_are_everybody_and_three_cannot():
    honours = Honours([round_of(dict.fromkeys("abc", Feat("niu9", 9)), a=0, b=0, c=0, d=0)])
    assert [honour.members for honour in honours.among("abd")] == [("a", "b")]
    assert honours.among("ab") == honours.among("abcd") == []


def played(game, **hands):
    players = (PlayedHand(seat, one, one, 0, **it) for seat, (one, it) in enumerate(hands.items()))
    return PlayedRound(1, 0, game, False, tuple(players))


def test_the_critics_figures_give_the_best_play_and_the_worst_cards():
    rounds = [
        played("doudizhu", a={"par": 1.2, "skill": 2.5}, b={"par": -1.2, "skill": 2.0}),
        played("doudizhu", a={"par": 0.1, "skill": -3.0}, b={"par": -0.1, "skill": 2.0}),
    ]
    assert Honours(rounds).among("ab") == [
        Honour("best_play", ("a",), 2.5),
        Honour("worst_cards", ("b",), -1.3),
    ]


@pytest.mark.parametrize(
    ("game", "poor", "good"),
    [("doudizhu", "2S 2H AS", "BJ 3S 4S"), ("niu", "AS AH 2S 4H KS", "KS QH JS 2H 4S")],
)
def test_with_no_critic_the_worst_cards_are_the_largest_share_of_poor_hands(game, poor, good):
    poor, good = ({"dealt": tuple(cards.split())} for cards in (poor, good))
    rounds = [played(game, a=poor, b=poor, c=good)] * 2 + [played(game, b=poor, c=poor)]
    rounds += [played(game, a=good, b=good), played(game, b=good)]
    assert Honours(rounds).among("abc") == [Honour("poor_hands", ("a",), 2, game=game, of=3)]
