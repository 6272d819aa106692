"""A room of several tables, over real sockets and polls, in one process and across two."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Guest
from tests.support.many_tables import dial, play_a_round, seat_party


def test_a_connection_follows_its_member_unless_it_is_held_to_a_table(server):
    code, tables = seat_party([server], 5)
    host, mover = tables[1][0], tables[1][1]
    held = dial(mover.guest, code, "table=1").until(lambda view: True)
    screen = dial(mover.guest, code, "as=spectator&table=mine").catch_up()
    host.do("add_table", game="niu")
    version = mover.guest.poll(code).json()["version"]
    host.do("seat_member", member=mover.member, table=3)

    assert mover.until(lambda view: view["table"]["number"] == 3).you["seat"] == 0
    assert screen.until(lambda view: view["table"]["number"] == 3).member is None
    assert mover.guest.poll(code, after=version).json()["table"]["number"] == 3
    assert (held.catch_up().table["number"], held.you["seat"]) == (1, None)
    assert mover.guest.poll(code, table=2).json()["table"]["number"] == 2


@pytest.mark.parametrize("table", ["3", "0", "-1", "two", "9" * 5000], ids=lambda text: text[:4])
def test_a_table_that_is_not_open_is_refused_by_name(server, table):
    guest = Guest(server)
    code = guest.open_room()
    socket, poll = dial(guest, code, f"table={table}"), guest.poll(code, table=table)
    assert (socket.close_code(), poll.status_code) == (4404, 404)
    assert socket.messages == [poll.json()]
    assert poll.json()["message"] == "That table is not open in this room."


def test_closing_a_table_is_answered_and_ends_the_connections_held_to_it(server):
    guest = Guest(server)
    code = guest.open_room()
    guest.command(code, "add_table", game="niu")
    host, screen = (dial(guest, code, query) for query in ("table=2", "table=2&as=spectator"))
    screen.catch_up()
    assert host.do("close_table", table=2)["table"]["number"] == 1
    assert (host.close_code(), screen.close_code()) == (4404, 4404)


def test_a_table_hears_nothing_of_anothers_round_and_emotes(server):
    code, tables = seat_party([server], 6)
    bystander = tables[1][1].catch_up()
    before = bystander.guest.poll(code).json()
    bystander.frames.clear()
    tables[2][0].do("emote", emote="wow")
    play_a_round(tables[2])
    tables[2][1].guest.command(code, "rename", name="Bo")

    assert bystander.ask("ping", version=bystander.view["version"])["type"] == "pong"
    assert {message["type"] for message in bystander.messages} <= {"pong", "presence"}
    assert any(message["type"] == "emote" for message in tables[2][1].messages)
    assert bystander.guest.poll(code, cursor=before["cursor"]).json()["events"] == []


def test_bots_and_hints_work_at_a_later_table(server):
    _, tables = seat_party([server], 4)
    (player,) = tables[2]
    player.do("ready")
    player.until(lambda view: player.can("play") or player.can("pass"))
    assert player.do("hint")["type"] == "hint"
    player.do("auto", on=True)
    assert player.until(lambda view: view["table"]["phase"] == "done").table["number"] == 2


def test_tables_that_move_at_once_on_two_processes_are_all_answered(cluster):
    code, tables = seat_party(cluster.servers, 18)
    with ThreadPoolExecutor(len(tables)) as pool:
        ended = list(pool.map(play_a_round, tables.values()))

    scores = {member["id"]: member["score"] for table in ended for member in table["members"]}
    rounds = tables[1][0].guest.http.get(f"/r/{code}/export.json").json()["rounds"]
    assert len(rounds) == len(tables) == 6
    assert scores == {each["member"]: each["points"] for one in rounds for each in one["players"]}
