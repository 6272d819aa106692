"""A match runs itself, and ends whatever people do."""

import msgspec
import pytest

from game import party as rooms
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import export_of
from tests.support.party import crowd


def match_of(people, game="doudizhu", **plan):
    party = crowd(people, game, **({"landlord": "random"} if game == "doudizhu" else {}))
    party.send("ann", "start_match", **{"stages": 2, "deals": 1, **plan})
    return party


def public(party):
    return msgspec.to_builtins(rooms.room_view(party.room))["match"]


def verify(export):
    return list(verify_export(read_file(msgspec.json.encode(export))))


def assert_ends_true_to_its_records(party):
    party.play_match()
    match = public(party)
    assert (match["state"], party.table["podium"], match["on_podium"]) == ("over", True, True)
    for line in match["standings"]:
        counted = [record for record in party.records if record.match == 1 and not record.void]
        own = [
            one.points
            for record in counted
            for one in record.players
            if one.member == line["member"]
        ]
        assert (line["points"], line["deals"]) == (sum(own), len(own))
    verify(export_of(party))
    return {line["name"]: line["deals"] for line in match["standings"]}


@pytest.mark.parametrize(
    ("game", "people", "tables"), [("doudizhu", 2, 1), ("doudizhu", 8, 3), ("niu", 23, 3)]
)
def test_a_match_opens_its_tables_deals_at_once_and_plays_to_the_podium(game, people, tables):
    party = match_of(people, game, deals=2, final=True)
    assert [table.in_play for table in party.room.tables.values()] == [True] * tables
    assert list(assert_ends_true_to_its_records(party).values()) == [4] * people
    assert sum(member.score for member in party.room.members) == 0
    assert {record.stage for record in party.records} == {1, 2}


def test_the_next_deal_comes_when_the_table_is_ready_or_after_the_break():
    party = match_of(6, deals=2)
    party.finish_round(1)
    party.finish_round(2)
    for guest in party.seats(2).values():
        party.send(guest, "ready")
    party.wait(14)
    assert [table.in_play for table in party.room.tables.values()] == [False, True]
    party.wait(1)
    assert party.at.in_play


def test_in_a_break_people_see_their_result_then_their_next_table_and_can_cut_there():
    party = match_of(9)
    party.play_stage()
    coming = party.you("g5")["match"]["next"]
    assert (public(party)["state"], party.table["phase"], len(coming["with"])) == (
        "break",
        "done",
        2,
    )
    party.wait(6)
    others = [guest.title() for guest in party.seats(coming["table"]).values() if guest != "g5"]
    assert (party.you("g5")["table"], others) == (coming["table"], coming["with"])
    commitment = party.view_of(coming["table"])["next"]["commitment"]
    party.send("g5", "cut", commitment=commitment, entropy="0" * 32)
    party.wait(9)
    assert (public(party)["stage"], len(party.view_of(coming["table"])["round"]["cuts"])) == (2, 1)


def test_a_phone_is_told_how_far_behind_the_next_place_it_is():
    party = match_of(3, deals=2)
    party.finish_round()
    first, *_, last = public(party)["standings"]
    own = party.you(party.guest_of(last["member"]))["match"]
    assert (own["ahead"], own["behind"], own["of"]) == (1, first["points"] - last["points"], 3)


@pytest.mark.parametrize("people", [5, 6])
def test_a_late_guest_plays_from_the_next_stage(people):
    party = match_of(people, deals=2)
    party.sit("late")
    assert party.you("late")["seat"] is None
    assert assert_ends_true_to_its_records(party)["Late"] == 2


@pytest.mark.parametrize("how", ["leave", "stand"])
def test_a_bot_takes_a_leavers_seat_even_the_hosts(how):
    party = match_of(6, deals=2)
    party.send("ann", how)
    deals = assert_ends_true_to_its_records(party)
    assert (deals.pop("Ann"), set(deals.values())) == (1, {4})


def test_a_void_round_does_not_count():
    party = match_of(3)
    party.send("ann", "void")
    assert set(assert_ends_true_to_its_records(party).values()) == {2}


def test_a_table_whose_people_are_all_away_is_played_for_them_with_no_clock():
    party = crowd(6, landlord="random")
    party.send("ann", "configure", settings={"turn_seconds": 0})
    party.send("ann", "start_match", stages=1, deals=1)
    party.leave(*party.seats(2).values())
    party.wait(3)
    assert len(rooms.bot_turns(party.room, 2)) == 1
    step = party.at.step
    party.wait(300)
    assert party.at.step != step, "someone who is here and never moves holds nobody up either"


def test_a_match_that_everyone_has_left_ends():
    party = match_of(3)
    for guest in ("ann", "g2", "g3"):
        party.send(guest, "stand")
    party.wait(0)
    assert public(party)["state"] == "over"


def test_a_restart_in_any_phase_changes_nothing():
    party, states = match_of(4, "niu", deals=2), set()
    while party.room.running_match:
        states.add(
            (public(party)["state"], getattr(party.room.mode, "seated", True), party.at.phase)
        )
        assert rooms.load_room(rooms.dump_room(party.room)) == party.room
        party.room = rooms.load_room(rooms.dump_room(party.room))
        party.next_move() if party.at.in_play else party.wait(3)
    assert len(states) == 4
    assert_ends_true_to_its_records(party)


def test_rounds_that_outlast_a_match_count_for_the_evening_alone():
    party = match_of(6)
    party.finish_round(1)
    party.send("ann", "end_match")
    party.finish_round(2)
    assert sorted(line["deals"] for line in public(party)["standings"]) == [0, 0, 0, 1, 1, 1]
    assert all(member.score for member in party.room.members)
    verify(export_of(party))
    party.send("ann", "reset_scores")
    assert (public(party), party.table["podium"]) == (None, False)


def test_a_match_that_cannot_be_is_refused():
    party = crowd(3)
    for plan in ({"stages": 0}, {"stages": 21}, {"deals": 51}, {"final": True}, {"seating": "x"}):
        assert (
            party.refusal("ann", "start_match", **{"stages": 1, "deals": 1, **plan})
            == "bad_message"
        )
    assert party.refusal("ann", "start_match", stages=20, deals=50) is None
    assert crowd(1).refusal("ann", "start_match", stages=1, deals=1) == "not_allowed"
    assert crowd(81, players=2).refusal("ann", "start_match", stages=1, deals=1) == "room_full"
    party.send("ann", "pause", on=True)
    assert party.refusal("ann", "start_match", stages=1, deals=1) == "not_allowed"


@pytest.mark.parametrize(
    ("tamper", "flaw"),
    [
        (
            lambda export: export["matches"][0]["standings"][0].update(points=99),
            "standings of match 1",
        ),
        (
            lambda export: export["matches"][0]["standings"][0].update(place=3),
            "standings of match 1",
        ),
        (lambda export: export["matches"][0]["standings"].pop(), "not in the standings"),
        (lambda export: export["rounds"][1].update(stage=1), "no place for it"),
        (lambda export: export["rounds"][0].pop("stage"), "does not name a match"),
    ],
)
def test_verify_checks_a_matchs_standings(tamper, flaw):
    party = match_of(3, "niu")
    party.play_match()
    export = export_of(party)
    tamper(export)
    with pytest.raises(Flaw, match=flaw):
        verify(export)
