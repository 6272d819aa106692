"""One member for each person, and one ranking of them."""

import pytest

from game import party as rooms
from game.party.commands.pins import PinAccepted, StorePin
from game.refusal import Refusal
from tests.support.party import Party, crowd

WEEK_SECONDS = 7 * 24 * 3600


def places(party):
    roster = party.roster
    return {one["name"]: one["place"] for one in (*roster["members"], *roster["former"])}


def real_cards(people=3):
    party = Party(people=people)
    party.send("ann", "configure", real_cards=True)
    return party


def test_a_leaver_who_sits_under_a_new_name_keeps_score_pin_and_mute_even_in_a_locked_room():
    party = Party()
    party.apply(StorePin("bob", "hash"))
    for kind, fields in [("set_score", {"score": -9}), ("mute", {"on": True})]:
        party.send("ann", kind, member="m2", **fields)
    party.send("ann", "lock", on=True)
    party.send("bob", "leave")
    assert party.you("bob")["left_as"] == "Bob"
    party.send("bob", "sit", name="Clean")
    bob = party.member("bob")
    assert (bob.id, bob.name, bob.score, bob.muted, bob.pin_hash) == (
        "m2",
        "Clean",
        -9,
        True,
        "hash",
    )


def test_leaving_does_not_lift_the_limit_of_one_hand_a_round():
    party = Party(people=4)
    party.deal()
    party.send("dee", "watch_hand", member="m1")
    party.send("ann", "share_hand", member="m4", on=True)
    party.send("dee", "leave")
    party.send("dee", "sit", name="Stranger")
    assert party.refusal("dee", "watch_hand", member="m2") == "not_allowed"


def test_a_pin_outlasts_leaving_and_a_new_evening():
    party = Party()
    party.apply(StorePin("bob", "hash"))
    party.send("bob", "leave")
    party.send("ann", "reset_scores")
    assert [(one["id"], one["has_pin"]) for one in party.roster["remembered"]] == [("m2", True)]
    party.apply(PinAccepted("m2", "new phone", "hash"))
    assert party.you("new phone")["name"] == "Bob"


@pytest.mark.parametrize("browser", ["ann", "new phone"])
@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_getting_a_room_back_never_makes_one_person_another(how, browser):
    party = Party()
    if how == "leaves":
        party.send("ann", "leave")
    else:
        party.send("ann", "hand_over", member="m2")
        party.send("bob", "remove", member="m1")
    party.apply(rooms.Reopen(browser, reopenings=0))
    assert (party.you(browser)["member"], party.table["host"]) == ("m1", "m1")
    assert (party.you("bob")["member"], party.seat_of("bob")) == ("m2", 1)


@pytest.mark.parametrize("twin", ["Аnn", "ΑΝΝ", "ВОВ", "Cаі"])
def test_a_name_in_look_alike_letters_of_another_alphabet_is_taken(twin):
    assert Party().refusal("zed", "sit", name=twin) == "name_taken"


def test_only_someone_who_is_here_can_be_made_host():
    party = Party()
    party.leave("bob")
    party.wait(2)
    assert party.actions("ann")["hand_over"] == ["m3"]


def test_a_new_evening_has_only_those_who_have_come_and_seats_them_together():
    party = crowd(9)
    party.send("ann", "seat_everyone")
    party.play_round(2)
    party.deal(3)
    party.send("ann", "podium", on=True)
    party.now = party.since = party.now + WEEK_SECONDS * 1000
    party.away = dict.fromkeys(("g2", "g3", "g5", "g6", "g8", "g9"), 0)
    party.wait(3)
    party.send("ann", "reset_scores")
    assert (party.records[-1].table, party.records[-1].void) == (3, True)
    assert (party.table["tables"], party.table["podium"], party.table["phase"]) == (
        1,
        False,
        "lobby",
    )
    assert sorted(party.seats().values()) == ["ann", "g4", "g7"]
    party.send("ann", "start_match", stages=1, deals=1)
    party.play_match()
    assert {line.name for line in party.matches[0].standings} == {"Ann", "G4", "G7"}
    assert {name for name, place in places(party).items() if place} == {"Ann", "G4", "G7"}


def test_someone_removed_keeps_their_points_and_has_no_place_until_the_opener_undoes_it():
    party = Party("niu")
    party.send("ann", "start_match", stages=1, deals=1)
    party.play_match()
    party.send("ann", "set_score", member="m3", score=99)
    party.send("ann", "hand_over", member="m2")
    party.send("bob", "remove", member="m3")
    assert [(one["score"], one["place"]) for one in party.roster["former"]] == [(99, None)]
    assert party.roster["match"]["standings"][-1] == party.roster["match"]["standings"][-1] | {
        "member": "m3",
        "place": None,
    }
    assert party.refusal("bob", "readmit", member="m3") == "not_allowed"
    assert party.refusal("cai", "sit", name="Cai") == "not_allowed"
    party.send("ann", "readmit", member="m3")
    party.sit("cai")
    assert places(party)["Cai"] == 1


def test_the_next_seating_does_not_name_someone_who_was_removed_in_the_break():
    party = crowd(6)
    party.send("ann", "start_match", stages=2, deals=1)
    party.play_stage()
    party.send("ann", "remove", member="m4")
    for _ in range(2):
        assert not any("m4" in one["members"] for one in party.roster["match"]["next_seating"])
        party.wait(0)
    assert len(party.roster["match"]["next_seating"]) == 2


def test_someone_who_played_no_deal_has_no_place():
    party = crowd(6)
    party.send("ann", "start_match", stages=1, deals=1)
    party.finish_round(1)
    party.send("ann", "end_match")
    lines = party.matches[0].standings
    assert [(line.deals, line.place is None) for line in lines] == [(1, False)] * 3 + [
        (0, True)
    ] * 3
    assert sum(place is None for place in places(party).values()) == 3


def test_a_tie_for_the_final_is_drawn_in_view_and_not_given_to_the_first_who_joined():
    chosen = set()
    for seed in range(12):
        party = Party(people=1, seed=seed)
        for number in range(2, 13):
            party.sit(f"g{number}")
        party.send("ann", "start_match", stages=2, deals=1, final=True, scoring="places")
        party.play_stage()
        match = party.roster["match"]
        if draw := match["draw"]:
            assert set(draw["through"]) <= set(match["next_seating"][0]["members"])
            chosen.add(
                min(draw["through"] + draw["out"], key=lambda id_: int(id_[1:])) in draw["out"]
            )
    assert chosen == {True, False}


def test_a_guest_enters_at_most_a_thousand_and_undoes_only_their_own_entry():
    party = real_cards()
    big = {"m2": 1001, "m3": -1001}
    assert party.refusal("bob", "score_round", points=big) == "bad_message"
    party.send("bob", "score_round", points={"m2": 1000, "m3": -1000})
    assert ["undo_round" in party.actions(one) for one in ("ann", "bob", "cai")] == [
        True,
        True,
        False,
    ]
    party.send("bob", "undo_round")
    party.send("ann", "score_round", points=big)
    assert party.refusal("bob", "undo_round") == "not_allowed"
    assert [(one.by, one.counted) for one in party.records] == [("Bob", 1), ("Bob", 1), ("Ann", 1)]


def test_the_host_is_told_of_each_entry_and_undo_at_another_table():
    party = crowd(6)
    party.send("ann", "seat_everyone")
    party.send("ann", "configure", table=2, real_cards=True)
    party.send("g4", "score_round", points={"m4": 1, "m5": -1})
    party.send("g4", "undo_round")
    told = [(one["type"], one["by"], one["table"]) for one in party.table["notices"][-2:]]
    assert told == [("score_round", "G4", 2), ("undo_round", "G4", 2)]


def test_the_queue_at_real_cards_moves_with_each_round_and_moves_back_with_its_undoing():
    party = real_cards(people=4)
    party.leave("dee")  # their phone is in their pocket
    party.wait(700)
    party.send("bob", "score_round", points={"m1": 2, "m2": -1, "m3": -1})
    assert (party.seats()[0], party.queue()) == ("dee", ["ann"])
    assert party.member("dee").presence == "here"
    party.send("bob", "undo_round")
    assert (party.seats()[0], party.queue()) == ("ann", ["dee"])


def test_someone_whose_phone_is_down_is_here_as_soon_as_their_table_takes_up_real_cards():
    party = Party()
    party.leave("bob")
    party.wait(2)
    party.send("ann", "configure", real_cards=True)
    party.wait(0)
    assert party.member("bob").presence == "here"


def test_leaving_first_does_not_save_someone_from_being_removed():
    party = Party()
    party.send("ann", "set_score", member="m2", score=9)
    party.send("bob", "leave")
    party.send("bob", "request_seat", member="m3")
    party.send("ann", "remove", member="m2")
    assert (places(party)["Bob"], party.table["requests"]) == (None, [])
    assert party.refusal("bob", "sit", name="Bob") == "not_allowed"
    assert party.actions("ann")["remove"] == ["m3"]


def test_everyone_whose_removal_can_be_undone_is_in_the_roster():
    party = Party(people=2)
    party.send("ann", "add_bot")
    party.send("ann", "add_person", name="Nainai")
    for member in ("m2", "m3", "m4"):
        party.send("ann", "remove", member=member)
    listed = [one["id"] for one in party.roster["remembered"]]
    assert party.actions("ann")["readmit"] == listed == ["m2", "m4"]


def test_undoing_a_removal_does_not_put_one_name_on_the_scoreboard_twice():
    party = Party()
    party.send("ann", "set_score", member="m2", score=9)
    party.send("ann", "remove", member="m2")
    party.send("zed", "sit", name="Bob")
    party.send("ann", "readmit", member="m2")
    assert (places(party)["Bob 2"], places(party)["Bob"]) == (1, None)


def test_a_leaver_whose_hand_is_still_in_play_cannot_come_back_as_someones_twin():
    party = Party("niu")
    party.deal()
    party.send("bob", "leave")
    party.send("zed", "sit", name="Bob")
    party.finish_round()
    assert party.refusal("bob", "sit", name="Bob") == "name_taken"


def test_a_browser_that_was_approved_by_mistake_cannot_come_back_by_a_pin_that_it_set():
    party = Party()
    party.leave("bob")
    party.send("wrong phone", "request_seat", member="m2")
    party.approve("wrong phone")
    party.apply(StorePin("wrong phone", "hash"))
    party.send("right phone", "request_seat", member="m2")
    party.approve("right phone")
    party.deal()
    party.leave("right phone")
    with pytest.raises(Refusal):
        party.apply(PinAccepted("m2", "wrong phone", "hash"))


def test_voiding_last_weeks_round_does_not_make_its_scores_look_like_tonights():
    party = Party()
    party.play_round()
    last_week = party.now
    party.deal()
    party.leave("ann", "bob", "cai")
    party.wait(WEEK_SECONDS)
    party.sit("dee")
    party.wait(60)
    assert (party.records[-1].void, party.roster["last_played"]) == (True, last_week)
