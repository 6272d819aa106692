"""A room with several tables."""

import msgspec
import pytest

from game import party as rooms
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.reading import read_file
from tests.support.evenings import export_of
from tests.support.party import Party, crowd


def two_tables():
    party = crowd(6, landlord="random")
    party.send("ann", "seat_everyone")
    return party


def test_one_command_seats_everyone_and_disturbs_no_round():
    party = crowd(8, landlord="random")
    party.deal()
    before = party.table["round"]
    party.send("ann", "seat_everyone")
    assert party.table["round"] == before
    assert list(party.seats(2).values()) == ["g4", "g5", "g6"]
    assert list(party.seats(3).values()) == ["g7", "g8", "Momo"]
    assert party.view_of(3)["rules"] == party.table["rules"]
    assert party.refusal("ann", "seat_everyone") == "not_allowed"


def test_tables_opened_together_have_unrelated_secrets():
    party = crowd(120)
    party.send("ann", "seat_everyone")
    assert len({table.next_secret for table in party.room.tables.values()}) == 40


def test_a_newcomer_goes_to_the_fullest_table_with_a_seat_or_else_the_shortest_queue():
    party = crowd(3)
    for _ in range(2):
        party.send("ann", "add_table", game="doudizhu")
    party.sit("first", table=3)
    for number in range(7):
        party.sit(f"n{number}")
    tables = [party.you(f"n{number}")["table"] for number in range(7)]
    assert tables == [3, 3, 2, 2, 2, 1, 2]


def test_each_table_starts_by_itself_and_counts_its_own_rounds():
    party = two_tables()
    party.play_round(1)
    for guest in party.seats(2).values():
        party.send(guest, "ready")
    party.finish_round(2)
    party.play_round(1)
    assert [(record.table, record.number) for record in party.records] == [(1, 1), (2, 1), (1, 2)]
    assert sum(member.score for member in rooms.room_view(party.room).members) == 0


def test_a_view_lists_only_its_own_tables_people():
    party = two_tables()
    assert [member["name"] for member in party.view_of(2)["members"]] == ["G4", "G5", "G6"]
    assert (party.you("g5")["seat"], party.you("g5", held_to=1)["seat"]) == (1, None)


def test_no_change_at_one_table_touches_another():
    party = two_tables()
    commitment = party.view_of(2)["next"]["commitment"]
    steps = [lambda: party.send("g4", "cut", commitment=commitment, entropy="0" * 32)]
    steps += [lambda guest=guest: party.send(guest, "ready") for guest in ("g4", "g5", "g6")]
    while steps or party.room.in_play:
        before = party.room
        steps.pop(0)() if steps else party.next_move(2)
        stored = rooms.dump_room(party.room, before)
        # The host, at table 1, can close table 2 only between its rounds.
        shown = {2} if before.in_play == party.room.in_play else {1, 2}
        written = [*stored.tables, *(moves.table for moves in stored.moves)]
        assert (rooms.changed_tables(before, party.room), written) == (shown, [2])
        assert (stored.room is not None) == bool(party.records)


def test_someone_who_changes_tables_takes_nothing_along_and_sees_no_earlier_hand():
    party = two_tables()
    party.play_round(1)
    party.deal(2)
    party.send("g5", "stand")
    assert party.refusal("g4", "sit", name="G4", table=1) == "not_allowed"
    assert party.refusal("ann", "seat_member", member="m4", table=1) == "not_allowed"
    party.send("g2", "ready")
    party.send("ann", "seat_member", member="m2", table=2)
    assert (party.queue(2), party.you("g2")["hand"]) == (["g2"], [])
    party.finish_round(2)
    assert (party.seats(2)[1], party.you("g2")["hand"]) == ("g2", [])
    assert not any(member["ready"] for member in party.view_of(2)["members"])


def test_a_deserted_table_holds_up_no_other():
    party = two_tables()
    party.deal(1)
    party.deal(2)
    party.leave("g4", "g5", "g6")
    steps = [table.step for table in party.room.tables.values()]
    party.wait(45)
    assert [table.step == steps[table.number - 1] for table in party.room.tables.values()] == [
        False,
        True,
    ]


def test_a_seat_moves_as_soon_as_its_own_table_is_between_rounds():
    party = two_tables()
    party.deal(1)
    party.deal(2)
    party.send("new phone", "request_seat", member="m4")
    party.approve("new phone")
    party.finish_round(1)
    party.deal(1)
    assert party.you("new phone")["member"] is None
    party.finish_round(2)
    assert party.you("new phone")["member"] == "m4"


def test_a_closed_table_keeps_its_peoples_scores_and_its_count_of_rounds():
    party = two_tables()
    party.deal(2)
    assert party.refusal("ann", "close_table", table=2) == "not_allowed"
    party.finish_round(2)
    members = party.room.members
    party.send("ann", "close_table", table=2)
    assert (party.room.members, party.you("g4")["table"]) == (members, None)
    assert party.refusal("ann", "close_table", table=1) == "not_allowed"
    party.send("ann", "add_table", game="niu")
    assert (party.view_of(2)["next"]["number"], party.view_of(2)["round"]) == (2, None)


def test_a_full_or_unknown_table_a_41st_table_and_a_121st_person_are_refused():
    party = crowd(120)
    party.send("ann", "seat_everyone")
    assert party.refusal("zed", "sit", name="Zed") == "room_full"
    assert party.refusal("ann", "add_table", game="niu") == "room_full"
    assert party.refusal("g2", "sit", name="G2", table=2) == "room_full"
    assert party.refusal("ann", "add_bot", table=2) == "room_full"
    for kind in ("sit", "deal", "void", "configure", "add_bot", "close_table", "seat_member"):
        assert party.refusal("ann", kind, table=41, name="Ann", member="m2") == "bad_message"


def test_seating_everyone_seats_as_many_as_forty_tables_hold():
    party = crowd(81, players=2)
    party.send("ann", "seat_everyone")
    assert (party.table["tables"], party.queue()) == (40, ["g81"])
    assert party.refusal("ann", "seat_everyone") == "room_full"


def test_a_title_is_tidied_and_limited():
    party = Party()
    party.send("ann", "set_title", title=" Spring\u3000 Festival ")
    assert party.table["title"] == rooms.room_view(party.room).title == "Spring Festival"
    assert party.refusal("ann", "set_title", title="春" * 40) is None
    assert party.refusal("ann", "set_title", title="春" * 41) == "bad_message"


def test_verify_follows_each_tables_own_rounds():
    party = two_tables()
    for number in (2, 1, 2):
        party.play_round(number)
    party.send("ann", "adjust_score", member="m4", by=1)
    export = export_of(party)
    assert len(list(verify_export(read_file(msgspec.json.encode(export))))) == 3
    del export["rounds"][0]
    with pytest.raises(Flaw, match="Table 2, round 1: The file has round 2"):
        list(verify_export(read_file(msgspec.json.encode(export))))
