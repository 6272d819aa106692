"""The weights fit only if the bot and the critic see a position as the trainer, in C, did."""

import json
import shutil
import subprocess

import numpy as np
import pytest
from msgspec.structs import replace

from game.doudizhu.bot.bidding_features import (
    Role,
    describe_auction,
    describe_opening_hand,
    unit_of,
)
from game.doudizhu.bot.play_features import describe_choices, describe_position, outline
from game.doudizhu.bot.position import position_from
from game.doudizhu.critic.features import describe_rounds
from game.doudizhu.faces import ORDER, sort_faces
from tests.support.bot_positions import sight_of
from tests.support.rounds import Round, doudizhu, take
from tools.trainer import critic
from tools.trainer.checkpoints import WEIGHTS, build


def set_rows(*inputs):
    values = np.concatenate([part.matrix()[0] for part in inputs]).astype(int)
    return np.repeat(np.arange(len(values)), values).tolist()


def round_from(game):
    round_ = doudizhu(*game["hands"], wild=ORDER[game["wild"]] if game["wild"] >= 0 else None)
    bottom = tuple(take(list(round_.state.hands[0]), game["bottom"]))
    round_.state = replace(
        round_.state, bottom=bottom, handicap=game["handicap"], open_hand=bool(game["open"])
    )
    return round_


def follow(round_, turn):
    position = position_from(sight_of(round_))
    choices = position.plays(position.hand, position.to_beat) + [None] * bool(position.to_beat)
    if not position.wild:
        assert len(choices) == turn["choices"]
    choice = next(
        choice
        for choice in choices
        if outline(choice, position.wild)[:2] == (turn["kind"], turn["top"])
        and sort_faces(choice.held if choice else "") == turn["held"]
    )
    seen = set_rows(describe_position(position), describe_choices(position, [choice]))
    assert seen == sorted(turn["rows"])
    assert set_rows(describe_rounds([round_.state])) == sorted(turn["critic"])
    if choice:
        round_.play(position.seat, choice.held, (choice.kind, choice.faces))
    else:
        round_.move(position.seat, "pass")


def follow_auction(game):
    players, top_double = len(game["hands"]), game["top_double"]
    round_ = Round(
        "doudizhu",
        players=players,
        landlord=("points", "rob")[game["procedure"]],
        doubling=top_double > 1,
        super_doubling=top_double > 2,
        shuffle="clumped" if game["clumped"] else "fair",
    )
    for answer in game["answers"]:
        assert round_.state.phase == "bidding"
        sight = sight_of(round_)
        kind = sight.actions[0]["type"]
        round_.move(sight.seat, kind, answer["choice"] if kind == "bid" else bool(answer["choice"]))
        answers = round_.state.moves
        assert set_rows(describe_auction(sight, answers)) == sorted(answer["rows"])
        assert unit_of(sight, answers) == answer["stake"] * top_double * (players - 1)
    assert round_.state.phase != "bidding"


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs GCC: apt install gcc")
def test_the_bot_and_the_trainer_have_the_same_plays_and_inputs(tmp_path):
    lines = subprocess.check_output([build("trace.c", tmp_path)]).splitlines()
    assert len(lines) == 20
    for game in map(json.loads, lines):
        follow_auction(game)
        round_ = round_from(game)
        opening_hand = describe_opening_hand(sight_of(round_), Role.LANDLORD, game["handicap"])
        assert set_rows(opening_hand) == sorted(game["opening_hand"])
        for turn in game["turns"]:
            follow(round_, turn)
        assert round_.outcome


def test_the_weights_stay_under_three_megabytes():
    assert WEIGHTS.stat().st_size + critic.WEIGHTS.stat().st_size < 3_000_000
