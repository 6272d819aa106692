from hashlib import sha256

import pytest

from game import party as rooms
from game.refusal import Refusal
from tests.support.party import Party

ENTROPY = "0123456789abcdef" * 2


def test_a_deal_uses_the_secret_that_was_committed_to_and_reveals_it_at_the_end():
    party = Party("niu")
    commitment = party.table["next"]["commitment"]
    party.deal()
    assert party.table["round"]["commitment"] == commitment != party.table["next"]["commitment"]
    assert party.table["round"]["secret"] is None
    party.finish_round()
    assert sha256(bytes.fromhex(party.table["round"]["secret"])).hexdigest() == commitment


def test_a_cut_counts_once_for_its_commitment_under_the_seat_held_at_the_deal():
    party, uncut = Party(people=4), Party(people=4)
    cut = {"commitment": party.table["next"]["commitment"], "entropy": ENTROPY}
    party.send("dee", "cut", **cut)
    party.send("bob", "cut", **cut)
    assert party.refusal("dee", "cut", **cut) == "not_allowed"
    for each in (party, uncut):
        each.send("bob", "stand")
        each.deal()
    assert party.table["round"]["cuts"] == [{"seat": 1, "entropy": ENTROPY}]
    assert party.table["round"]["commitment"] == uncut.table["round"]["commitment"]
    assert party.you("ann")["hand"] != uncut.you("ann")["hand"]
    assert party.refusal("dee", "cut", **cut) == "stale"


def test_a_double_tap_acts_once():
    party = Party()
    party.deal()
    (bidder,), step = party.awaited(), party.at.step
    party.send(bidder, "bid", choice=1)
    assert party.refusal(bidder, "bid", choice=1, step=step) == "stale"


def test_the_step_holds_while_all_act_at_once_and_while_people_come_and_go():
    party = Party("niu")
    party.deal()
    step = party.at.step
    party.send("ann", "show")
    party.sit("dee")
    party.send("dee", "stand")
    assert party.at.step == step
    assert party.refusal("ann", "show") == "not_allowed"


def test_refusals_come_in_the_protocols_order():
    party = Party()
    party.deal()
    idle = next(guest for guest in party.seats().values() if guest not in party.awaited())
    assert party.refusal("zed", "bid", choice=9, step="old") == "bad_message"
    assert party.refusal("bob", "configure", rules={"nonsense": 1}) == "bad_message"
    assert party.refusal("zed", "bid", choice=1, step="old") == "not_allowed"
    assert party.refusal(idle, "bid", choice=1, step="old") == "stale"
    assert party.refusal(idle, "bid", choice=1) == "not_allowed"
    assert party.refusal(party.awaited()[0], "grab", choice=1) == "not_allowed"


def test_an_unwanted_deal_is_replaced_within_one_version_and_the_third_is_played():
    party = Party()
    party.deal()
    for _ in range(9):
        assert party.table["phase"] == "bidding"
        party.send(party.awaited()[0], "bid", choice=0)
    assert [(record.number, record.void) for record in party.records] == [(1, True), (2, True)]
    assert (party.table["phase"], party.table["round"]["number"]) == ("playing", 3)


def test_a_dead_deal_is_not_dealt_again_to_too_few():
    party = Party()
    party.deal()
    party.send("bob", "stand")
    while party.room.in_play:
        party.send(party.awaited()[0], "bid", choice=0)
    assert (party.table["phase"], party.table["round"]["void"]) == ("done", True)


def test_the_round_deals_itself_when_all_who_are_seated_are_ready():
    party = Party(people=4)
    party.send("ann", "ready")
    party.send("bob", "ready")
    party.wait(30)
    assert party.table["phase"] == "lobby"
    party.send("cai", "ready")
    assert party.table["phase"] == "bidding"


def test_ready_does_not_wait_for_someone_away_or_on_auto_but_allows_for_a_reload():
    party = Party()
    party.send("bob", "auto", on=True)
    party.send("ann", "ready")
    party.leave("cai")
    party.wait(1)
    assert party.table["phase"] == "lobby"
    party.wait(1)
    assert party.table["phase"] == "bidding"


def test_a_table_of_bots_and_people_on_auto_does_not_deal_itself():
    party = Party(people=1)
    party.send("ann", "add_bot")
    party.send("ann", "add_bot")
    party.send("ann", "auto", on=True)
    party.wait(600)
    assert party.table["phase"] == "lobby"


def test_a_move_at_the_deadline_costs_the_next_seat_no_time():
    party = Party(landlord="random")
    party.deal()
    party.wait(44.5)
    party.next_move()
    assert party.table["round"]["deadline"] == party.now + 45_000


def test_two_timeouts_in_a_row_put_a_seat_on_auto_and_a_move_takes_it_back():
    party = Party("niu", people=2)
    for on_auto in (False, True):
        party.deal()
        party.send("ann", "show")
        party.wait(45)
        assert party.records[-1].moves[-1].by == "clock"
        assert party.member("bob").auto is on_auto
    party.deal()
    assert [(turn.seat, turn.sight) for turn in rooms.bot_turns(party.room)] == [(1, None)]
    party.send("bob", "show")
    assert not party.member("bob").auto


def test_a_move_between_two_timeouts_keeps_the_seat_off_auto():
    party = Party("niu", people=2)
    party.deal()
    party.wait(45)
    party.play_round()
    party.deal()
    party.wait(45)
    assert not party.member("bob").auto


def test_the_clock_stands_still_with_no_seated_person_here_and_starts_afresh():
    party = Party()
    party.deal()
    step = party.at.step
    party.leave("ann", "bob", "cai")
    party.wait(3600)
    assert party.at.step == step
    party.apply(rooms.RestartClock())
    assert party.table["round"]["deadline"] == party.now + 45_000


def test_a_bots_move_is_dropped_once_the_person_has_taken_the_seat_back():
    party = Party()
    party.deal()
    (guest,) = party.awaited()
    party.send(guest, "auto", on=True)
    (turn,) = rooms.bot_turns(party.room)
    assert list(turn.sight.you["hand"]) == party.you(guest)["hand"]
    party.send(guest, "auto", on=False)
    with pytest.raises(Refusal):
        party.apply(rooms.BotMove(turn.step, turn.fallback))


def test_a_restored_room_voids_its_round_and_has_a_new_secret_and_new_steps():
    party = Party()
    party.deal()
    before = party.table
    party.apply(rooms.Restore())
    assert party.records[-1].void
    assert party.table["next"]["commitment"] != before["next"]["commitment"]
    assert party.at.step.partition(".")[0] != before["step"].partition(".")[0]


def test_a_bots_move_from_an_earlier_turn_is_stale_when_its_seat_is_awaited_again():
    party = Party(landlord="random")
    party.deal()
    party.send(party.awaited()[0], "auto", on=True)
    (turn,) = rooms.bot_turns(party.room)
    for _ in range(3):
        party.next_move()
    assert [later.seat for later in rooms.bot_turns(party.room)] == [turn.seat]
    with pytest.raises(Refusal) as refused:
        party.apply(rooms.BotMove(turn.step, turn.fallback))
    assert refused.value.code == "stale"


def test_a_round_without_points_is_nobodys_win():
    party = Party()
    party.deal()
    party.send("ann", "void")
    assert [member.wins for member in party.room.members] == [0, 0, 0]
