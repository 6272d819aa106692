"""A full table of Niu takes a second deck at any time, and plays on as it did."""

import msgspec
import pytest

from game.party import dump_room, load_room
from game.records.export_checking import verify_export
from game.records.reading import read_file
from tests.support.evenings import export_of
from tests.support.party import Party

TWO_DECKS = {"decks": 2}


@pytest.fixture
def party():
    """Ten are seated, and the eleventh queues."""
    party = Party("niu", 1, banker="rotate", jokers=True)
    for number in range(2, 12):
        party.send(f"g{number}", "sit", name=f"Guest {number}")
    assert party.queue() == ["g11"]
    return party


def test_in_mid_round_it_seats_the_queue_and_leaves_the_round_as_it_was(party):
    party.deal()
    before = party.table
    for _ in range(2):
        party.send("ann", "configure", rules=TWO_DECKS)
    after = party.table
    assert (party.seat_of("g11"), party.queue(), party.you("g11")["hand"]) == (10, [], [])
    assert (after["round"], after["step"]) == (before["round"], before["step"])
    assert after["rules"] == before["rules"] | TWO_DECKS
    assert [notice["type"] for notice in after["notices"]] == ["rules"]

    party.room = load_room(dump_room(party.room))
    party.finish_round()
    party.play_round()
    played = [(record.rules["decks"], len(record.players)) for record in party.records]
    assert played == [(1, 10), (2, 11)]


def test_between_rounds_the_bank_moves_on_and_the_ready_stay_ready(party):
    party.play_round()
    banker = party.table["round"]["banker"]
    party.send("g2", "ready")
    party.send("ann", "configure", rules=TWO_DECKS)
    assert party.at.ready == ("m2",)
    party.deal()
    assert party.table["round"]["banker"] == banker + 1
    party.finish_round()
    assert len(list(verify_export(read_file(msgspec.json.encode(export_of(party)))))) == 2


def test_no_other_change_comes_with_it_in_mid_round(party):
    party.deal()
    for fields in (
        {"rules": TWO_DECKS | {"jokers": False}},
        {"rules": TWO_DECKS, "real_cards": True},
    ):
        assert party.refusal("ann", "configure", **fields) == "not_allowed"
    party.send("ann", "configure", rules=TWO_DECKS)
    assert party.refusal("ann", "configure", rules={"decks": 1}) == "not_allowed"
