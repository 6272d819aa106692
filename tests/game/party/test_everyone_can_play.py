"""Hints, longer clocks, practice, and a table with real cards."""

import msgspec
import pytest

from game import party as rooms
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import export_of
from tests.support.party import Party


def test_a_hint_is_offered_for_a_bid_unless_the_host_has_switched_hints_off():
    party = Party()
    party.deal()
    (bidder,) = party.awaited()
    assert ("hint" in party.actions(bidder), party.refusal(bidder, "hint")) == (True, None)
    party.send("ann", "configure", settings={"hints": False})
    assert ("hint" in party.actions(bidder), party.refusal(bidder, "hint")) == (
        False,
        "not_allowed",
    )


@pytest.mark.parametrize(("seconds", "deadline"), [(120, 120_000), (0, None), (10, 45_000)])
def test_one_person_can_have_a_longer_clock_or_none_and_the_others_do_not_keep_it(
    seconds, deadline
):
    party = Party("niu")
    party.send("ann", "set_clock", member="m2", seconds=seconds)
    party.deal()
    assert party.table["round"]["deadline"] == (deadline and party.now + deadline)
    party.send("bob", "show")
    assert party.table["round"]["deadline"] == party.now + 45_000


def test_the_host_switches_large_print_on_for_someone_and_only_they_and_the_host_can_undo_it():
    party = Party()

    def in_large_print():
        return [one["id"] for one in party.table["members"] if one.get("large_print")]

    party.send("ann", "large_print", member="m2", on=True)
    assert in_large_print() == ["m2"]
    assert party.refusal("cai", "large_print", member="m2", on=False) == "not_allowed"
    party.send("bob", "large_print", on=False)
    assert in_large_print() == []
    told = [one for one in party.table["notices"] if one["type"] == "large_print"]
    assert [(one["by"], one["name"], one["value"]) for one in told] == [("Ann", "Bob", True)]


@pytest.mark.parametrize("game", ["niu", "doudizhu"])
def test_practice_starts_dealt_in_against_bots_with_no_clock(game):
    moments = rooms.Moment(1, bytes(32)), rooms.Moment(1, b"x" * 32)
    room = rooms.open_practice("K7M4QX", game, "ann", "You", "easy", moments)
    table = room.first_table
    assert (table.is_playing("m1"), table.deadline) == (True, None)
    assert [member.level for member in room.members if member.bot] == ["easy", "easy"]
    assert table.next_secret != table.round.secret


def with_real_cards():
    """Bob keeps the score at table 2, for himself and two who have no phone."""
    party = Party()
    party.send("ann", "add_table", game="doudizhu", real_cards=True)
    party.sit("bob", table=2)
    for name in ("Nainai", "Yeye"):
        party.send("ann", "add_person", name=name, table=2)
    return party


def scores(party):
    return [(member.score, member.wins) for member in party.room.members[1:]]


def test_a_round_with_real_cards_counts_and_a_slip_can_be_taken_back():
    party, step = with_real_cards(), None
    for points in ({"m2": -2, "m4": 4, "m5": -2}, {"m2": 8, "m4": -4, "m5": -4}):
        step = party.room.tables[2].step
        party.send("bob", "score_round", points=points, lead="m4")
    assert party.refusal("bob", "score_round", points=points, step=step) == "stale"
    party.send("ann", "undo_round", table=2)
    assert scores(party) == [(-2, 0), (0, 0), (4, 1), (-2, 0)]
    export = export_of(party)
    assert len(list(verify_export(read_file(msgspec.json.encode(export))))) == 3
    export["rounds"][2]["undoes"] = 1
    with pytest.raises(Flaw, match="does not take back"):
        list(verify_export(read_file(msgspec.json.encode(export))))
    export["rounds"][0]["players"][0]["points"] = 0
    with pytest.raises(Flaw, match="add up to 2"):
        list(verify_export(read_file(msgspec.json.encode(export))))


@pytest.mark.parametrize(
    ("guest", "kind", "fields", "code"),
    [
        ("bob", "score_round", {"points": {"m2": 1, "m4": 1}}, "bad_message"),
        ("bob", "score_round", {"points": {"m2": 0.5, "m4": -0.5}}, "bad_message"),
        ("bob", "score_round", {"points": {"m2": 1, "m1": -1}}, "not_allowed"),
        ("cai", "score_round", {"table": 2, "points": {"m2": 1, "m4": -1}}, "not_allowed"),
        ("ann", "score_round", {"table": 1, "points": {"m1": 1, "m3": -1}}, "not_allowed"),
        ("bob", "undo_round", {}, "not_allowed"),
        ("ann", "deal", {"table": 2}, "not_allowed"),
        ("ann", "seat_member", {"member": "m4", "table": 1}, "not_allowed"),
        ("ann", "hand_over", {"member": "m4"}, "not_allowed"),
    ],
)
def test_what_real_cards_do_not_allow(guest, kind, fields, code):
    assert with_real_cards().refusal(guest, kind, **fields) == code


def test_someone_with_no_phone_can_later_be_taken_over_by_one():
    party = with_real_cards()
    party.send("new phone", "request_seat", member="m4")
    party.approve("new phone")
    assert (party.you("new phone")["name"], party.you("new phone")["table"]) == ("Nainai", 2)


def test_two_people_cannot_choose_the_same_avatar():
    party = Party()
    party.send("ann", "set_avatar", avatar=7)
    assert party.refusal("bob", "set_avatar", avatar=7) == "not_allowed"
    party.sit("dee")
    assert [member["avatar"] for member in party.table["members"]] == [7, 1, 2, 0]


def test_a_newcomer_gets_an_animal_that_nobody_has_in_any_colour():
    party = Party()
    party.send("ann", "set_avatar", avatar=24 + 3)
    for number in range(22):
        party.send(f"guest{number}", "sit", name=f"Guest {number}")
    *first, last = [member["avatar"] for member in party.table["members"]]
    assert sorted(avatar % 24 for avatar in first) == list(range(24))
    assert last not in first
