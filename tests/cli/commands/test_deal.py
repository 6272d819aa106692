import json
import re
import subprocess
import sys
from hashlib import sha256

import pytest

from cli.main import main
from game.cards import DECK
from game.catalog import GAMES
from game.shuffle import open_stream, shuffle
from tests.support.operator import ROOT, paizhuo
from tests.support.rounds import vectors

DOUDIZHU, NIU = (deal for deal in vectors("shuffle")["deals"] if not deal["cuts"])


@pytest.fixture
def deal(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(arguments, status=0):
        assert main(["deal", *arguments.split()]) == status
        printed = capsys.readouterr()
        if "--json" in arguments:
            return [json.loads(line) for line in printed.out.splitlines()]
        return printed.err if status else printed.out

    return run


def test_a_seed_gives_the_known_doudizhu_deal(deal):
    (dealt,) = deal(f"doudizhu --seed {DOUDIZHU['seed']} --json")
    assert (dealt["landlord"], dealt["bottom"]) == (DOUDIZHU["first"], DOUDIZHU["bottom"].split())
    for player, hand in zip(dealt["players"], DOUDIZHU["hands"], strict=True):
        bottom = dealt["bottom"] if player["seat"] == dealt["landlord"] else []
        assert sorted(player["cards"]) == sorted(hand.split() + bottom)
        ranks = ["3456789TJQKA2BR".index(card[0]) for card in player["cards"]]
        assert ranks == sorted(ranks)


def test_a_seed_gives_the_known_niu_deal(deal):
    (dealt,) = deal(f"niu --seed {NIU['seed']} --json")
    kinds, places = ["niuniu", "niu8", "none", "niuniu"], [1, 3, 4, 2]
    assert dealt["players"] == [
        {"seat": seat, "cards": hand.split(), "kind": kinds[seat], "place": places[seat]}
        for seat, hand in enumerate(NIU["hands"])
    ]


def test_each_further_secret_is_the_hash_of_the_one_before(deal):
    _, second = deal(f"doudizhu --seed {DOUDIZHU['seed']} --rounds 2 --json")
    deck, _ = shuffle(DECK, open_stream(sha256(bytes.fromhex(DOUDIZHU["secret"])).digest()))
    assert second["bottom"] == list(deck[-3:])


def test_without_a_seed_deals_differ(deal):
    assert deal("doudizhu --json") != deal("doudizhu --json")


def test_numbers_count_cards_in_the_order_before_the_shuffle(deal):
    assert deal("doudizhu --seed paizhuo --numbers --json")[0]["bottom"] == [11, 2, 4]
    assert "Bottom cards: 11  2  4" in deal("doudizhu --seed paizhuo --numbers")


def test_the_tally_counts_each_rounds_winner(deal):
    rounds = deal("niu --seed 1 --rounds 9 --json")
    wins = {str(s + 1): sum(r["players"][s]["place"] == 1 for r in rounds) for s in range(4)}
    tally = deal("niu --seed 1 --rounds 9").partition("Wins")[2]
    assert {seat: int(n) for seat, n in re.findall(r"Seat (\d) +(\d)", tally)} == wins


@pytest.mark.parametrize(
    ("game", "preset"),
    [(name, preset) for name, game in GAMES.items() for preset in game.presets],
    ids=lambda value: getattr(value, "key", value),
)
def test_every_preset_can_be_dealt(deal, game, preset):
    flags = " ".join(f"--rule {key}={value}" for key, value in preset.rules.items())
    players = GAMES[game].player_counts(GAMES[game].complete_rules(preset.rules))[-1]
    assert f"Seat {players} " in deal(f"{game} {flags} --players {players} --rounds 5")


@pytest.mark.parametrize(
    ("flags", "shown"),
    [("", "J♠ 2♠ 4♠"), ("--ascii", "JS 2S 4S"), ("--lang zh", "底牌：黑桃J 黑桃2 黑桃4")],
)
def test_how_cards_are_spelled(deal, flags, shown):
    assert shown in deal(f"doudizhu --seed paizhuo {flags}")


def test_red_suits_are_coloured_only_on_a_terminal(deal, monkeypatch):
    assert "\x1b" not in deal("doudizhu")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = re.findall("\x1b\\[31m(.*?)\x1b", deal("doudizhu"))
    assert {card[-1] for card in coloured} == {"♥", "♦", "J"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_terminal_that_cannot_encode_suits_gets_letters(language):
    result = paizhuo(
        "deal", "doudizhu", "--seed", "paizhuo", "--lang", language, PYTHONIOENCODING="cp1252"
    )
    assert "Bottom cards: JS 2S 4S" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("niu --players 11", "2-10 players, not 11"),
        ("niu --rounds 0", "--rounds"),
        ("niu --rule decks=3", "decks cannot be 3"),
        ("niu --rule decks", "KEY=VALUE"),
        ("niu --rule wild=true", '"wild"'),
        ("doudizhu --players 5", "players cannot be 5"),
        ("doudizhu --players 4 --rule players=2", "2 players, not 4"),
        ("doudizhu --players 4 --rule wild=true", "cannot be combined"),
    ],
)
def test_bad_flags_get_one_line(deal, arguments, cause):
    (line,) = deal(arguments, status=1).splitlines()
    assert cause in line


def test_a_closed_pipe_ends_it_quietly():
    command = [sys.executable, ROOT / "manage.py", "deal", "niu", "--rounds", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", ["deal doudizhu --lang zh", "judge niu A2345"])
def test_neither_django_nor_numpy_is_loaded(arguments):
    result = paizhuo(*arguments.split(), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "msgspec" in imported
    assert not imported & {"django", "numpy"}
