import pytest

from game import party as rooms
from game.party.commands.pins import PinAccepted, StorePin
from game.refusal import Refusal
from tests.support.party import Party


def party_with_approved_request():
    """Mid-round: Bob's phone has died, and the host has approved his new one."""
    party = Party("niu")
    party.deal()
    party.leave("bob")
    party.send("new phone", "request_seat", member="m2")
    party.approve("new phone")
    return party


def test_a_transfer_link_moves_the_hand_at_once_and_works_once():
    party = Party()
    party.deal()
    hand = party.you("bob")["hand"]
    party.apply(rooms.TransferMember("m2", "safari", transfers=0))
    assert (party.you("safari")["hand"], party.you("bob")["hand"]) == (hand, [])
    assert party.you("bob")["member"] is None
    with pytest.raises(Refusal, match="used"):
        party.apply(rooms.TransferMember("m2", "third", transfers=0))


def test_a_transfer_link_does_nothing_in_a_browser_that_is_a_member():
    with pytest.raises(Refusal, match="already"):
        Party().apply(rooms.TransferMember("m2", "ann", transfers=0))


def test_the_link_of_a_member_who_has_no_browser_now_gives_no_right_to_delete_the_room():
    party = Party()
    party.send("bob", "leave")
    party.apply(rooms.TransferMember("m3", "bob", transfers=0))
    party.send("ann", "remove", member="m2")
    party.send("ann", "readmit", member="m2")
    party.apply(rooms.TransferMember("m2", "tablet", transfers=0))
    assert (party.you("ann")["may_delete"], party.you("tablet")["may_delete"]) == (True, False)


def test_an_approved_request_gives_no_look_at_the_hand_in_play():
    party = party_with_approved_request()
    assert (party.you("new phone")["member"], party.you("new phone")["hand"]) == (None, [])
    party.finish_round()
    assert (party.you("new phone")["member"], party.you("bob")["member"]) == ("m2", None)
    notice = party.table["notices"][-1]
    assert (notice["type"], notice["value"]) == ("seat_moved", "m2")


def test_a_later_approval_for_the_same_member_takes_the_place_of_the_earlier():
    party = party_with_approved_request()
    party.send("right phone", "request_seat", member="m2")
    party.approve("right phone")
    party.finish_round()
    assert (party.you("right phone")["member"], party.you("new phone")["member"]) == ("m2", None)


def test_a_seat_moves_between_an_unwanted_deal_and_the_one_that_follows_at_once():
    party = Party()
    party.deal()
    party.leave("bob")
    party.send("new phone", "request_seat", member="m2")
    party.approve("new phone")
    for _ in range(3):
        party.send(party.awaited()[0], "bid", choice=0)
    assert party.table["round"]["number"] == 2
    assert (len(party.you("new phone")["hand"]), party.you("bob")["hand"]) == (17, [])


def test_the_owners_return_cancels_an_approved_request():
    party = party_with_approved_request()
    party.come_back("bob")
    party.finish_round()
    assert (party.you("new phone")["member"], party.table["requests"]) == (None, [])


def test_the_owner_can_refuse_a_request_and_a_bystander_cannot():
    party = Party()
    party.send("zed", "request_seat", member="m2")
    request, code = party.you("zed")["request"], party.you("zed")["request_code"]
    assert party.refusal("cai", "refuse_seat", request=request) == "not_allowed"
    party.send("bob", "refuse_seat", request=request)
    assert party.refusal("ann", "approve_seat", request=request, code=code) == "not_allowed"


def test_a_member_cannot_ask_for_a_second_seat_nor_keep_a_request_by_sitting():
    party = party_with_approved_request()
    assert party.refusal("ann", "request_seat", member="m3") == "not_allowed"
    party.send("new phone", "sit", name="Other")
    party.finish_round()
    assert party.you("bob")["member"] == "m2"


def test_the_link_from_the_command_line_works_once_from_the_end_of_the_round():
    party = Party("niu")
    party.send("ann", "hand_over", member="m2")
    party.deal()
    party.apply(rooms.Reopen("laptop", reopenings=0))
    party.wait(20)
    assert party.you("laptop")["hand"] == []
    party.finish_round()
    assert party.you("laptop")["member"] == party.table["host"] == party.table["opener"] == "m1"
    with pytest.raises(Refusal, match="used"):
        party.apply(rooms.Reopen("another", reopenings=0))


def test_that_link_makes_a_member_the_opener_under_their_own_name():
    party = Party()
    party.apply(rooms.Reopen("cai", reopenings=0))
    assert (party.table["host"], party.table["opener"]) == ("m3", "m3")
    assert party.you("ann")["member"] == "m1"


def test_a_round_that_nobody_can_finish_does_not_keep_the_opener_out():
    party = Party()
    party.deal()
    party.leave("ann", "bob", "cai")
    party.wait(2)
    party.apply(rooms.Reopen("laptop", reopenings=0))
    party.wait(10)
    assert party.records[-1].void
    assert "deal" in party.actions("laptop")


@pytest.mark.parametrize("now", ["another hash", None])
def test_a_pin_that_was_changed_while_it_was_being_checked_brings_nobody_back(now):
    party = Party()
    party.apply(StorePin("bob", "old hash"))
    party.apply(StorePin("bob", now))
    party.leave("bob")
    with pytest.raises(Refusal, match="PIN is wrong"):
        party.apply(PinAccepted("m2", "new phone", "old hash"))
    assert party.you("new phone")["member"] is None
