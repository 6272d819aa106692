import pytest

from game import party as rooms
from tests.support.party import Party


@pytest.mark.parametrize(
    ("kind", "fields", "notice"),
    [
        ("void", {}, "void"),
        ("configure", {"settings": {"turn_seconds": 20}}, "settings"),
        ("add_bot", {}, "add_bot"),
        ("remove", {"member": "m3"}, "remove"),
        ("pause", {"on": True}, "pause"),
        ("lock", {"on": True}, "lock"),
        ("hand_over", {"member": "m2"}, "hand_over"),
        ("auto", {"on": True, "member": "m3"}, "auto"),
        ("set_score", {"member": "m2", "score": 7}, "set_score"),
        ("reset_scores", {}, "reset_scores"),
        ("podium", {"on": True}, "podium"),
    ],
)
def test_a_host_command_is_the_hosts_alone_and_is_announced(kind, fields, notice):
    party = Party("niu")
    party.deal()
    party.leave("cai")
    assert party.refusal("bob", kind, **fields) == "not_allowed"
    party.send("ann", kind, **fields)
    latest = party.table["notices"][-1]
    assert (latest["type"], latest["by"]) == (notice, "Ann")


def test_void_takes_any_step_of_its_round_scores_nothing_and_is_counted():
    party = Party(landlord="random")
    lobby_step = party.at.step
    party.deal()
    first_step = party.at.step
    party.next_move()
    assert party.refusal("ann", "void", step=lobby_step) == "stale"
    party.send("ann", "void", step=first_step)
    assert party.table["phase"] == "done"
    assert [(member["score"], member["voids"]) for member in party.table["members"]] == [
        (0, 1),
        (0, 0),
        (0, 0),
    ]
    party.deal()
    assert party.refusal("ann", "void", step=first_step) == "stale"


def test_a_pause_stops_moves_bots_and_the_clock_which_then_starts_afresh():
    party = Party()
    party.deal()
    (guest,), step = party.awaited(), party.at.step
    party.send(guest, "auto", on=True)
    party.wait(40)
    party.send("ann", "pause", on=True)
    party.wait(100)
    assert party.refusal(guest, "bid", choice=1) == "not_allowed"
    assert (party.at.step, rooms.bot_turns(party.room)) == (step, [])
    party.send("ann", "pause", on=False)
    assert party.table["round"]["deadline"] == party.now + 45_000


def test_configure_keeps_what_it_does_not_name_and_a_new_game_starts_from_its_defaults():
    party = Party("niu", payouts="low")
    party.send("ann", "configure", rules={"specials": False})
    assert (party.table["rules"]["payouts"], party.table["rules"]["specials"]) == ("low", False)
    party.send("ann", "configure", game="doudizhu")
    party.send("ann", "configure", game="niu")
    assert party.table["rules"]["payouts"] == "classic"
    party.deal()
    assert party.refusal("ann", "configure", rules={"payouts": "low"}) == "not_allowed"
    assert party.refusal("ann", "configure", settings={"rotation": "off"}) is None


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "poker"},
        {"rules": {"banker": "none"}},
        {"rules": {"doubling": 1}},
        {"rules": {"players": 4, "wild": True}},
        {"settings": {"turn_seconds": 2}},
        {"settings": {"turn_seconds": True}},
        {"settings": {"bot_seconds": 6}},
        {"settings": {"rotation": []}},
        {"settings": {"colour": "red"}},
    ],
)
def test_a_game_rule_or_setting_that_does_not_exist_is_refused(fields):
    assert Party().refusal("ann", "configure", **fields) == "bad_message"


def test_someone_removed_stays_out_and_the_table_plays_their_hand():
    party = Party("niu", people=2)
    party.deal()
    party.send("ann", "remove", member="m2")
    assert party.refusal("bob", "sit", name="Robert") == "not_allowed"
    assert (party.you("bob")["hand"], party.you("bob")["actions"]) == ([], [])
    party.send("ann", "show")
    assert [player.name for player in party.records[0].players] == ["Ann", "Bob"]


def test_the_host_can_put_on_auto_only_someone_who_is_away():
    assert Party().refusal("ann", "auto", on=True, member="m2") == "not_allowed"


def test_changes_to_the_scores_are_kept_with_the_round_that_they_follow():
    party = Party("niu")
    party.play_round()
    party.deal()
    previous = party.member("bob").score
    party.send("ann", "set_score", member="m2", score=-40)
    assert party.member("bob").score == -40
    party.send("ann", "reset_scores")
    assert {(member.score, member.wins) for member in party.room.members} == {(0, 0)}
    assert [(one.type, one.after_round, one.previous) for one in party.adjustments] == [
        ("set_score", 1, previous),
        ("reset_scores", 2, None),
    ]


def test_a_room_can_be_claimed_when_the_host_has_been_away_for_a_minute():
    party = Party()
    party.leave("ann")
    party.wait(59)
    assert party.refusal("bob", "claim_host") == "not_allowed"
    party.wait(1)
    assert "claim_host" in party.actions("bob")
    party.come_back("ann")
    assert party.refusal("bob", "claim_host") == "not_allowed"


def test_the_hosts_absence_counts_from_the_servers_start_at_the_earliest():
    party = Party()
    party.leave("ann")
    party.now = party.since = party.now + 3_600_000
    party.wait(59)
    assert party.refusal("bob", "claim_host") == "not_allowed"


@pytest.mark.parametrize("stall", ["lobby", "pause", "no clock"])
def test_a_room_can_be_claimed_when_it_has_waited_five_minutes_on_the_host(stall):
    party = Party()
    party.send("ann", "configure", settings={"turn_seconds": 0 if stall == "no clock" else 45})
    if stall != "lobby":
        party.deal()
    if stall == "pause":
        party.send("ann", "pause", on=True)
    party.wait(299)
    assert party.refusal("bob", "claim_host") == "not_allowed"
    party.wait(1)
    party.send("bob", "claim_host")
    assert "pause" in party.actions("bob")
    assert party.refusal("cai", "claim_host") == "not_allowed"


def test_the_opener_can_take_back_a_claimed_room_but_not_one_handed_over():
    party = Party()
    party.wait(300)
    party.send("bob", "claim_host")
    assert party.refusal("bob", "remove", member="m1") == "not_allowed"
    party.send("bob", "hand_over", member="m3")
    party.send("ann", "claim_host")
    party.send("ann", "hand_over", member="m2")
    assert party.refusal("ann", "claim_host") == "not_allowed"
