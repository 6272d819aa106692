"""A connection is sent the parts to which it subscribes, over a socket or by polling."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.changes import next_view
from tests.support.client import Guest, make_move
from tests.support.many_tables import dial, seat_party


@pytest.fixture
def party(server):
    """Two tables, of which the second is in play."""
    code, tables = seat_party([server], 6)
    for socket in tables[2]:
        socket.do("ready")
    return code, tables


def roster_of(guest, code):
    room = guest.http.get(f"/r/{code}/room.json").json()
    for key in ("version", "online", "cursor"):
        del room[key]
    for line in room["tables"]:
        if line["phase"] not in ("lobby", "done"):
            line["step"] = line["step"].rpartition(".")[0] + ".1"
    return room


def test_the_roster_follows_the_room_and_not_its_moves_until_it_is_given_up(party):
    code, tables = party
    host = tables[1][0]
    phone = dial(tables[1][1].guest, code, "views=changes").until(lambda view: True)
    assert "roster" not in phone.view
    assert phone.do("subscribe", parts=["roster"])["roster"] == roster_of(host.guest, code)

    version = phone.view["version"]
    make_move(tables[2])
    assert phone.catch_up().view["version"] == version
    tables[2][0].do("rename", name="Zoë")
    assert phone.catch_up().view["roster"] == roster_of(host.guest, code)
    assert len(next(frame for frame in phone.frames if "Zoë" in frame)) < 150

    host.do("void", table=2, step=phone.view["roster"]["tables"][1]["step"])

    assert "roster" not in phone.do("subscribe", parts=[])
    version = phone.view["version"]
    tables[2][0].do("rename", name="Zed")
    assert phone.catch_up().view["version"] == version
    assert phone.ask("subscribe", parts=["hands"])["code"] == "bad_message"


def test_a_screen_that_subscribes_to_the_tables_sees_and_hears_them_all(party):
    code, tables = party
    host, talker = tables[1][0], tables[2][0]
    screen = dial(host.guest, code, "as=spectator&views=changes&parts=tables").until(bool)
    moved = make_move(tables[2])
    screen.until(lambda view: view["version"] == moved["version"])
    assert screen.view["tables"] == [host.catch_up().table, moved["table"]]

    talker.do("say", text="好牌")
    chat = screen.expect(lambda message: message["type"] == "chat")
    assert (chat["table"], chat["text"]) == (2, "好牌")
    assert "chat" not in [message["type"] for message in host.catch_up().messages]

    host.do("add_table", game="niu")
    assert [table["number"] for table in screen.catch_up().view["tables"]] == [1, 2, 3]


def test_a_poll_is_sent_the_same_changes_and_a_whole_view_if_it_has_missed_one(server, party):
    code, tables = party
    guest, query = Guest(server), {"views": "changes", "parts": "roster,tables"}
    socket = dial(guest, code, "views=changes&parts=roster,tables").until(bool)
    first = guest.poll(code, **query).json()
    position = {"after": first["version"], "cursor": first["cursor"]}

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(guest.poll, code, **query, **position)
        moved = make_move(tables[2])
        change = waiting.result(15).json()
    socket.until(lambda view: view["version"] == moved["version"])
    assert change["tables"] == socket.messages[-1]["tables"]
    assert change.keys() == {"type", "version", "now", "tables", "events", "cursor"}

    again = guest.poll(code, **query, **position).json()  # as if that answer had been lost
    assert again["type"] == "view"
    assert next_view(first, change)["tables"] == again["tables"] == socket.view["tables"]

    tables[2][0].do("emote", emote="wow")
    later = guest.poll(code, **query, after=again["version"], cursor=again["cursor"]).json()
    assert [(event["table"], event["emote"]) for event in later["events"]] == [(2, "wow")]
    assert guest.command(code, "subscribe", parts=[])["code"] == "not_allowed"


def test_a_table_lists_those_who_are_shown_it_and_those_who_were_dealt_in(party):
    _, tables = party
    host, leaver = tables[1][0], tables[2][0]
    leaver.do("stand")
    for socket in (host, tables[2][1]):
        assert leaver.member in [member["id"] for member in socket.catch_up().table["members"]]
    assert host.member not in [member["id"] for member in tables[2][1].table["members"]]
