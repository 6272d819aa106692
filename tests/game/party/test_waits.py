"""Every wait says whom it is for and until when, and has a way out."""

import pytest

from game import party as rooms
from game.party.commands.pins import CountPinTry, PinAccepted, StorePin
from game.refusal import Refusal
from tests.support.party import Party, crowd


def wait_of(party, number=1):
    wait = party.view_of(number)["wait"]
    left = wait and wait["until"] and (wait["until"] - party.now) / 1000
    return wait and (wait["awaited"], [party.guest_of(one) for one in wait["whom"]], left)


def two_tables():
    party = crowd(6)
    party.send("ann", "seat_everyone")
    return party


def test_once_half_are_ready_the_table_counts_down_a_minute_and_deals():
    party = Party()
    party.send("bob", "ready")
    assert wait_of(party) == ("ready", ["ann", "cai"], None)
    party.send("cai", "ready")
    assert wait_of(party) == ("ready", ["ann"], 60)
    party.wait(59)
    assert not party.at.in_play
    party.wait(1)
    assert party.at.in_play


def test_the_countdown_stops_when_ready_is_taken_back():
    party = Party("niu", people=2)
    party.send("bob", "ready")
    party.wait(30)
    party.send("bob", "ready", on=False)
    party.wait(120)
    assert wait_of(party) == ("ready", ["ann", "bob"], None)


def test_anyone_at_a_short_table_may_add_a_bot_or_join_another_short_table():
    party = two_tables()
    assert "add_bot" not in party.actions("g4")
    party.send("g3", "stand")
    party.send("g6", "stand")
    assert wait_of(party, 2) == ("players", [], None)
    assert party.actions("g4")["sit"] == [1]
    assert party.refusal("g2", "add_bot", table=2) == "not_allowed"
    party.send("g4", "add_bot")
    assert party.refusal("g4", "add_bot") == "not_allowed"


def test_a_deserted_round_is_voided_a_minute_after_someone_queues_and_is_no_void_of_the_hosts():
    party = Party()
    party.deal()
    party.leave("ann", "bob", "cai")
    party.wait(200)
    party.sit("dee")
    assert wait_of(party) == ("return", ["ann", "bob", "cai"], 60)
    party.wait(60)
    assert (party.records[-1].void, party.member("ann").voids) == (True, 0)
    party.wait(60)
    party.send("dee", "ready")
    assert party.at.is_playing(party.member("dee").id)


def test_a_player_who_comes_back_saves_a_deserted_round():
    party = Party(people=4)
    party.deal()
    party.leave("ann", "bob", "cai")
    party.wait(30)
    party.come_back("bob")
    assert wait_of(party) is None


def test_with_no_clock_someone_who_is_away_is_played_for_after_a_minute():
    party = Party()
    party.send("ann", "configure", settings={"turn_seconds": 0})
    party.deal()
    (slow,) = party.awaited()
    party.leave(slow)
    party.wait(60)
    assert party.member(slow).auto


def test_a_right_pin_takes_the_seat_in_mid_round():
    party = Party()
    party.apply(StorePin("bob", "hash"))
    party.deal()
    hand = party.you("bob")["hand"]
    party.leave("ann", "bob", "cai")
    party.apply(PinAccepted("m2", "new phone", "hash"))
    assert (party.you("new phone")["hand"], party.you("bob")["hand"]) == (hand, [])


def test_wrong_pins_slow_the_next_try_more_each_time_and_never_switch_the_pin_off():
    party, waits = Party(), []
    party.apply(StorePin("bob", "hash"))
    party.leave("bob")
    while len(waits) < 16:
        try:
            party.attempt(None, CountPinTry("m2"))
            waits.append(0)
        except Refusal as refusal:
            waits.append(refusal.values["seconds"])
        party.wait(waits[-1])
        party.apply(CountPinTry("m2"))
    assert waits == [0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]
    party.apply(PinAccepted("m2", "new phone", "hash"))
    assert party.you("new phone")["member"] == "m2"


def test_someone_gone_for_ten_minutes_gives_up_the_seat_between_rounds_and_sits_again():
    party = Party("niu")
    party.send("ann", "configure", settings={"turn_seconds": 0})
    party.deal()
    party.leave("cai")
    party.wait(599)
    assert party.member("cai").presence == "away"
    party.wait(1)
    assert (party.member("cai").presence, party.seat_of("cai")) == ("gone", 2)
    party.finish_round()
    assert party.seat_of("cai") is None
    party.come_back("cai")
    party.sit("cai")
    assert (party.member("cai").presence, party.seat_of("cai")) == ("here", 2)


def test_a_reload_is_no_absence():
    party = Party()
    version = party.room.version
    party.leave("bob")
    party.wait(1.9)
    party.come_back("bob")
    assert party.room.version == version


def test_play_at_another_table_does_not_keep_a_pause_from_being_claimed():
    party = two_tables()
    party.send("ann", "configure", table=2, real_cards=True)
    party.send("ann", "pause", on=True)
    for _ in range(5):
        assert not party.table["waits_for_host"]
        party.send("g4", "score_round", points={"m4": 1, "m5": -1})
        party.wait(60)
    assert party.table["waits_for_host"]
    assert "claim_host" in party.actions("g2")
    party.send("ann", "set_title", title="Soon")
    assert not party.table["waits_for_host"]
    assert "claim_host" not in party.actions("g2")


def test_a_room_whose_host_has_gone_does_not_say_that_it_waits_while_nothing_does():
    party = Party()
    party.leave("ann")
    party.wait(60)
    assert (party.table["claimable"], party.table["waits_for_host"]) == (True, False)
    party.send("zed", "request_seat", member="m1")
    assert party.table["waits_for_host"]


def test_a_match_asked_for_in_mid_round_waits_for_the_rounds_and_outlasts_host_and_restart():
    party = two_tables()
    party.deal(2)
    party.send("ann", "start_match", stages=1, deals=1)
    assert (party.table["match"]["state"], party.table["podium"]) == ("waiting", False)
    for guest in ("ann", "g2", "g3"):
        party.send(guest, "ready")
    assert wait_of(party) == ("match", [], None)
    assert "deal" not in party.actions("ann")
    party.leave("ann")
    party.room = rooms.load_room(rooms.dump_room(party.room))
    party.finish_round(2)
    party.wait(6)
    assert party.table["match"]["state"] == "playing"
    assert all(table.round.match == 1 for table in party.room.tables.values())


def test_a_waiting_match_can_be_called_off_and_leaves_no_record():
    party = Party()
    party.deal()
    party.send("ann", "start_match", stages=1, deals=1)
    party.send("ann", "end_match")
    assert (party.table["match"], party.matches, party.at.in_play) == (None, [], True)


def test_a_podium_asked_for_in_mid_round_shows_after_that_rounds_result():
    party = Party("niu")
    party.deal()
    party.send("ann", "podium", on=True)
    party.finish_round()
    party.wait(5)
    assert (party.table["podium"], party.table["podium_shown"]) == (True, False)
    party.wait(1)
    assert party.table["podium_shown"]


def test_the_people_of_a_closed_table_are_seated_with_everyone_but_not_one_who_stood_up():
    party = two_tables()
    party.send("g6", "stand")
    party.send("ann", "close_table", table=2)
    party.send("ann", "seat_everyone")
    assert [party.you(guest)["table"] for guest in ("g4", "g5", "g6")] == [2, 2, None]


@pytest.mark.parametrize(("away", "entering"), [((), ["m4"]), (("dee",), ["m5"])])
def test_the_view_says_who_will_be_dealt_in_and_the_deal_agrees(away, entering):
    party = Party(people=5)
    party.play_round()
    party.leave(*away)
    party.wait(2)
    assert (party.table["next"]["entering"], party.table["next"]["leaving"]) == (entering, ["m1"])
    party.deal()
    assert {one.member for one in party.at.round.players} == {"m2", "m3", *entering}


def test_a_third_request_to_watch_a_hand_is_refused_and_not_left_waiting():
    party = Party(people=4)
    party.deal()
    for _ in range(2):
        party.send("dee", "watch_hand", member="m2")
        party.send("bob", "share_hand", member="m4", on=False)
    assert party.refusal("dee", "watch_hand", member="m2") == "not_allowed"
    assert party.actions("dee")["watch_hand"] == ["m1", "m3"]


def test_a_party_that_is_still_gathering_cannot_be_claimed():
    party = Party(people=1)
    party.wait(1200)
    party.sit("bob")
    party.wait(299)
    assert "claim_host" not in party.actions("bob")
    party.send("bob", "stand")
    party.sit("bob")
    party.wait(1)
    assert "claim_host" in party.actions("bob")


def test_a_week_later_whoever_has_not_shown_up_in_a_minute_is_not_dealt_in():
    party = Party("niu", people=4)
    party.play_round()
    party.now = party.since = party.now + 7 * 24 * 3_600_000
    party.away = {"cai": 0, "dee": 0}
    party.wait(60)
    party.deal()
    assert [one.name for one in party.at.round.players] == ["Ann", "Bob"]


def test_a_table_where_too_few_are_ready_says_in_the_end_that_it_waits_for_the_host():
    party = Party()
    party.wait(300)
    assert not party.table["waits_for_host"]
    party.send("bob", "ready")
    party.wait(0)
    assert party.table["waits_for_host"]
