"""Presence, removal, links and deletion, in one process and across two."""

from urllib.parse import urlsplit

import pytest

from tests.support.client import Guest, agree, play_out
from tests.support.server import eventually

pytestmark = pytest.mark.slow  # It starts many processes.


class Room:
    """Ann and Cy are connected to one process, and Bo to the other."""

    def __init__(self, servers, game="doudizhu"):
        self.here, self.there = servers
        ann = Guest(self.here, "Ann")
        self.code = ann.open_room(game)
        self.ann = ann.connect(self.code)
        self.bo = Guest(self.there, "Bo").join(self.code)
        self.cy = Guest(self.here, "Cy").join(self.code)
        self.players = agree([self.ann, self.bo, self.cy])

    def deal(self):
        agree(self.players)
        self.ann.do("deal")
        agree(self.players)


@pytest.fixture(params=["one process", "two processes"])
def servers(request):
    if request.param == "one process":
        return [request.getfixturevalue("server")] * 2
    return request.getfixturevalue("cluster").servers


@pytest.fixture
def room(servers):
    return Room(servers)


def test_a_round_is_played_and_all_see_the_same_table(room):
    room.deal()
    play_out(room.players)
    assert room.ann.table == room.bo.table == room.cy.table


def test_a_member_is_online_until_their_last_tab_closes(room):
    ann, bo, cy = room.players
    ann.until_online([ann.member, bo.member, cy.member])
    second_tab = bo.guest.connect(room.code, via=room.here)
    screen = bo.guest.connect(room.code, spectator=True)
    bo.close()
    cy.close()
    ann.until_online([ann.member, bo.member])

    second_tab.close()
    ann.until_online([ann.member])
    screen.until_online([ann.member])
    assert screen.presence["watchers"] == 1


def test_a_newcomers_first_presence_knows_everyone(servers):
    here, there = servers
    ann = Guest(here, "Ann")
    code = ann.open_room()
    host = ann.connect(code)
    watcher = Guest(there).connect(code)
    assert watcher.receive() == {"type": "presence", "online": [host.member], "watchers": 1}


def test_an_emote_reaches_everyone_once_and_stores_nothing(room):
    version = room.bo.catch_up().view["version"]
    assert room.bo.do("emote", emote="laugh")["version"] == version
    room.bo.do("emote", emote="hurry")

    for player in room.players:
        if player is not room.bo:
            player.expect(lambda message: message.get("emote") == "hurry")
        emotes = [each for each in player.catch_up().messages if each["type"] == "emote"]
        sent = [(room.bo.member, "laugh"), (room.bo.member, "hurry")]
        assert [(each["member"], each["emote"]) for each in emotes] == sent


def test_a_poll_is_woken_and_counts_as_present(room):
    ann, bo, cy = room.players
    bo.close()
    ann.until_online([ann.member, cy.member])
    version = bo.guest.poll(room.code).json()["version"]
    ann.until_online([ann.member, bo.member, cy.member])
    ann.send("rename", name="Annie")
    eventually(lambda: bo.guest.poll(room.code, after=version).json()["version"] > version)


def test_a_removed_browser_is_closed_with_4403_and_stays_out(room):
    screen = room.bo.guest.connect(room.code, spectator=True)
    room.ann.do("remove", member=room.bo.member)

    assert room.bo.close_code() == screen.close_code() == 4403
    assert room.bo.guest.dial(room.code).close_code() == 4403
    assert room.bo.guest.poll(room.code).status_code == 403
    assert room.bo.guest.command(room.code, "sit", name="Bo")["code"] == "not_allowed"


def test_a_transfer_link_moves_the_hand_and_leaves_a_spectator(room):
    room.deal()
    member, hand = room.bo.member, room.bo.you["hand"]
    link = urlsplit(room.bo.do("transfer")["url"]).path
    phone = Guest(room.here)
    watching = phone.connect(room.code)
    phone.post(link)

    assert watching.until(lambda view: view["you"]["member"] == member).you["hand"] == hand
    assert room.bo.until(lambda view: view["you"]["member"] is None).you["hand"] == []
    assert room.bo.ask("transfer")["code"] == "not_allowed"
    watching.close()
    room.ann.expect(lambda message: member not in message.get("online", [member]))


def test_a_deleted_room_closes_with_4404(room):
    room.ann.guest.post(f"/r/{room.code}/delete/")
    assert [player.close_code() for player in room.players] == [4404] * 3


def test_a_turn_that_runs_out_is_played_once(room):
    room.ann.do("configure", rules={"landlord": "random"}, settings={"turn_seconds": 3})
    room.deal()
    dealt = room.bo.view

    moved = room.bo.until(lambda view: view["table"]["step"] != dealt["table"]["step"]).view
    assert moved["now"] >= dealt["table"]["round"]["deadline"]
    assert moved["version"] == dealt["version"] + 1
    assert sum(player["count"] for player in moved["table"]["round"]["players"]) == 53


def test_bots_and_an_auto_seat_play_a_round_to_its_end(room):
    room.ann.do("configure", settings={"bot_seconds": 0, "turn_seconds": 0})
    room.cy.do("stand")
    room.ann.do("add_bot")
    room.deal()
    for player in (room.ann, room.bo):
        player.do("auto", on=True)

    number = room.bo.until(lambda view: view["table"]["phase"] == "done", 120).table["round"][
        "number"
    ]
    record = room.bo.guest.http.get(f"/r/{room.code}/rounds/{number}.json").json()
    assert {move["by"] for move in record["moves"]} == {"bot"}


def test_simultaneous_niu_bets_all_count(servers):
    room = Room(servers, "niu")
    room.ann.do("configure", rules={"banker": "rotate"})
    room.players += [Guest(servers[n % 2], f"P{n}").join(room.code) for n in range(7)]
    room.deal()
    bettors = [player for player in room.players if player.can("bet")]
    sent = [player.send("bet", choice=2) for player in bettors]

    answers = [player.answer(command) for player, command in zip(bettors, sent, strict=True)]
    assert [answer["type"] for answer in answers] == ["view"] * 9
    table = room.ann.until(lambda view: view["table"]["phase"] == "showing").table
    assert [player["bet"] for player in table["round"]["players"]].count(2) == 9


def test_of_two_commands_that_race_for_one_step_only_one_wins(room):
    other_tab = room.ann.guest.connect(room.code, via=room.there)
    for number in range(1, 6):
        tabs = agree([room.ann, other_tab])
        sent = [tab.send("deal") for tab in tabs]
        answers = [tab.answer(command) for tab, command in zip(tabs, sent, strict=True)]
        assert sorted(answer.get("code", "won") for answer in answers) == ["stale", "won"]
        agree(tabs)
        assert room.ann.do("void")["table"]["round"]["number"] == number
