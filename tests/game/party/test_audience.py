"""People who only look on: joining by name, calling winners, and the table that the TV shows."""

import pytest

from game import party as rooms
from game.party.people import membership
from game.party.state import MAX_PLAYERS
from tests.support.party import Party, as_json, crowd


def with_audience(game="doudizhu", **rules):
    """Three players, and Dee and Eli who look on."""
    party = Party(game, **rules)
    for guest in ("dee", "eli"):
        party.send(guest, "join_audience", name=guest.title())
    return party


def choose_landlord(party):
    party.deal()
    assert "predict" not in party.actions("dee")
    assert party.refusal("dee", "predict", choice="landlord") == "not_allowed"
    party.send(party.awaited()[0], "bid", choice=3)


def play_first_trick(party):
    party.next_move()
    for _ in range(2):
        assert party.table["round"]["predicting"]
        party.send(party.awaited()[0], "pass")


def test_the_audience_takes_no_seat_and_none_of_the_players_places():
    party = crowd(MAX_PLAYERS - 1)
    party.send("dee", "join_audience", name="Dee")
    party.sit("last")
    party.send("eli", "join_audience", name="Eli")
    assert party.refusal("dee", "sit", name="Dee") == "room_full"
    assert party.you("dee")["table"] is None
    assert {"say", "emote", "watch_hand"} <= party.actions("dee").keys()


def test_joining_the_audience_is_refused_as_sitting_down_is(monkeypatch):
    party = with_audience()
    assert party.refusal("fay", "join_audience", name="dee") == "name_taken"
    assert party.refusal("ann", "join_audience", name="Ann") == "not_allowed"
    party.send("ann", "lock", on=True)
    assert party.refusal("fay", "join_audience", name="Fay") == "locked"
    monkeypatch.setattr(membership, "MAX_AUDIENCE", 2)
    assert party.refusal("fay", "join_audience", name="Fay") == "room_full"


def test_a_match_and_a_new_evening_leave_the_audience_standing():
    party = with_audience()
    party.send("ann", "start_match", stages=1, deals=1)
    assert party.you("dee")["match"] is None
    party.send("ann", "reset_scores")
    assert party.you("dee")["table"] is None


def test_calls_stay_open_for_ten_seconds_after_a_quick_first_trick():
    party = with_audience()
    choose_landlord(party)
    play_first_trick(party)
    party.wait(9.9)
    assert party.actions("dee")["predict"] == ["landlord", "peasants"]
    party.wait(0.1)
    assert "predict" not in party.actions("dee")
    assert party.refusal("dee", "predict", choice="landlord") == "not_allowed"


def test_calls_stay_open_until_a_slow_first_trick_ends():
    party = with_audience()
    choose_landlord(party)
    party.wait(20)
    play_first_trick(party)
    assert not party.table["round"]["predicting"]
    assert "predict" not in party.actions("dee")


def test_a_call_shows_to_nobody_else_until_calls_close():
    party = with_audience()
    choose_landlord(party)
    before = party.table, party.roster, party.you("ann"), party.you("eli")
    party.send("dee", "predict", choice="landlord")
    party.send("dee", "predict", choice="peasants")
    assert (party.table, party.roster, party.you("ann"), party.you("eli")) == before
    assert party.you("dee")["predicted"] == "peasants"
    play_first_trick(party)
    party.wait(10)
    assert party.table["round"]["predictions"] == [{"choice": "peasants", "count": 1}]


def test_nobody_calls_a_round_of_which_they_have_seen_a_hand():
    party = with_audience()
    choose_landlord(party)
    party.send("dee", "watch_hand", member=party.member("bob").id)
    assert "predict" in party.actions("dee")
    party.send("bob", "share_hand", member=party.member("dee").id, on=True)
    party.send("dee", "watch_hand", member=None)
    party.send("cai", "stand")
    for guest in ("ann", "cai", "dee"):
        assert "predict" not in party.actions(guest)
        assert party.refusal(guest, "predict", choice="landlord") == "not_allowed"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"choice": "banker"}, "bad_message"),
        ({"choice": 0}, "bad_message"),
        ({"choice": "landlord", "round": 7}, "stale"),
        ({"choice": "landlord", "round": 1}, None),
    ],
)
def test_a_call_names_a_side_of_the_round_in_play(fields, code):
    party = with_audience()
    choose_landlord(party)
    assert party.refusal("dee", "predict", **fields) == code


def test_calls_are_counted_best_first_and_never_touch_the_scoreboard():
    party = with_audience()
    choose_landlord(party)
    party.send("dee", "predict", choice="landlord")
    party.send("eli", "predict", choice="peasants")
    party.room = rooms.load_room(rooms.dump_room(party.room))
    party.finish_round()
    names = ["Dee", "Eli"] if party.table["round"]["winner"] == "landlord" else ["Eli", "Dee"]
    room = as_json(rooms.room_view(party.room))
    lines = [(line["name"], line["right"], line["made"]) for line in room["audience"]]
    assert lines == [(names[0], 1, 1), (names[1], 0, 1)]
    assert [(one["score"], one["place"]) for one in room["members"][3:]] == [(0, None)] * 2
    party.send("ann", "reset_scores")
    assert party.roster["audience"] == []


def test_a_call_of_a_voided_round_does_not_count():
    party = with_audience()
    choose_landlord(party)
    party.send("dee", "predict", choice="landlord")
    party.send("ann", "void")
    assert party.roster["audience"] == []


def test_in_niu_the_best_hand_is_called_until_the_first_is_shown():
    party = with_audience("niu")
    party.deal()
    assert party.actions("dee")["predict"] == [0, 1, 2]
    best = min(party.at.round.state.places, key=party.at.round.state.places.get)
    party.send("dee", "predict", choice=best)
    party.send("eli", "predict", choice=(best + 1) % 3)
    while not any(player["shown"] for player in party.table["round"]["players"]):
        assert "predict" in party.actions("dee")
        party.next_move()
    assert "predict" not in party.actions("dee")
    party.finish_round()
    assert [line["right"] for line in party.roster["audience"]] == [1, 0]
    assert party.roster["audience"][0]["name"] == "Dee"


def test_the_host_pins_a_table_for_as_long_as_it_is_open():
    party = Party()
    assert "feature_table" not in party.actions("ann")
    for _ in range(2):
        party.send("ann", "add_table", game="niu")
    assert party.refusal("bob", "feature_table", table=2) == "not_allowed"
    assert party.refusal("ann", "feature_table", table=9) == "bad_message"
    party.send("ann", "feature_table", table=2)
    assert party.roster["featured"] == 2
    party.send("ann", "close_table", table=2)
    assert party.roster["featured"] is None
