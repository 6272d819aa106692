"""What the critic says of rounds that a player can judge by eye. Its accuracy is a benchmark's."""

from hashlib import sha256
from random import Random
from statistics import fmean, stdev

import pytest

from game.catalog import GAMES
from game.doudizhu.critic import VERSION
from game.doudizhu.critic.forecasts import Forecast, forecasts, must_pass
from game.moves import Move
from game.replay import sight_from
from tests.support.rounds import Round, doudizhu
from tools.trainer import checkpoints
from tools.trainer.critic import WEIGHTS

GAME = GAMES["doudizhu"]


def analysis_of(round_, *turns):
    """Each turn is a seat, and the faces that it plays or its move's type and choice."""
    deal = round_.state
    for seat, what, *choice in turns:
        round_.move(seat, what, *choice) if what.islower() else round_.play(seat, what)
    return GAME.analyse(deal, round_.state.moves)


def played_by_easy_bots(round_):
    """The states before each move."""
    states = []
    while round_.waiting_for:
        states.append(round_.state)
        sight = sight_from(GAME, round_.rules, round_.state, round_.seats, round_.waiting_for[0])
        round_.state, _ = GAME.apply(round_.state, GAME.choose(sight, len(states), "easy"))
    return states


@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.key)
def test_under_every_preset_the_parts_add_up_and_a_forced_move_gains_nothing(preset):
    for seed in range(20):
        round_ = Round("doudizhu", seed, carried={"dead_deals": 2}, **preset.rules)
        states, moves = played_by_easy_bots(round_), round_.state.moves
        if any(state.phase == "playing" and must_pass(state) for state in states):
            break
    analysis = GAME.analyse(states[0], moves)

    assert sum(its.par for its in analysis.figures.values()) == pytest.approx(0)
    for seat, its in analysis.figures.items():
        assert its.par + its.skill + its.rest == pytest.approx(round_.outcome.points[seat])
        own = [gain for move, gain in zip(moves, analysis.gains, strict=True) if move.seat == seat]
        assert its.skill == pytest.approx(sum(own), abs=0.15)

    turns = [
        (it, gain) for it, gain in zip(states, analysis.gains, strict=True) if it.phase == "playing"
    ]
    assert len(analysis.chances) == 1 + len(turns)
    assert all(0 <= chance <= 1 for chance in analysis.chances)
    assert analysis.chances[-1] == (round_.state.winner == round_.state.landlord)
    forced = [at for at, (state, _) in enumerate(turns) if must_pass(state)]
    assert forced
    assert {turns[at][1] for at in forced} == {0}
    assert all(analysis.chances[at] == analysis.chances[at + 1] for at in forced)


def test_passing_up_a_win_costs_what_the_round_was_worth():
    turns = (0, "3"), (1, "pass"), (2, "pass"), (0, "4")
    thrown = analysis_of(doudizhu("34", "A", "3"), *turns)
    # Seat 1 could have won 2, with the reverse spring. It loses 2, with the spring.
    assert thrown.gains[1] == pytest.approx(-4, abs=0.2)
    assert thrown.gains[2] == thrown.figures[2].skill == 0
    assert thrown.gains[3] == 0  # the landlord had one card left, and so no choice
    assert thrown.chances[1:3] == (0, 1)


def test_a_hand_of_bombs_is_worth_much_before_anyone_has_bid():
    for seed in range(3):
        cards = Random(seed).sample(GAME.deck(GAME.complete_rules({})), 54)
        best = ["BJ", "RJ", *(face + suit for face in "2AK" for suit in "SHDC"), "QS", "QH", "QD"]
        others = [card for card in cards if card not in best]
        hands = best, others[:17], others[17:34]
        deck = (*(card for turn in zip(*hands, strict=True) for card in turn), *others[34:])
        round_ = Round("doudizhu", seed, deck=deck)
        figures = GAME.analyse(played_by_easy_bots(round_)[0], round_.state.moves).figures
        assert figures[0].par > 6 > 0 > max(figures[1].par, figures[2].par)


def test_fair_deals_give_the_landlord_about_even_chances():
    rounds = [Round("doudizhu", seed, landlord="random") for seed in range(60)]
    told = [forecasts([round_.state])[0] for round_ in rounds]
    assert 0.3 < fmean(each.chance for each in told) < 0.55
    assert 0.15 < stdev(each.chance for each in told) < 0.4
    assert 1 < fmean(each.factor_if_won for each in told) < 2.5


def test_a_round_that_was_cut_short_has_chances_and_no_figures():
    assert analysis_of(Round("doudizhu")).chances == ()
    analysis = analysis_of(doudizhu("3456", "789", "TJQ"), (0, "3"), (1, "7"))
    assert (len(analysis.chances), analysis.figures) == (3, {})


def test_giving_up_a_won_round_costs_everyone_who_agreed_to_it():
    round_ = doudizhu("3456", "2", "A", concede=True)
    analysis = analysis_of(round_, (0, "3"), (2, "concede"), (1, "concede"))
    assert analysis.gains[1] == 0
    assert analysis.figures[1].skill == analysis.figures[2].skill == -4


def test_a_double_counts_for_the_seat_that_chose_it_and_doubles_its_later_gains():
    def gains(doubles):
        round_ = doudizhu("34", "A", "3", doubling=True)
        choices = (0, "double", False), (1, "double", doubles), (2, "double", False)
        return analysis_of(round_, *choices, (0, "3"), (1, "pass")).gains

    assert gains(True)[1] > gains(False)[1]
    assert gains(True)[-1] == pytest.approx(2 * gains(False)[-1], abs=0.02)


def test_a_cap_holds_down_what_a_round_can_still_become():
    def payment(cap, bombs):
        round_ = doudizhu("3333444455556666B", "7", "8", cap=cap)
        for face in "3456"[:bombs]:
            round_.play(0, face * 4)
            round_.state, _ = GAME.apply(round_.state, Move(1, "pass"))
            round_.state, _ = GAME.apply(round_.state, Move(2, "pass"))
        return Forecast(1, factor_if_won=4).payment(round_.state)

    assert payment(cap=0, bombs=4) == 64
    assert payment(cap=16, bombs=4) == 16
    assert 8 < payment(cap=16, bombs=3) < 16


def test_the_weights_stay_under_a_megabyte():
    assert WEIGHTS.stat().st_size < 1_000_000


def test_new_weights_come_with_a_new_version_so_that_records_name_who_judged_them():
    digest = sha256(checkpoints.WEIGHTS.read_bytes() + WEIGHTS.read_bytes()).hexdigest()
    assert (VERSION, digest[:12]) == (2, "fcfa740d1ecc")
