import json

import pytest

from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import everyone_passes, export_of, play_rounds, void_a_round
from tests.support.party import PRESETS, Party
from tests.support.random_party import RandomParty


def flaw_in(export):
    try:
        checked = list(verify_export(read_file(json.dumps(export).encode())))
    except Flaw as flaw:
        return str(flaw)
    assert len(checked) == len(export["rounds"])
    return None


@pytest.fixture
def export():
    party = play_rounds(Party("niu", banker="rotate"), 2)
    party.send("ann", "set_score", member=party.member("bob").id, score=50)
    void_a_round(party)
    play_rounds(party, 1).send("ann", "reset_scores")
    return export_of(party)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_whatever_a_party_does_its_export_holds(game, preset):
    party = RandomParty(game, preset, seed=11)
    while len(party.records) < 6:
        party.step()
    assert flaw_in(export_of(party)) is None


def test_an_export_with_no_rounds_holds():
    assert flaw_in(export_of(Party())) is None


def test_rules_that_were_changed_and_changed_back_carry_nothing():
    party = play_rounds(Party("niu", banker="rotate"), 2)
    party.send("ann", "configure", rules={"banker": "fixed"})
    party.send("ann", "configure", rules={"banker": "rotate"})
    assert flaw_in(export_of(play_rounds(party, 2))) is None


def test_the_bank_follows_its_holder_to_another_seat():
    party = play_rounds(Party("niu", people=4, banker="rotate"), 2)
    party.send("bob", "stand")
    party.send("ann", "stand")
    party.sit("bob")
    export = export_of(play_rounds(party, 1))
    assert (export["rounds"][1]["lead"], export["rounds"][2]["carried"]) == (1, {"banker": 0})
    assert flaw_in(export) is None


def test_a_count_of_dead_deals_must_follow_from_the_round_before():
    party = Party()
    everyone_passes(party)
    party.send(party.awaited()[0], "bid", choice=3)
    party.finish_round()
    export = export_of(party)
    assert flaw_in(export) is None
    export["rounds"][1]["carried"] = {"dead_deals": 2}
    assert flaw_in(export) == "Round 2: 'carried' is not what the rounds before it left."


def test_a_missing_round_is_noticed(export):
    assert flaw_in(export) is None
    del export["rounds"][1]
    assert flaw_in(export) == "Round 2: The file has round 3 in its place."


def test_a_round_that_is_counted_twice_is_noticed(export):
    export["rounds"].append(export["rounds"][0] | {"number": 5, "ended": 10**12})
    assert flaw_in(export) == "Round 5: It uses the secret of round 1 again."


@pytest.mark.parametrize(
    ("part", "index", "change", "complaint"),
    [
        ("rounds", 1, {"room": "AAAAAA"}, "Round 2: It is from another room"),
        ("rounds", 1, {"ended": 5}, "Round 2: Its time is earlier"),
        ("rounds", 3, {"void": True}, "Round 4: It is marked void"),
        ("rounds", 3, {"format": 2}, "Round 4: It has format 2"),
        ("rounds", 2, {"players": 3}, "Round 3: A field is missing or wrong"),
        ("adjustments", 0, {"previous": 999}, "Adjustment 1: It says that the score was 999"),
        ("adjustments", 0, {"score": None}, "Adjustment 1: It names no member or no score"),
        ("adjustments", 0, {"at": 5}, "Adjustment 1: Its time is earlier"),
        ("adjustments", 1, {"after_round": 1}, "Adjustment 2: It is out of order"),
        ("adjustments", 1, {"after_round": 5}, "Adjustment 2: It is out of order"),
    ],
)
def test_the_first_thing_wrong_is_named(export, part, index, change, complaint):
    export[part][index] |= change
    assert flaw_in(export).startswith(complaint)
