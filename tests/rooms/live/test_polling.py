import json
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.client import Guest, seat_table, simple_move
from tests.support.server import Server, eventually

SHORT_WAITS = "from rooms.live import poller; poller.WAIT_SECONDS = poller.LEASE_SECONDS = 0.3"


@pytest.fixture
def background():
    with ThreadPoolExecutor() as pool:
        yield pool


def test_a_round_is_played_without_any_socket(server):
    guests = [Guest(server, name) for name in ("Ann", "Bo", "Cy")]
    code = guests[0].open_room("doudizhu")
    for guest in guests[1:]:
        view = guest.command(code, "sit", name=guest.name)
    view = guests[0].command(code, "deal", step=view["table"]["step"])

    while view["table"]["phase"] != "done":
        guest = guests[view["table"]["round"]["waiting_for"][0]]
        seen = guest.poll(code, after=view["version"] - 1).json()
        kind, fields = simple_move(seen)
        view = guest.command(code, kind, step=seen["table"]["step"], **fields)
        assert "ack" in view
    assert guest.command(code, kind, step=seen["table"]["step"], **fields)["code"] == "stale"


def test_a_waiting_poll_is_woken_by_a_change_an_arrival_and_an_emote(server, background):
    code, (ann, bo) = seat_table(server, names=["Ann", "Bo"])
    bo.close()
    ann.until_online([ann.member])
    view = bo.guest.poll(code).json()
    assert view["presence"] == {"online": [ann.member, bo.member], "watchers": 0}

    def after(event):
        waiting = background.submit(
            bo.guest.poll, code, after=view["version"], cursor=view["cursor"]
        )
        with pytest.raises(TimeoutError):
            waiting.result(0.2)
        event()
        return waiting.result(15).json()

    view = after(lambda: ann.do("rename", name="Annie"))
    assert view["table"]["members"][0]["name"] == "Annie"
    view = after(lambda: ann.do("emote", emote="heart"))
    assert [(each["member"], each["emote"]) for each in view["events"]] == [(ann.member, "heart")]
    screens = []
    view = after(lambda: screens.append(ann.guest.connect(code, spectator=True)))
    assert (view["presence"]["watchers"], view["events"]) == (1, [])


def test_an_emote_between_two_polls_reaches_a_client_that_sends_no_cursor(server):
    code, (ann, bo) = seat_table(server, names=["Ann", "Bo"])
    version = bo.guest.poll(code).json()["version"]
    ann.do("emote", emote="wow")
    assert len(bo.guest.poll(code, after=version).json()["events"]) == 1
    assert bo.guest.poll(code).json()["events"] == []


def test_a_poll_ends_with_a_view_when_nothing_happens_and_its_presence_lapses(tmp_path):
    with Server(tmp_path, prelude=SHORT_WAITS) as server:
        code, (ann, bo) = seat_table(server, names=["Ann", "Bo"])
        bo.close()
        ann.until_online([ann.member])

        assert bo.guest.poll(code, after=bo.view["version"]).json()["table"] == bo.table
        ann.until_online([ann.member, bo.member])
        ann.until_online([ann.member])


def test_waiting_polls_hold_no_threads(server):
    code, (ann,) = seat_table(server, names=["Ann"])
    threads = psutil.Process(server.process.pid).num_threads()
    request = f"GET /r/{code}/view?after={ann.view['version']} HTTP/1.1\r\nHost: x\r\n\r\n"
    lines = [socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(60)]
    for line in lines:
        line.sendall(request.encode())
    eventually(lambda: ann.guest.poll(code).json()["presence"]["watchers"])

    assert psutil.Process(server.process.pid).num_threads() < threads + 10
    ann.do("rename", name="Annie")
    for line in lines:
        with line:
            assert line.recv(12) == b"HTTP/1.1 200"


def test_a_spectators_poll_is_not_its_owner_being_present(server):
    code, (ann, bo) = seat_table(server, "niu", names=["Ann", "Bo"])
    ann.do("deal")
    bo.close()
    ann.until_online([ann.member])

    view = bo.guest.poll(code, **{"as": "spectator"}).json()
    assert (view["you"]["hand"], view["presence"]) == ([], {"online": [ann.member], "watchers": 1})
    command = {"type": "stand", "id": "x"}
    answer = bo.guest.post(f"/r/{code}/command?as=spectator", json=command)
    assert answer.json()["code"] == "not_allowed"


def test_a_command_needs_the_csrf_token_and_our_own_origin(server):
    code, (ann,) = seat_table(server, names=["Ann"])
    token, command = ann.guest.cookies["csrftoken"], {"type": "stand", "id": "x"}
    for headers in (
        {},
        {"X-CSRFToken": "x" * 32},
        {"X-CSRFToken": token, "Origin": "http://a.example"},
    ):
        response = ann.guest.http.post(f"/r/{code}/command", json=command, headers=headers)
        assert response.status_code == 403
    assert ann.catch_up().you["seat"] == 0

    headers = {"X-CSRFToken": token, "Origin": server.url}
    assert ann.guest.http.post(f"/r/{code}/command", json=command, headers=headers).json()["ack"]


def test_bad_requests_get_their_status(server):
    code, (ann,) = seat_table(server, names=["Ann"])
    guest, route = ann.guest, f"/r/{code}/command"
    ping = json.dumps({"type": "ping", "id": "x"})

    assert guest.poll("ZZZZZZ").status_code == 404
    assert guest.post("/r/ZZZZZZ/command", content=ping).status_code == 404
    assert guest.poll(code, after="soon").status_code == 400
    assert guest.poll(code, after="²").status_code == 400
    assert guest.poll(code, cursor="nonsense").status_code == 200
    assert guest.http.get(route).status_code == 405
    assert guest.post(route, content=ping.ljust(16 * 1024)).json()["type"] == "pong"
    assert guest.post(route, content=ping.ljust(16 * 1024 + 1)).status_code == 413
    malformed = guest.post(route, content=b"\xff{")
    assert (malformed.status_code, malformed.json()["code"]) == (200, "bad_message")
