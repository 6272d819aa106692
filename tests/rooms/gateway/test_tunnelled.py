import pytest

from rooms.gateway.tunnelled import through_tunnel, turn_away
from rooms.tunnel import tunnel

HOST = "some-words.trycloudflare.com"


@pytest.fixture(autouse=True)
def sharing(monkeypatch):
    monkeypatch.setattr(tunnel, "origin", f"https://{HOST}")


def request(peer, proto="https"):
    headers = {"host": HOST, "cf-connecting-ip": "203.0.113.9", "x-forwarded-proto": proto}
    return {
        "type": "http",
        "path": "/tv",
        "query_string": b"a=b%20c",
        "client": (peer, 5000),
        "server": ("192.168.1.5", 8000),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }


@pytest.mark.parametrize("peer", ["127.0.0.1", "::ffff:127.0.0.1", "192.168.1.5"])
def test_cloudflared_on_this_computer_names_its_visitor(peer):
    assert through_tunnel(request(peer))["client"][0] == "203.0.113.9"


def test_a_phone_on_the_wifi_cannot_pass_for_the_tunnel():
    assert through_tunnel(request("192.168.1.77")) is None


def test_its_headers_count_for_nothing_while_the_table_is_not_shared():
    tunnel.origin = None
    assert through_tunnel(request("127.0.0.1")) is None


async def test_plain_http_through_the_tunnel_leads_to_https():
    sent = []

    async def send(message):
        sent.append(message)

    assert not await turn_away(request("127.0.0.1"), send)
    assert await turn_away(request("127.0.0.1", "http"), send)
    assert sent[0]["headers"] == [(b"location", f"https://{HOST}/tv?a=b%20c".encode())]
