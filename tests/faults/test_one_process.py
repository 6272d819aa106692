"""A party's laptop: the server is killed, and SQLite is locked, full or damaged."""

import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.support.client import agree, make_move, play_out, seat_table, simple_move
from tests.support.server import Server

pytestmark = pytest.mark.slow

RULES_THAT_RAISE = """
from game.catalog import GAMES
def fail(self, state, move):
    raise KeyError(self.dealt(state, move.seat))
type(GAMES["niu"]).apply = fail
"""


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("laptop"), prelude=RULES_THAT_RAISE) as running:
        yield running


@pytest.fixture
def database(laptop):
    (file,) = laptop.data.glob("*.sqlite3")
    with closing(sqlite3.connect(file, isolation_level=None, timeout=30)) as connection:
        yield connection


def dealt_table(server):
    code, players = seat_table(server, rules={"landlord": "random"})
    players[0].do("deal")
    return code, agree(players)


def assert_a_move_is_unavailable_and_unseen(players):
    before = players[0].view
    (mover,) = (player for player in players if simple_move(player.view))
    kind, fields = simple_move(mover.view)
    assert mover.ask(kind, **fields)["code"] == "unavailable"
    assert [player.catch_up().table for player in players] == [before["table"]] * 3


def test_kill_9_straight_after_an_answered_move_loses_nothing(laptop):
    code, players = dealt_table(laptop)
    hands = [player.you["hand"] for player in players]
    answer = make_move(players)
    laptop.restart()

    hands[answer["you"]["seat"]] = answer["you"]["hand"]
    players = [player.guest.connect(code) for player in players]
    assert [player.you["hand"] for player in players] == hands
    assert players[0].table["step"] == answer["table"]["step"]
    assert players[0].table["round"]["deadline"] > answer["table"]["round"]["deadline"]
    play_out(players)


def test_with_the_database_locked_nothing_is_shown_and_then_play_resumes(laptop, database):
    code, players = dealt_table(laptop)
    database.execute("BEGIN IMMEDIATE")
    assert_a_move_is_unavailable_and_unseen(players)
    assert players[0].guest.connect(code).you == players[0].you
    database.execute("ROLLBACK")

    play_out(players)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_with_the_disk_full_nothing_is_shown_and_then_play_resumes(laptop, database):
    _, players = dealt_table(laptop)
    process = psutil.Process(laptop.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
    try:
        assert_a_move_is_unavailable_and_unseen(players)
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, limits)

    play_out(players)


def test_a_room_that_cannot_be_read_fails_alone_and_is_not_overwritten(laptop, database):
    code, players = dealt_table(laptop)
    _, neighbours = dealt_table(laptop)
    damage = (
        "UPDATE paizhuo_room SET version = version + 1, snapshot_version = version + 1,"
        " snapshot = ? WHERE code = ?"
    )
    database.execute(damage, [b'{"format": 99}', code])

    players[0].send("lock", on=True)
    assert [player.close_code() for player in players] == [4503] * 3
    assert players[0].guest.dial(code).close_code() == 4503
    assert players[0].guest.command(code, "lock", on=True)["code"] == "unavailable"
    make_move(neighbours)
    stored = database.execute("SELECT snapshot FROM paizhuo_room WHERE code = ?", [code])
    assert stored.fetchone() == (b'{"format": 99}',)
    assert f"Room {code}: its snapshot cannot be read, and is left as it is." in laptop.log
    assert "its format is 99" in laptop.log


def test_rules_that_raise_fail_that_command_alone_and_log_no_card(laptop):
    code, (ann, bo) = seat_table(laptop, "niu", names=["Ann", "Bo"])
    dealt = ann.do("deal")
    assert ann.ask("show")["code"] == "unavailable"

    assert bo.catch_up().view["version"] == dealt["version"]
    assert f"Room {code}: GameMove failed.\nTraceback" in laptop.log
    assert not any(repr(card) in laptop.log for card in ann.you["hand"])
    ann.do("void")


def test_a_room_that_is_changed_or_deleted_behind_the_servers_back_is_noticed(laptop, database):
    put_back, (ann,) = seat_table(laptop, names=["Ann"])
    pruned, (bo,) = seat_table(laptop, names=["Bo"])
    row = "SELECT version, snapshot, code FROM paizhuo_room WHERE code = ?"
    earlier = database.execute(row, [put_back]).fetchone()
    ann.do("rename", name="Annie")
    database.execute("UPDATE paizhuo_room SET version = ?, snapshot = ? WHERE code = ?", earlier)
    for table, column in (("paizhuo_membership", "room_id"), ("paizhuo_room", "code")):
        database.execute(f"DELETE FROM {table} WHERE {column} = ?", [pruned])

    assert (ann.close_code(), bo.close_code()) == (4503, 4404)
    assert ann.guest.connect(put_back).table["members"][0]["name"] == "Ann"
