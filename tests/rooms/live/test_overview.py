"""`room.json` and `tables.json`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Guest, make_move
from tests.support.many_tables import seat_party


@pytest.fixture
def party(server):
    """Two tables, the second in play, and a stranger's way to ask for the room."""
    code, tables = seat_party([server], 6)
    dealt = [socket.ask("ready") for socket in tables[2]][-1]
    for socket in tables[2]:
        socket.until(lambda view: view["version"] >= dealt["version"])
    stranger = Guest(server)
    return code, tables, lambda name, **query: stranger.http.get(f"/r/{code}/{name}", params=query)


def test_room_json_waits_through_moves_and_answers_other_news(party):
    code, tables, get = party
    room = get("room.json").json()
    assert [(each["number"], each["phase"]) for each in room["tables"]] == [
        *((1, "lobby"), (2, "playing"))
    ]
    assert room["online"] == sorted(each["id"] for each in room["members"])

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(get, "room.json", after=room["version"])
        make_move(tables[2])
        tables[1][1].do("ready")
        with pytest.raises(TimeoutError):
            waiting.result(0.2)
        assert tables[1][0].guest.poll(code).json()["presence"]["watchers"] == 0
        tables[1][0].do("set_title", title="春节")
        room = waiting.result(15).json()
        assert room["title"] == "春节"

        tables[1][2].close()
        waiting = pool.submit(get, "room.json", after=room["version"], cursor=room["cursor"])
        assert set(room["online"]) - set(waiting.result(15).json()["online"]) == {
            tables[1][2].member
        }


def test_tables_json_holds_what_changed_and_everything_for_an_unknown_version(party):
    _, tables, get = party
    first = get("tables.json").json()
    assert first["tables"] == [tables[number][0].catch_up().table for number in (1, 2)]
    assert first["room"] == get("room.json").json()

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(get, "tables.json", after=first["version"])
        moved = make_move(tables[2])
        news = waiting.result(15).json()
    assert (news["version"], news["room"]) == (moved["version"], None)
    assert news["tables"] == [moved["table"]]
    for unknown in (0, 10**9):
        everything = get("tables.json", after=unknown).json()
        assert (len(everything["tables"]), everything["room"]["version"]) == (2, moved["version"])


@pytest.mark.parametrize("name", ["room.json", "tables.json"])
def test_an_overview_is_refused_as_a_poll_is(party, name):
    code, tables, get = party
    host, removed = tables[1][:2]
    assert get(name, after="soon").status_code == 400
    assert host.guest.http.get(f"/r/ZZZZZZ/{name}").status_code == 404
    version = host.do("remove", member=removed.member)["version"]
    assert removed.guest.http.get(f"/r/{code}/{name}").status_code == 403

    cursor = get(name).json()["cursor"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(get, name, after=version, cursor=cursor)
        with pytest.raises(TimeoutError):
            waiting.result(0.2)
        host.guest.post(f"/r/{code}/delete/")
        assert waiting.result(15).status_code == 404
