"""The turn clock starts afresh whenever nobody could have used it."""

import time

from tests.support.client import seat_table
from tests.support.server import Server

THREE_SECOND_TURNS = {"rules": {"landlord": "random"}, "settings": {"turn_seconds": 3}}


def sleep_past_the_deadline(view):
    time.sleep((view["table"]["round"]["deadline"] - view["now"]) / 1000 + 0.3)


def assert_same_turn_with_a_fresh_clock(before, after):
    assert after["table"]["step"] == before["table"]["step"]
    assert after["table"]["round"]["deadline"] > before["table"]["round"]["deadline"] + 3000


def test_the_clock_stands_still_while_only_a_screen_is_connected(server):
    code, players = seat_table(server, **THREE_SECOND_TURNS)
    screen = players[0].guest.connect(code, spectator=True)
    for player in players[1:]:
        player.close()
    dealt = players[0].do("deal")
    players[0].close()
    sleep_past_the_deadline(dealt)
    assert screen.catch_up().view["version"] == dealt["version"]

    assert_same_turn_with_a_fresh_clock(dealt, players[1].guest.connect(code).view)


def test_a_reload_while_others_are_connected_gives_no_more_time(server):
    code, (ann, bo, _) = seat_table(server)
    dealt = ann.do("deal")
    bo.close()
    assert bo.guest.connect(code).catch_up().table == dealt["table"]


def test_nobody_times_out_because_the_laptop_slept(tmp_path):
    with Server(tmp_path, prelude="from rooms.live import hub; hub.SLEEP_SECONDS = 3") as server:
        _, (ann, *_others) = seat_table(server, **THREE_SECOND_TURNS)
        dealt = ann.do("deal")
        server.freeze()
        sleep_past_the_deadline(dealt)
        server.thaw()

        assert_same_turn_with_a_fresh_clock(dealt, ann.expect(lambda message: "table" in message))
