"""A client that does not read, under each server that the application runs on."""

import socket
import subprocess
import sys

import pytest

from rooms import limits
from tests.support.client import play_out, seat_table
from tests.support.server import ROOT, Server, eventually

pytestmark = pytest.mark.slow  # It starts many processes.

VERSIONS = 400
COMMANDS = {
    "daphne": ["-m", "daphne", "-v", "0", "-p", "{port}", "config.asgi:application"],
    "uvicorn": ["-m", "uvicorn", "--port", "{port}", "config.asgi:application"],
}


@pytest.fixture(scope="module", params=COMMANDS)
def plain_server(request, tmp_path_factory):
    """Not through `serve`, so nothing that it sets up can be relied on."""
    server = Server(tmp_path_factory.mktemp(request.param), command=COMMANDS[request.param])
    migrate = [sys.executable, "manage.py", "migrate", "-v", "0"]
    subprocess.run(migrate, cwd=ROOT, env=server.environment, check=True)
    with server:
        yield server


def stop_reading(server, guest, code):
    """A spectator that leaves what arrives in its small buffers until the test reads."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
    line.connect(("127.0.0.1", server.port))
    return guest.connect(code, spectator=True, sock=line, max_queue=1, compression=None)


def large_room(server):
    code, (ann,) = seat_table(server, "niu", names=["Ann"], rules={"decks": 2})
    while ann.can("add_bot"):
        ann.do("add_bot")
    return code, ann


def test_a_round_is_played(plain_server):
    _, players = seat_table(plain_server, "niu")
    players[0].do("deal")
    play_out(players)
    assert players[2].guest.poll(players[2].table["code"]).json()["table"]["phase"] == "done"


def test_a_client_that_falls_behind_is_spared_old_views_and_gets_the_latest(server):
    code, ann = large_room(server)
    slow = stop_reading(server, ann.guest, code)
    sent = [ann.send("rename", name=f"Ann {number}") for number in range(VERSIONS)]
    latest = ann.answer(sent[-1])["version"]

    slow.until(lambda view: view["version"] == latest)
    assert len(slow.frames) < VERSIONS * 0.75


def test_a_client_that_asks_and_never_reads_is_closed_with_4408(plain_server):
    code, ann = large_room(plain_server)
    deaf = stop_reading(plain_server, ann.guest, code)

    def is_thrown_out():
        for _ in range(limits.UNREAD_ANSWERS):
            deaf.send("ping", version=0)
        return f"Room {code}: closed a socket: TOO_SLOW" in plain_server.log

    eventually(is_thrown_out)
    assert deaf.close_code() == 4408
    assert ann.ask("ping")["type"] == "pong"


def test_a_client_that_stays_behind_is_closed_with_4408(start_server):
    server = start_server(prelude="from rooms import limits; limits.UNREAD_SECONDS = 0.5")
    code, ann = large_room(server)
    deaf = stop_reading(server, ann.guest, code)

    def is_thrown_out():
        ann.answer([ann.send("rename", name=f"Ann {number}") for number in range(20)][-1])
        return "TOO_SLOW" in server.log

    eventually(is_thrown_out)
    assert deaf.close_code() == 4408
