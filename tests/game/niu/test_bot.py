from random import Random
from statistics import mean

import pytest

from game.catalog import GAMES
from game.interface import Sight
from game.niu.bot import edge
from tests.support.rounds import Round, niu

NIU = GAMES["niu"]


def sight(round_, seat):
    state = round_.state
    return Sight(
        "niu",
        round_.rules,
        seat,
        NIU.phase(state),
        round_.table,
        {other: round_.player(other) for other in round_.seats},
        round_.you(seat),
        NIU.actions(state, seat),
        NIU.public_moves(state),
    )


def test_it_grabs_and_bets_high_on_good_cards_and_low_on_bad():
    good, bad = "KS KH QS JS 2D", "AS 2S 4H AH KD"
    round_ = niu(good, bad, "TT789", banker="grab_seen")
    assert [NIU.choose(sight(round_, seat), 1).choice for seat in (0, 1)] == [4, 0]
    for seat, grab in enumerate([0, 0, 1]):
        round_.move(seat, "grab", grab)
    assert [NIU.choose(sight(round_, seat), 1).choice for seat in (0, 1)] == [5, 1]


def test_its_odds_follow_the_rules_in_force():
    def aces(**rules):
        return edge(("AS", "AH", "AC", "AD"), NIU.complete_rules(rules), Random(1))

    assert aces(specials=True) > 5
    assert aces(specials=False) < 0


def test_the_hands_that_it_grabs_on_win_far_more_often():
    won = {grab: [] for grab in range(5)}
    for seed in range(150):
        round_ = Round("niu", seed, seats=[0, 1], banker="grab_seen")
        won[NIU.choose(sight(round_, 0), seed).choice].append(round_.finish().points[0] > 0)
    assert mean(won[3] + won[4]) > 0.55
    assert mean(won[0]) < 0.45


@pytest.mark.parametrize("preset", NIU.presets, ids=lambda preset: preset.key)
def test_its_moves_are_offered_and_repeat_with_the_seed(preset):
    round_ = Round("niu", seats=range(4), **preset.rules)
    while round_.waiting_for:
        seat = round_.waiting_for[0]
        move = NIU.choose(sight(round_, seat), seed=seat)
        assert move == NIU.choose(sight(round_, seat), seed=seat)
        assert move.choice in (round_.actions(seat)[move.type] or [None])
        round_.move(seat, move.type, move.choice)
