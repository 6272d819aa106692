import json

import pytest

from game.party import Snapshot, UnreadableRoom, dump_room, load_room
from game.records.checking import verify_record
from tests.support.party import Party


def mid_round():
    party = Party(landlord="random")
    party.play_round()
    party.deal()
    party.next_move()
    party.next_move()
    return party


def stored_with(party, damage):
    """`damage` is given the room's JSON and its table's, and changes them."""
    snapshot = dump_room(party.room)
    room, table = json.loads(snapshot.room), json.loads(snapshot.tables[1])
    damage(room, table)
    return Snapshot(snapshot.version, json.dumps(room).encode(), {1: json.dumps(table).encode()})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda room, table: room.update(format=99), "format is 99"),
        (lambda room, table: room.pop("room"), "damaged"),
        (lambda room, table: room["room"].update(members="none"), "damaged"),
        (lambda room, table: room.update(tables=[1, 2]), "table 2 is missing"),
        (lambda room, table: table.update(seats=[]), "damaged"),
        (lambda room, table: table.update(game="poker"), "unknown"),
    ],
)
def test_a_snapshot_that_cannot_be_read_says_why(damage, cause):
    with pytest.raises(UnreadableRoom, match=cause):
        load_room(stored_with(mid_round(), damage))


def test_a_rule_that_is_newer_than_a_snapshot_takes_its_default():
    def without_cap(room, table):
        del table["rules"]["cap"], table["round"]["rules"]["cap"]

    party = mid_round()
    assert load_room(stored_with(party, without_cap)) == party.room


def refused_move(room, table):
    table["round"]["moves"][1].update(type="play", cards=["BJ", "3S"])


def refused_rule(room, table):
    table["rules"]["cap"] = table["round"]["rules"]["cap"] = 7


@pytest.mark.parametrize(("tightening", "moves_kept"), [(refused_move, 1), (refused_rule, 2)])
def test_a_round_in_play_that_the_rules_no_longer_allow_is_void(tightening, moves_kept):
    party = mid_round()
    members = party.room.members
    party.room = load_room(stored_with(party, tightening))
    assert party.refusal(party.awaited()[0], "pass") == "not_allowed"
    party.wait(0)
    assert (party.records[1].void, len(party.records[1].moves)) == (True, moves_kept)
    assert verify_record(party.records[1]) is None
    assert party.room.members == members
    party.play_round()
    assert party.records[2].number == 3


@pytest.mark.parametrize("tightening", [refused_move, refused_rule])
def test_an_ended_round_that_the_rules_no_longer_allow_keeps_its_points(tightening):
    party = mid_round()
    party.finish_round()
    members = party.room.members
    party.room = load_room(stored_with(party, tightening))
    assert (party.table["phase"], party.room.members) == ("lobby", members)
    party.play_round()
    assert party.records[2].number == 3


def test_a_round_for_more_players_than_the_rules_now_seat_is_dropped():
    party = Party(people=4, players=4)
    party.deal()

    def refused_count(room, table):
        table["rules"]["players"] = table["round"]["rules"]["players"] = 5

    party.room = load_room(stored_with(party, refused_count))
    assert (party.table["phase"], party.queue()) == ("lobby", ["dee"])
    party.play_round()
    assert party.records[0].number == 1


def test_a_snapshot_does_not_grow_with_the_rounds_played():
    party = Party("niu")
    sizes = []
    for _ in range(200):
        party.play_round()
        snapshot = dump_room(party.room)
        sizes.append(len(snapshot.room) + len(snapshot.tables[1]))
    assert max(sizes[100:]) < max(sizes[:10]) + 40  # scores and counts gain digits
