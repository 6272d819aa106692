from tests.support.party import Party


def test_in_turn_takes_the_seat_held_longest_one_seat_a_deal():
    party = Party(people=5, landlord="random")
    party.deal()
    assert party.table["next"]["yields"] == party.member("ann").id
    party.finish_round()
    party.play_round()
    assert (party.seats(), party.queue()) == ({0: "dee", 1: "bob", 2: "cai"}, ["eli", "ann"])
    party.deal()
    assert (party.seats(), party.queue()) == ({0: "dee", 1: "eli", 2: "cai"}, ["ann", "bob"])


def test_loser_takes_the_fewest_points_and_then_the_seat_held_longest():
    leavers = set()
    for seed in range(8):
        party = Party(people=4, seed=seed, landlord="random")
        party.send("ann", "configure", settings={"rotation": "loser"})
        party.play_round()
        loser = min(party.records[0].players, key=lambda player: (player.points, player.seat))
        party.deal()
        assert party.queue() == [loser.name.lower()]
        leavers.add(loser.name)
    assert len(leavers) > 1


def test_nobody_yields_after_a_void_round_or_with_rotation_off():
    party = Party(people=4, landlord="random")
    party.deal()
    party.send("ann", "void")
    party.play_round()
    party.send("ann", "configure", settings={"rotation": "off"})
    party.deal()
    assert party.queue() == ["dee"]


def test_a_seat_goes_to_the_first_in_line_who_is_here():
    party = Party(people=5, landlord="random")
    party.play_round()
    party.leave("dee")
    party.deal()
    assert (party.seats()[0], party.queue()) == ("eli", ["dee", "ann"])


def test_someone_in_the_queue_takes_a_free_seat_on_coming_back():
    party = Party(people=4)
    party.leave("dee")
    party.send("bob", "stand")
    assert party.queue() == ["dee"]
    party.come_back("dee")
    assert party.seats()[1] == "dee"


def test_with_fewer_seats_the_lowest_close_up_and_with_more_the_queue_sits_down():
    party = Party("niu", people=6)
    party.send("bob", "stand")
    party.send("ann", "configure", game="doudizhu")
    assert (party.seats(), party.queue()) == ({0: "ann", 1: "cai", 2: "dee"}, ["eli", "fay"])
    party.send("ann", "configure", rules={"players": 2})
    assert party.queue() == ["dee", "eli", "fay"]
    party.send("ann", "configure", game="niu")
    assert list(party.seats().values()) == ["ann", "cai", "dee", "eli", "fay"]


def test_bots_give_their_seats_to_people_at_the_next_deal_and_keep_their_scores():
    party = Party(people=1, landlord="random")
    party.send("ann", "configure", settings={"rotation": "off"})
    party.send("ann", "add_bot")
    party.send("ann", "add_bot")
    assert party.refusal("ann", "add_bot") == "room_full"
    party.play_round()
    party.sit("bob")
    party.sit("cai")
    party.deal()
    assert (sorted(party.seats().values()), party.queue()) == (["ann", "bob", "cai"], [])
    scores = [member["score"] for member in party.table["members"]]
    assert sum(scores) == 0 != scores[1]


def test_the_bank_stays_with_the_person_and_not_with_the_chair():
    party = Party("niu", people=3, banker="fixed")
    party.send("ann", "stand")
    party.play_round()
    party.sit("ann")
    party.play_round()
    assert party.table["round"]["banker"] == 1
    party.send("bob", "stand")
    party.sit("dee")
    party.deal()
    assert (party.seats()[1], party.table["round"]["banker"]) == ("dee", 0)
