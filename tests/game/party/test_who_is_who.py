"""The end of an evening, leaving, coming back, and who holds the host's role."""

import pytest

from game import party as rooms
from game.refusal import Refusal
from tests.support.party import Party


def test_nothing_deals_itself_under_the_podium_until_the_host_goes_on():
    party = Party("niu")
    party.play_round()
    party.send("bob", "ready")
    party.send("ann", "podium", on=True)
    party.send("bob", "ready")
    party.leave("cai")
    party.send("ann", "ready")
    party.wait(600)
    assert (party.table["podium"], party.table["phase"], len(party.records)) == (True, "done", 1)
    party.send("ann", "podium", on=False)
    party.wait(0)
    assert party.table["round"]["number"] == 2


def test_a_round_is_not_dealt_for_someone_who_was_ready_and_has_gone():
    party = Party(people=4)
    party.send("bob", "ready")
    party.leave("bob", "ann", "cai")
    party.wait(30)
    assert party.table["phase"] == "lobby"


def test_ready_can_be_taken_back():
    party = Party("niu", people=2)
    assert party.refusal("bob", "ready", on=False) == "not_allowed"
    party.send("bob", "ready")
    assert party.actions("bob")["ready"] == [False]
    assert party.attempt("bob", party.read("ready", "bob")).room is party.room
    party.send("bob", "ready", on=False)
    party.send("ann", "ready")
    assert party.table["phase"] == "lobby"


def two_askers():
    party = Party()
    party.leave("bob")
    for guest in ("stranger", "owner"):
        party.send(guest, "request_seat", member="m2")
    return party


def test_the_code_on_the_askers_phone_tells_two_requests_apart():
    party = two_askers()
    stranger, owner = party.you("stranger"), party.you("owner")
    code = owner["request_code"]
    assert (len(code), code.isdigit(), party.you("ann")["request_code"]) == (4, True, None)
    assert f'"{code}"' not in str(party.table).replace("'", '"')
    assert (
        party.refusal("ann", "approve_seat", request=stranger["request"], code=code)
        == "not_allowed"
    )
    wide = " ".join(chr(ord(digit) + 0xFEE0) for digit in code)
    party.send("ann", "approve_seat", request=owner["request"], code=wide)
    assert (party.you("owner")["member"], party.you("stranger")["member"]) == ("m2", None)


def test_a_browser_that_was_approved_by_mistake_cannot_keep_the_owner_out():
    party = two_askers()
    party.approve("stranger")
    party.deal()
    party.send("owner", "request_seat", member="m2")
    request = party.you("owner")["request"]
    assert party.refusal("stranger", "refuse_seat", request=request) == "not_allowed"
    party.approve("owner")
    party.leave("stranger")
    party.come_back("stranger")
    party.finish_round()
    assert party.you("owner")["member"] == "m2"


@pytest.mark.parametrize(("guest", "kind"), [("ann", "refuse_seat"), ("owner", "withdraw_request")])
def test_an_approval_can_be_undone_until_the_seat_has_moved(guest, kind):
    party = two_askers()
    party.deal()
    request = party.you("owner")["request"]
    party.approve("owner")
    party.send(guest, kind, request=request)
    party.finish_round()
    assert (party.you("owner")["member"], party.you("bob")["member"]) == (None, "m2")


def test_whoever_leaves_in_mid_round_keeps_the_points_and_can_come_back_to_them():
    party = Party("niu")
    party.deal()
    party.send("bob", "leave")
    assert (party.you("bob")["member"], party.you("bob")["hand"]) == (None, [])
    party.finish_round()
    points = party.records[0].players[1].points
    assert [member["name"] for member in party.table["members"]] == ["Ann", "Cai"]
    assert [(one["name"], one["score"]) for one in party.table["former"]] == [("Bob", points)]
    assert party.refusal("zed", "sit", name="Bob") == "name_taken"
    party.sit("bob")
    assert (party.member("bob").id, party.member("bob").score, party.table["former"]) == (
        "m2",
        points,
        [],
    )


def test_someone_who_joined_twice_leaves_and_asks_for_their_first_self():
    party = Party("niu")
    party.play_round()
    party.send("bob", "leave")
    party.send("new phone", "sit", name="Bo")
    party.send("new phone", "leave")
    assert [one["name"] for one in party.table["former"]] == ["Bob"]
    party.send("new phone", "request_seat", member="m2")
    party.approve("new phone")
    assert party.member("new phone").score == party.records[0].players[1].points


def test_a_host_who_leaves_passes_the_room_to_someone_who_is_here():
    party = Party()
    party.leave("bob")
    party.send("ann", "leave")
    assert (party.table["host"], party.table["opener"]) == ("m3", "m3")
    party.send("bob", "leave")
    assert party.refusal("cai", "leave") == "not_allowed"


def test_the_host_sits_out_someone_who_went_home_and_their_score_stays():
    party = Party(people=4)
    party.play_round()
    score = party.member("bob").score
    assert party.refusal("cai", "seat_member", member="m2", table=None) == "not_allowed"
    party.send("ann", "seat_member", member="m2", table=None)
    assert (party.seats()[1], party.queue(), party.member("bob").score) == ("dee", [], score)
    assert party.table["notices"][-1]["type"] == "seat_member"


def test_an_adjustment_adds_to_the_score_as_it_is_by_then():
    party = Party("niu")
    party.play_round()
    score = party.member("bob").score
    party.send("ann", "adjust_score", member="m2", by=2)
    (kept,) = party.adjustments
    assert (kept.type, kept.previous, kept.score) == ("set_score", score, score + 2)
    assert party.member("bob").score == score + 2
    with pytest.raises(Refusal, match="A score must lie within"):
        party.send("ann", "adjust_score", member="m2", by=10**30)


def test_those_who_left_or_stay_away_since_an_earlier_evening_take_up_no_place():
    party = Party(people=1)
    crowd = [f"guest{number}" for number in range(119)]
    for guest in crowd:
        party.sit(guest)
    party.send("guest0", "leave")
    party.sit("bob")
    assert party.refusal("cai", "sit", name="Cai") == "room_full"
    party.send("guest5", "stand")
    party.leave("guest5")
    party.send("ann", "reset_scores")
    party.sit("cai")
    party.come_back("guest5")
    assert party.refusal("guest5", "sit", name="Guest5") == "room_full"
    party.send("cai", "leave")
    party.sit("guest5")
    assert party.refusal("cai", "sit", name="Cai") == "room_full"


def claimed_by_dee():
    """Ann handed the room to Cai, and Dee claimed it while Cai was away."""
    party = Party(people=4)
    party.send("ann", "hand_over", member="m3")
    party.leave("cai")
    party.wait(60)
    party.send("dee", "claim_host")
    return party


def test_whoever_lost_the_room_to_a_claim_can_take_it_back_and_cannot_be_removed():
    party = claimed_by_dee()
    party.come_back("cai")
    assert party.actions("dee")["remove"] == ["m2"]
    assert "claim_host" in party.actions("ann")
    party.send("cai", "claim_host")
    assert party.refusal("dee", "claim_host") == party.refusal("ann", "claim_host") == "not_allowed"


@pytest.mark.parametrize("member", ["m1", "m3"])
def test_a_stand_in_cannot_come_by_the_right_to_delete_the_room(member):
    party = claimed_by_dee()
    party.send("second browser", "request_seat", member=member)
    party.approve("second browser", by="dee")
    party.send("second browser", "claim_host")
    if member == "m3":
        party.send("second browser", "remove", member="m1")
    assert party.table["opener"] == member
    assert not party.you("second browser")["may_delete"]
    party.apply(rooms.Reopen("second browser", reopenings=0))
    assert party.you("second browser")["may_delete"]


def test_a_clock_that_is_set_back_does_not_hold_up_a_claim():
    party = Party()
    party.now = party.since = 100_000_000
    party.play_round()
    party.now = party.since = party.now - 8 * 3_600_000
    party.wait(300)
    assert "claim_host" in party.actions("bob")
