import io
import json
import subprocess
import sys

import pytest

from cli.main import main
from tests.support.operator import ROOT


@pytest.fixture
def judge(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(arguments, stdin=b"", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        assert main(["judge", *arguments.split()]) == status
        printed = capsys.readouterr()
        lines = (printed.out + printed.err).splitlines()
        return list(map(json.loads, lines)) if "--json" in arguments else lines

    return run


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("doudizhu 33344455", {"kind": "plane_singles"}),
        ("doudizhu 3456", {"kind": None}),
        ("doudizhu 小王 大王 vs 2222", {"kind": "rocket", "beats": True}),
        ("doudizhu 33 vs 44", {"kind": "pair", "beats": False}),
        ("doudizhu 33 对 44", {"kind": "pair", "beats": False}),
        ("niu 10 10 10 5 5 对 K K K 9 A", {"kind": "niuniu", "beats": False}),
        ("doudizhu 56 vs 4", {"kind": None, "beats": False}),
        ("doudizhu 33333 --rule players=4", {"kind": "bomb"}),
        ("doudizhu --wild 10 3 10", {"kind": "pair"}),
        ("doudizhu 35 --wild 5 vs 44", {"kind": "pair", "beats": False}),
        ("niu 10 J Q K A", {"kind": "niu1"}),
        ("niu KKKKQ --rule specials=False", {"kind": "niuniu"}),
        ("niu B777K vs TTT55 --rule jokers=true", {"kind": "bomb", "beats": True}),
    ],
)
def test_json_answers(judge, question, answer):
    assert judge(f"{question} --json") == [answer]


def test_json_lists_the_readings_when_there_are_several(judge):
    (answer,) = judge("doudizhu 3337 --wild 7 --json")
    assert [reading["kind"] for reading in answer["readings"]] == ["bomb", "trio_single"]


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("niu 5 5 10 J Q", "Niu Niu [10 J Q + 5 5]"),
        ("niu 5s5h10dJcQs --lang zh", "牛牛 [方块10 梅花J 黑桃Q + 黑桃5 红桃5]"),
        ("doudizhu 4♠4♥ vs 33 --ascii", "Pair [4S 4H] beats Pair [3 3]"),
        ("doudizhu 33 vs BR", "Pair [3 3] loses to Rocket [BJ RJ]"),
        ("doudizhu 34 vs 5", "Not a play [3 4] does not beat Single [5]"),
        ("doudizhu 3337 --wild 7", "Bomb [3 3 3 7=3]; or Trio with a single [3 3 3 7]"),
    ],
)
def test_text_answers(judge, question, line):
    assert judge(question) == [line]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("niu A234", "five cards"),
        ("niu KQT55 vs KJT64", "the suit of each K"),
        ("niu A2345 --wild 7", "No face is wild"),
        ("doudizhu 3 vs", "No cards"),
        ("doudizhu 3 vs 4 vs 5", "two at a time"),
        ("doudizhu 3 --wild X", "not a face"),
        ("doudizhu - --rule wild=true", "which face"),
        ("doudizhu 33333 --lang zh", "只有 4 张"),
    ],
)
def test_a_bad_question_gets_one_line(judge, question, cause):
    (line,) = judge(question, status=1)
    assert cause in line


def test_a_bad_line_of_input_is_reported_and_the_rest_go_on(judge):
    questions = "\r\n".join(["33", "", "oops", "3" * 5000, "大王 vs 小王", ""]).encode("utf-16")
    first, unreadable, too_long, last = judge("doudizhu - --json", questions, status=1)
    assert (first, last) == ({"kind": "pair"}, {"kind": "single", "beats": True})
    assert "OOPS" in unreadable["error"]
    assert "too long" in too_long["error"]
    assert judge("doudizhu -", questions, status=1)[1].startswith("Line 3: ")


def test_each_answer_comes_before_the_next_question(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, ROOT / "manage.py", "judge", "doudizhu", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for question, kind in [(b"3\n", "single"), (b"33\r\n", "pair")]:
            process.stdin.write(question)
            process.stdin.flush()
            assert json.loads(process.stdout.readline()) == {"kind": kind}
    assert process.returncode == 0


@pytest.mark.parametrize("language", ["ｚｈ", "ZH", "zh-CN", "zh_CN.UTF-8", "\ufeffzh"])
def test_the_language_is_read_as_people_write_it(judge, language):
    assert judge(f"doudizhu 33 --lang {language}") == ["对子 [3 3]"]


def test_a_bom_before_a_rule_changes_nothing(judge):
    assert judge("doudizhu 33333 --rule \ufeffplayers=4 --json") == [{"kind": "bomb"}]
