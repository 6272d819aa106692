"""The limits on pages, behind a proxy, so that each test can have an address of its own."""

import socket

import pytest

from rooms import limits
from tests.support.client import Guest
from tests.support.server import PATIENCE_SECONDS, Server

pytestmark = pytest.mark.slow  # It starts many processes.

# A slow machine must not earn tries back while the test spends them.
NO_REFILL = """
from rooms import limits
limits.wrong_codes = limits.AddressLimiter(limits.WRONG_CODES._replace(per_second=0))
limits.new_rooms = limits.AddressLimiter(limits.NEW_ROOMS._replace(per_second=0))
"""


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    env = {"PAIZHUO_RATE_LIMITS": "on", "PAIZHUO_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("limited"), env, prelude=NO_REFILL) as running:
        yield running


def guest_at(server, address):
    guest = Guest(server)
    guest.http.headers["X-Forwarded-For"] = address
    return guest


def test_new_rooms_are_limited_for_each_address(limited):
    guest = guest_at(limited, "203.0.113.1")
    for _ in range(limits.NEW_ROOMS.burst):
        guest.open_room()
    refused = guest.post("/rooms/", data={"game": "niu", "name": "Ann"})
    assert (refused.status_code, "Too many rooms" in refused.text) == (429, True)
    assert guest_at(limited, "203.0.113.2").open_room()


def test_guessing_codes_shuts_an_address_out_of_all_rooms_but_its_own(limited):
    member, guesser = guest_at(limited, "203.0.113.3"), guest_at(limited, "203.0.113.3")
    code = member.open_room()
    paths = ["/join/?code={}", "/r/{}/", "/r/{}/qr.svg", "/r/{}/export.json"]
    for count in range(limits.WRONG_CODES.burst):
        assert guesser.http.get(paths[count % len(paths)].format("ZZZ222")).status_code == 404
    for path in paths:
        assert guesser.http.get(path.format(code)).status_code == 429
    assert member.http.get(f"/r/{code}/").status_code == 200
    assert guest_at(limited, "203.0.113.4").http.get(f"/r/{code}/").status_code == 200


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_a_body_may_hold_16_kb(server, framed):
    guest = Guest(server)
    assert guest.post("/rooms/", content=framed(b"x" * 16384)).status_code == 400
    assert guest.post("/rooms/", content=framed(b"x" * 16385)).status_code == 413


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as line:
        line.sendall(
            b"POST /rooms/ HTTP/1.1\r\nHost: party.test\r\nContent-Length: 999999999\r\n\r\n"
        )
        assert line.recv(100).startswith(b"HTTP/1.1 413")
