"""A round that is told to the scorepad gets the points that it got when it was dealt and played."""

import pytest

from game.catalog import GAMES
from game.scorepad import Scorepad
from tests.support.party import PRESETS, Party, preset_rules
from tests.support.rounds import refusal_of


def points_for(game, rules, players, answers):
    pad = Scorepad(players, answers)
    points = GAMES[game].score_real_round(GAMES[game].complete_rules(rules), pad)
    return points and [points[player] for player in pad.players], pad


def doudizhu_answers(round_):
    factors = round_["factors"]
    answers = {
        "landlord": round_["landlord"],
        "stake": round_["stake"],
        "robs": factors.get("rob", 1).bit_length() - 1,
        "spring": "spring" in factors or "reverse_spring" in factors,
        "open_hand": "open_hand" in factors,
        "winner": round_["winner"],
    }
    bombs = factors.get("bomb", 1) * factors.get("rocket", 1)
    for factor in (2, 3):
        answers[f"bombs_{factor}"] = max(n for n in range(20) if bombs % factor**n == 0)
    return answers | {f"double_{one['seat']}": one["double"] or False for one in round_["players"]}


def niu_answers(round_):
    players, banker = round_["players"], round_["banker"]
    answers = {
        "banker": banker,
        "grab": banker is not None and max(players[banker]["grab"] or 1, 1),
    }
    for one in players:
        answers |= {f"kind_{one['seat']}": one["kind"], f"bet_{one['seat']}": one["bet"]}
    return answers


@pytest.mark.parametrize(("game", "preset"), [each for each in PRESETS if each[1] != "party"])
def test_it_agrees_with_dealt_rounds(game, preset):
    rules = preset_rules(game, preset)
    party = Party(game, people=rules.get("players", 3) if game == "doudizhu" else 5, **rules)
    for _ in range(4 if game == "doudizhu" else 25):
        party.play_round()
        round_ = party.table["round"]
        players = round_["players"]
        answers = (doudizhu_answers if game == "doudizhu" else niu_answers)(round_)
        for tie in points_for(game, rules, len(players), answers)[1].questions:
            if tie.key.startswith("higher"):
                answers[tie.key] = min(tie.choices, key=lambda seat: players[seat]["place"])
        assert points_for(game, rules, len(players), answers)[0] == [
            one["points"] for one in players
        ]


def test_a_usual_doudizhu_round_is_four_questions():
    answers = {"landlord": 1, "stake": 2, "bombs_2": 1, "winner": "peasants"}
    points, pad = points_for("doudizhu", {}, 3, answers)
    assert [question.key for question in pad.questions if not question.rare] == list(answers)
    assert (points, pad.lead) == ([4, -8, 4], 1)


def test_a_super_double_counts_four_times():
    answers = {"landlord": 0, "winner": "landlord", "double_0": True, "double_2": 4}
    rules = {"doubling": True, "super_doubling": True}
    assert points_for("doudizhu", rules, 3, answers)[0] == [10, -2, -8]


def test_there_are_no_points_until_a_tie_is_settled():
    answers = {"banker": 0, "kind_0": "niu7", "kind_1": "niu7", "kind_2": "none", "bet_1": 3}
    assert points_for("niu", {"banker": "rotate"}, 3, answers)[0] is None
    settled = answers | {"higher_0_1": 1}
    assert points_for("niu", {"banker": "rotate"}, 3, settled)[0] == [-4, 6, -2]


@pytest.mark.parametrize("answers", [{"landlord": 3}, {"stake": True}, {"winner": ["landlord"]}])
def test_an_answer_that_cannot_be_is_refused(answers):
    assert refusal_of(points_for, "doudizhu", {}, 3, answers).code == "bad_message"
