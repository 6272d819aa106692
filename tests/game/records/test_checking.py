import copy
import json

import pytest

from game.records.checking import verify_record
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import everyone_passes, party_for, play_rounds, void_a_round
from tests.support.party import PRESETS, Party, as_json


def flaw_in(record):
    try:
        verify_record(read_file(json.dumps(record).encode()))
    except Flaw as flaw:
        return str(flaw)
    return None


def last_record(party):
    return as_json(party.records[-1])


@pytest.fixture(scope="module")
def played():
    return last_record(play_rounds(party_for("doudizhu", "classic", seed=3), 1))


def changed(record, path, value):
    """A copy with the field at a dotted path set to `value`, or to what `value` makes of it."""
    record = copy.deepcopy(record)
    *parents, key = [int(part) if part.lstrip("-").isdigit() else part for part in path.split(".")]
    holder = record
    for parent in parents:
        holder = holder[parent]
    holder[key] = value(holder[key]) if callable(value) else value
    return record


def other_digit(digits):
    return ("1" if digits[0] == "0" else "0") + digits[1:]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_played_and_voided_rounds_hold_under_every_preset(game, preset):
    party = play_rounds(party_for(game, preset), 3)
    void_a_round(party)
    assert [flaw_in(as_json(record)) for record in party.records] == [None] * len(party.records)
    assert party.records[-1].void


def test_a_dead_deal_holds_only_as_void():
    party = Party()
    everyone_passes(party)
    assert flaw_in(last_record(party)) is None
    assert "Nobody wanted" in flaw_in(last_record(party) | {"void": False})


def test_the_protocols_own_fields_are_enough(played):
    bare = {key: value for key, value in played.items() if key != "lead"} | {"rules": {}}
    bare["players"] = [
        {key: player[key] for key in ("seat", "member", "name", "dealt", "points")}
        for player in played["players"]
    ]
    assert flaw_in(bare) is None


def test_fields_that_a_later_version_adds_are_passed_over(played):
    assert flaw_in(changed(played, "players.0.mood", "good") | {"venue": {"floor": 2}}) is None


TAMPERING = [
    ("format", 2, "It has format 2"),
    ("format", True, "It has format true"),
    ("room", "k7", "not a room code"),
    ("table", 0, "Tables are numbered from 1"),
    ("number", 0, "numbered from 1"),
    ("ended", -5, "not a time"),
    ("ended", "tonight", "$.ended"),
    ("game", "poker", 'no game "poker"'),
    ("game", "niu", "There is no rule"),
    ("rules.cap", 5, "cap cannot be 5"),
    ("rules.players", 4, "not for 3 players"),
    ("rules.landlord", "rob", "Move 1 "),
    ("rules.doubling", True, "does not hold"),
    ("void", True, "played to its end"),
    ("commitment", other_digit, "does not match the commitment"),
    ("secret", other_digit, "does not match the commitment"),
    ("secret", "abc", "64 lower-case hex digits"),
    ("cuts", [], "Seat 1 was dealt other cards"),
    ("cuts", lambda cuts: cuts[::-1], "rising order"),
    ("cuts", lambda cuts: [cuts[0], *cuts], "different players"),
    ("cuts.2.seat", 300, "different players"),
    ("cuts.0.entropy", other_digit, "dealt other cards"),
    ("cuts.0.entropy", "zz", "32 hex digits"),
    ("carried", {"dead_deals": 1}, "first round has nothing to carry"),
    ("players", lambda players: players[:2], "not for 2 players"),
    ("players", lambda players: players[::-1], "rising order"),
    ("players.2.seat", 7, "seats of this table"),
    ("players.1.member", "m1", "a different member"),
    ("players.1.name", " ", "must have a name"),
    ("players.1.dealt", lambda cards: cards[::-1], "Seat 2 was dealt other cards"),
    ("players.1.dealt", lambda cards: cards[1:], "Seat 2 was dealt other cards"),
    ("players.2.points", lambda points: points + 1, "Seat 3 has"),
    ("players.0.bot", True, "is a bot's"),
    ("players.0.feat", {"kind": "rocket", "rank": 1}, "best hand of seat 1"),
    ("lead", lambda seat: (seat + 1) % 3, "'lead'"),
    ("moves", lambda moves: moves[:-1], "stop before the round is over"),
    ("moves", lambda moves: [*moves, moves[-1]], "already over"),
    ("moves.0.seat", lambda seat: (seat + 1) % 3, "Move 1 "),
    ("moves.0.seat", 9, "not dealt in"),
    ("moves.0.type", "grab", 'no move "grab"'),
    ("moves.0.choice", 7, "The choice must be"),
    ("moves.0.cards", ["AS"], "does not take"),
    ("moves.0.by", "cat", "$.moves[0].by"),
    ("moves.-1.cards", ["XX"], "not a card"),
    ("moves.-1.cards", lambda cards: cards * 2, "does not hold"),
    ("moves.-1.reading", {"kind": "bomb", "faces": "3333"}, "does not hold"),
]


@pytest.mark.parametrize(("path", "value", "complaint"), TAMPERING)
def test_a_tampered_field_is_named(played, path, value, complaint):
    assert complaint in (flaw_in(changed(played, path, value)) or "it holds")


def test_every_field_of_a_record_has_a_case_of_tampering(played):
    assert {path.split(".")[0] for path, _, _ in TAMPERING} == set(played)


def test_the_round_is_named(played):
    assert flaw_in(played | {"number": 12, "void": True}).startswith("Round 12: ")
    assert flaw_in(played | {"number": 12, "moves": None}).startswith("Round 12: ")


@pytest.mark.parametrize("carried", [{"dead_deals": 3}, {"banker": 0}, {"luck": 1}])
def test_what_no_round_can_leave_is_not_carried(played, carried):
    assert "carried" in flaw_in(played | {"number": 9, "carried": carried})


def test_another_carried_banker_changes_the_round():
    record = last_record(play_rounds(Party("niu", banker="rotate"), 2))
    assert flaw_in(record) is None
    assert flaw_in(record | {"carried": {"banker": 1}})
    assert "carried" in flaw_in(record | {"carried": {"banker": 8}})


def test_a_move_by_the_clock_must_be_the_clocks_move():
    party = Party()
    party.deal()
    party.wait(45)
    party.send(party.awaited()[0], "bid", choice=3)
    party.wait(45)
    party.send("ann", "void")
    record = last_record(party)
    assert [move.get("by") for move in record["moves"]] == ["clock", None, "clock"]
    assert flaw_in(record) is None
    assert "that the clock makes" in flaw_in(changed(record, "moves.1.by", "clock"))


def test_a_void_round_has_no_points():
    party = Party("niu")
    void_a_round(party)
    assert "the rules give 0" in flaw_in(changed(last_record(party), "players.0.points", 2))


def test_a_wild_play_must_have_its_own_reading():
    records = map(as_json, play_rounds(Party(wild=True), 3).records)
    record, index = next(
        (record, index)
        for record in records
        for index, move in enumerate(record["moves"])
        if "reading" in move
    )
    assert flaw_in(record) is None
    assert f"Move {index + 1} " in flaw_in(changed(record, f"moves.{index}.reading.faces", "R"))
