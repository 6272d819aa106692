"""Looking over a player's shoulder. `test_secrecy` shows that nothing else comes with the hand."""

import pytest

from game import party as rooms
from game.party import changed_tables
from tests.support.party import Party


def watching_bob():
    party = Party(people=4, landlord="random")
    party.deal()
    party.send("dee", "watch_hand", member="m2")
    assert (party.you("dee")["watching"], party.table["members"][1]["watchers"]) == (None, [])
    party.send("bob", "share_hand", member="m4", on=True)
    return party


def test_the_watcher_alone_sees_the_hand_and_cannot_play_it():
    party = watching_bob()
    assert party.you("dee")["watching"] == {
        "member": "m2",
        "seat": 1,
        "hand": party.you("bob")["hand"],
    }
    assert [party.you(guest)["watching"] for guest in ("ann", "bob", None)] == [None] * 3
    assert party.table["members"][1]["watchers"] == ["m4"]
    assert party.refusal("dee", "pass") == party.refusal("dee", "hint") == "not_allowed"


def test_only_the_player_can_allow_it_and_only_for_someone_without_a_seat():
    party = Party(people=4)
    party.send("dee", "watch_hand", member="m2")
    assert party.refusal("ann", "share_hand", member="m4", on=True) == "not_allowed"
    assert party.refusal("bob", "share_hand", member="m1", on=True) == "not_allowed"
    assert party.refusal("ann", "watch_hand", member="m2") == "not_allowed"


def test_a_person_sees_one_hand_in_a_round():
    party = watching_bob()
    party.send("ann", "configure", settings={"rotation": "off"})
    party.send("dee", "watch_hand", member=None)
    assert party.refusal("dee", "watch_hand", member="m3") == "not_allowed"
    assert party.refusal("dee", "watch_hand", member="m2") is None
    party.send("ann", "stand")
    assert party.refusal("ann", "watch_hand", member="m3") == "not_allowed"


def test_watching_someone_who_waits_for_the_next_deal_uses_up_no_hand():
    party = Party("niu", people=4)
    party.send("dee", "stand")
    party.deal()
    party.sit("eve")
    party.send("dee", "watch_hand", member="m5")
    party.send("eve", "share_hand", member="m4", on=True)
    assert party.refusal("dee", "watch_hand", member="m2") is None


def test_a_hand_that_was_shared_before_the_deal_counts_as_seen():
    party = Party(people=4)
    party.send("dee", "watch_hand", member="m2")
    party.send("bob", "share_hand", member="m4", on=True)
    party.deal()
    assert len(party.you("dee")["watching"]["hand"]) == 17
    assert party.refusal("dee", "watch_hand", member="m3") == "not_allowed"


@pytest.mark.parametrize(
    "ending",
    [
        lambda party: party.send("bob", "share_hand", member="m4", on=False),
        lambda party: party.send("bob", "stand"),
        lambda party: party.send("ann", "configure", settings={"hand_watching": False}),
        lambda party: party.apply(rooms.TransferMember("m2", "tablet", 0)),
        lambda party: party.apply(rooms.TransferMember("m4", "tablet", 0)),
        lambda party: (party.finish_round(), party.deal()),  # the rotation seats the watcher
    ],
)
def test_sharing_ends_at_once(ending):
    party = watching_bob()
    ending(party)
    assert (party.you("dee")["watching"], party.you("tablet")["watching"]) == (None, None)
    assert party.table["members"][1]["watchers"] == []


def test_a_table_can_name_a_watcher_who_queues_at_another():
    party = Party(people=4)
    party.send("ann", "add_table", game="doudizhu")
    party.sit("bob", table=2)
    party.sit("eli", table=1)
    party.send("eli", "watch_hand", member="m2")
    party.send("bob", "share_hand", member="m5", on=True)
    assert [one["name"] for one in party.view_of(2)["members"]] == ["Bob", "Eli"]
    before = party.room
    party.send("eli", "auto", on=True)
    assert 2 in changed_tables(before, party.room)
