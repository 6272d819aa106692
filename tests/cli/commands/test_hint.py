import io
import json
import subprocess
import sys

import msgspec
import pytest

from cli.main import main
from game.doudizhu.bot import choose
from game.doudizhu.bot.question import Question, sight_for
from game.interface import LEVELS
from tests.support.bot_positions import bot_moves
from tests.support.operator import ROOT
from tests.support.rounds import Round

HAND = "3S 3H 4S 5S 6S 7S 8S 9S TS JS QS KS AS AH 2S 2H BJ".split()  # noqa: SIM905
POSITION = {
    "seat": 1,
    "landlord": 0,
    "hand": HAND,
    "bottom": ["3D", "4D", "5D"],
    "plays": [{"seat": 0, "cards": ["RJ"]}],
}


@pytest.fixture
def hint(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(*lines, status=0, arguments=()):
        text = "\r\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        source = io.BufferedReader(io.BytesIO(text.encode("utf-8-sig")))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source))
        assert main(["hint", *arguments]) == status
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


def test_answers_every_turn_of_a_round_as_a_seated_bot_would(hint):
    round_ = Round("doudizhu", 4, landlord="random")
    table, positions, plays = round_.table, [], []
    while round_.waiting_for:
        seat = round_.waiting_for[0]
        known = {"landlord": table["landlord"], "bottom": table["bottom"], "plays": plays[:]}
        positions.append({"seat": seat, "hand": round_.you(seat)["hand"], **known})
        plays.append({"seat": seat, "cards": list(bot_moves(round_).cards or ())})
    assert hint(*positions) == [{"cards": play["cards"]} for play in plays]


def test_reads_cards_as_people_type_them(hint):
    position = POSITION | {"plays": [{"seat": 0, "cards": ["9H"]}]}
    typed = [card.lower().replace("t", "10") for card in reversed(HAND)]
    clean, untidy = hint(position, position | {"hand": typed, "bottom": ["3♦", "４Ｄ", " 5d"]})
    assert clean == untidy
    assert "cards" in clean


def test_reads_cards_as_players_say_them_and_answers_without_suits(hint):
    position = {
        "seat": 0,
        "landlord": 0,
        "hand": ["王炸"],
        "bottom": "对3 大王",
        "plays": [
            {"seat": 0, "cards": "飞机345678"},
            {"seat": 1, "cards": "不要"},
            {"seat": 2, "cards": []},
        ],
    }
    pair = {"hand": "对A", "bottom": "3♠ 3 A"}
    rocket, aces = hint(position, position | pair)
    assert (sorted(rocket["cards"]), aces["cards"]) == (["BJ", "RJ"], ["A", "A"])


def test_a_seat_may_be_written_as_tools_for_data_write_it(hint):
    assert hint(POSITION | {"seat": 1.0, "landlord": "0"}) == [{"cards": []}]


def test_keys_that_a_program_adds_for_itself_are_ignored(hint):
    turns = [{"seat": 0, "cards": ["RJ"], "kind": "single", "card": 1}]
    assert hint(POSITION | {"id": 7, "play": {"by": "me"}, "plays": turns}) == [{"cards": []}]

    first_lead = {"seat": 1, "landlord": 1, "hand": [*HAND, "3D", "4D", "5D"], "bottom": "3D 4D 5D"}
    plain, with_more = hint(first_lead, first_lead | {"player": "Ann", "played": []})
    assert plain == with_more
    assert plain["cards"]


def test_a_level_answers_as_a_bot_of_that_level_would(hint):
    positions = [POSITION | laid((0, face + "C")) for face in "3456789TJQKA"]
    sights = [sight_for(msgspec.convert(position, Question)) for position in positions]
    answers = {level: hint(*positions, arguments=["--level", level]) for level in LEVELS}
    for level in LEVELS:
        moves = [choose(sight, 0, level) for sight in sights]
        assert answers[level] == [{"cards": list(move.cards or ())} for move in moves]
    assert answers["easy"] != answers["strong"] == hint(*positions)


def laid(*turns):
    return {"plays": [{"seat": seat, "cards": cards.split()} for seat, cards in turns]}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "not a position"),
        ("[]", "Expected `object`"),
        ('{"x": ' + "[" * 9000 + "]" * 9000 + "}", "not a position"),
        ("x" * 30_000, "too long"),
        ('{"seat": 1}', "`landlord`"),
        ({"seat": True}, "$.seat"),
        ({"landlord": 3}, "no seat 3"),
        ({"seat": 2}, "turn of seat 1"),
        ({"hand": [*HAND[3:], "三个3"], "bottom": "3 3 4"}, "more than four of 3"),
        (json.dumps(POSITION).replace("plays", "play"), 'no field "play". Did you mean "plays"?'),
        (json.dumps(POSITION).replace("plays", "played"), '"played". Did you mean "plays"?'),
        (json.dumps(POSITION).replace("plays", "history"), '"history". Did you mean "plays"?'),
        (json.dumps(POSITION).replace("hand", "Hand"), 'no field "Hand". Did you mean "hand"?'),
        ({"plays": [{"seat": 0, "card": "RJ"}]}, "missing required field `cards`"),
        ({"hand": [*HAND[1:], "ZZ"]}, "ZZ"),
        ({"hand": [*HAND[1:], "RJ"]}, "RJ is in two places"),
        ({"hand": [*HAND[1:], "3D"]}, "3D is in two places"),
        ({"hand": HAND[1:]}, "gives it 16"),
        ({"bottom": []}, "3 bottom cards"),
        ({"seat": 0}, "lack the bottom card 3D"),
        (laid((0, "")), "Turn 1 cannot have happened: You lead"),
        (laid((2, "9H")), "Turn 1 cannot have happened: It is not your turn"),
        (laid((0, "9H TH")), "do not make a play"),
        (laid((0, "9H"), (1, ""), (2, "8H")), "Turn 3 cannot have happened: That is too low"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_line_gets_its_cause_and_the_rest_go_on(hint, bad, cause):
    refused, answered = hint(bad if isinstance(bad, str) else POSITION | bad, POSITION, status=1)
    assert cause in refused["error"]
    assert answered == {"cards": []}


def test_errors_come_in_chinese_too(hint):
    answers = hint(POSITION | {"seat": 2}, status=1, arguments=["--lang", "zh"])
    assert answers == [{"error": "现在轮到座位 1。"}]


def test_answers_each_line_before_the_next_and_without_django():
    command = [sys.executable, "-X", "importtime", "manage.py", "hint"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        for _ in range(2):
            print(json.dumps(POSITION), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == {"cards": []}
        _, imports = process.communicate()
    assert process.returncode == 0
    assert "numpy" in imports
    assert "django" not in imports
