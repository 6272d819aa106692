import pytest
from msgspec.structs import force_setattr

from game.party import MAX_PLAYERS, clean_name
from game.refusal import Refusal
from tests.support.party import Party


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  小林\u3000", "小林"),
        ("\ufeffAnn\r\n", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
        ("<b>&", "<b>&"),
        ("十" * 16, "十" * 16),
    ],
)
def test_a_name_is_trimmed_and_otherwise_kept(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "typed", ["", " \t", "x" * 17, "a\nb", "a\x00", "\x1b[2J", "a\u202eb", "\u3164", "\u200d"]
)
def test_an_empty_long_invisible_or_controlling_name_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        clean_name(typed)
    assert refused.value.code == "bad_message"


@pytest.mark.parametrize("twin", ["ann", "ＡＮＮ", " Ann ", "A\u200dnn"])
def test_a_name_is_taken_whatever_its_case_or_width(twin):
    party = Party(people=2)
    assert party.refusal("zed", "sit", name=twin) == "name_taken"
    assert party.refusal("bob", "rename", name=twin) == "name_taken"
    assert party.refusal("ann", "rename", name=twin) is None


def test_sitting_takes_the_lowest_free_seat_and_then_the_queue():
    party = Party(people=3)
    party.send("bob", "stand")
    for guest in ("dee", "eli", "bob"):
        party.sit(guest)
    assert party.seats() == {0: "ann", 1: "dee", 2: "cai"}
    assert party.queue() == ["eli", "bob"]
    assert party.refusal("eli", "sit", name="Eli") == "not_allowed"


def test_standing_keeps_the_name_the_score_and_the_hosts_role():
    party = Party("niu")
    party.play_round()
    score = party.member("ann").score
    party.send("ann", "stand")
    assert (party.member("ann").name, party.member("ann").score) == ("Ann", score)
    assert score != 0
    assert "deal" in party.actions("ann")


def test_a_lock_keeps_out_all_but_members():
    party = Party()
    party.send("bob", "stand")
    party.send("ann", "lock", on=True)
    assert party.refusal("zed", "sit", name="Zed") == "locked"
    assert party.refusal("zed", "sit", name="Bob") == "name_taken"
    assert party.refusal("bob", "sit", name="Bob") is None


def test_a_room_holds_120_people():
    party = Party(people=1)
    for number in range(MAX_PLAYERS - 1):
        party.sit(f"guest{number}")
    assert len(party.table["members"]) == 120
    assert party.refusal("zed", "sit", name="Zed") == "room_full"
    assert "sit" not in party.actions("zed")


def test_whoever_sits_during_a_round_waits_for_the_next_deal():
    party = Party("niu", people=2)
    party.deal()
    party.sit("cai")
    assert (party.you("cai")["seat"], party.you("cai")["hand"]) == (2, [])
    assert party.refusal("cai", "show") == "not_allowed"
    party.finish_round()
    party.deal()
    assert len(party.you("cai")["hand"]) == 5


def test_a_seat_left_in_mid_round_is_played_out_and_not_free_until_the_end():
    party = Party(landlord="random")
    party.deal()
    (landlord,) = party.awaited()
    seat, lowest = party.seat_of(landlord), party.you(landlord)["hand"][0]
    party.send(landlord, "stand")
    assert party.table["round"]["last"]["cards"] == [lowest]
    party.sit("dee")
    assert (party.queue(), party.you("dee")["hand"]) == (["dee"], [])
    party.finish_round()
    assert party.member(landlord).score == party.records[0].players[seat].points != 0
    assert (party.you("dee")["seat"], party.you("dee")["hand"]) == (seat, [])


def test_the_scoreboard_lasts_through_a_change_of_game():
    party = Party("niu")
    party.play_round()
    party.send("ann", "configure", game="doudizhu")
    assert (party.table["phase"], party.table["round"]) == ("lobby", None)
    party.play_round()
    for seat, guest in party.seats().items():
        points = [record.players[seat].points for record in party.records]
        assert party.member(guest).score == sum(points)
        assert party.member(guest).wins == sum(point > 0 for point in points)


def test_stored_names_that_now_count_as_equal_can_both_sit_again():
    party = Party(people=2)
    force_setattr(party.member("ann"), "name", "小林")
    force_setattr(party.member("bob"), "name", "小 林")
    for guest in "ann", "bob":
        party.send(guest, "stand")
        assert party.refusal(guest, "sit", name=party.member(guest).name) is None
    assert party.refusal("zed", "sit", name="小  林") == "name_taken"
