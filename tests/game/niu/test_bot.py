from random import Random
from statistics import mean

import pytest

from game.catalog import GAMES
from game.interface import LEVELS
from game.niu.bot import POOR, odds_of
from game.replay import sight_from
from tests.support.rounds import Round, niu

NIU = GAMES["niu"]


def sight(round_, seat):
    return sight_from(NIU, round_.rules, round_.state, round_.seats, seat)


def test_it_grabs_and_bets_high_on_good_cards_and_low_on_bad():
    good, bad = "KS KH QS JS 2D", "AS 2S 4H AH KD"
    round_ = niu(good, bad, "TT789", banker="grab_seen")
    assert [NIU.choose(sight(round_, seat), 1).choice for seat in (0, 1)] == [4, 0]
    for seat, grab in enumerate([0, 0, 1]):
        round_.move(seat, "grab", grab)
    assert [NIU.choose(sight(round_, seat), 1).choice for seat in (0, 1)] == [5, 1]


def test_its_odds_follow_the_rules_in_force():
    def aces(**rules):
        return odds_of(("AS", "AH", "AC", "AD"), NIU.complete_rules(rules), Random(1)).edge

    assert aces(specials=True) > 5
    assert aces(specials=False) < 0


def test_the_hands_that_it_grabs_on_win_far_more_often():
    won = {grab: [] for grab in range(5)}
    for seed in range(150):
        round_ = Round("niu", seed, seats=[0, 1], banker="grab_seen")
        won[NIU.choose(sight(round_, 0), seed).choice].append(round_.finish().points[0] > 0)
    assert mean(won[3] + won[4]) > 0.55
    assert mean(won[0]) < 0.5


@pytest.mark.parametrize("preset", NIU.presets, ids=lambda preset: preset.key)
def test_its_moves_are_offered_and_repeat_with_the_seed(preset):
    round_ = Round("niu", seats=range(4), **preset.rules)
    while round_.waiting_for:
        seat = round_.waiting_for[0]
        move = NIU.choose(sight(round_, seat), seed=seat)
        assert move == NIU.choose(sight(round_, seat), seed=seat)
        assert move.choice in (round_.actions(seat)[move.type] or [None])
        round_.move(seat, move.type, move.choice)


def test_lower_levels_overlook_the_bankers_grab_or_stay_timid():
    round_ = niu("KS KH QS JS 2D", "3S TS JH QH KD", "TT789", banker="grab_seen")
    for seat, grab in enumerate([0, 0, 4]):
        round_.move(seat, "grab", grab)
    bets = {level: NIU.choose(sight(round_, 1), 1, level).choice for level in LEVELS}
    assert bets == {"easy": 2, "normal": 5, "strong": 1}
    assert NIU.advise(sight(round_, 1)).why.message().endswith("the banker grabbed ×4.")


def test_the_share_of_hands_that_advice_states_is_the_share_that_is_beaten():
    stated, won = {True: [], False: []}, {True: [], False: []}
    for seed in range(200):
        round_ = Round("niu", seed, seats=[0, 1], banker="grab_seen")
        advice = NIU.advise(sight(round_, 0))
        assert advice.passes == (advice.move.choice == 0) == (advice.why.template == POOR)
        stated[advice.passes].append(int(advice.why.values["share"].rstrip("%")) / 100)
        won[advice.passes].append(round_.finish().points[0] > 0)
    for passes in (True, False):
        assert mean(won[passes]) == pytest.approx(mean(stated[passes]), abs=0.1)
