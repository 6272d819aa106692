from ipaddress import ip_network

import pytest

from rooms.gateway.proxies import as_seen_from_outside


@pytest.fixture(autouse=True)
def behind_a_proxy(settings):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]
    settings.PUBLIC_URL = "https://cards.example.com"
    settings.SECURE_COOKIES = True


def seen(peer, kind="http", **headers):
    encoded = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": kind, "scheme": "http", "client": (peer, 5000), "headers": encoded}
    return as_seen_from_outside(scope)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("::ffff:127.0.0.1", "2001:db8::9", "2001:db8::9"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9, 10.0.0.4", "203.0.113.9"),
        ("127.0.0.1", "203.0.113.9, nonsense", "127.0.0.1"),
        ("198.51.100.1", "203.0.113.9", "198.51.100.1"),
    ],
)
def test_the_client_is_the_last_stranger_that_a_trusted_proxy_names(peer, forwarded, client):
    assert seen(peer, x_forwarded_for=forwarded)["client"][0] == client


def test_only_a_trusted_proxy_sets_the_scheme_and_the_host():
    headers = {"host": "inner:8000", "x_forwarded_host": "outer", "x_forwarded_proto": "https"}
    trusted, stranger = seen("127.0.0.1", "websocket", **headers), seen("198.51.100.1", **headers)
    assert (trusted["scheme"], dict(trusted["headers"])[b"host"]) == ("wss", b"outer")
    assert (stranger["scheme"], dict(stranger["headers"])[b"host"]) == ("http", b"inner:8000")


def test_the_public_host_is_https_unless_the_proxy_says_otherwise():
    assert seen("172.17.0.1", host="cards.example.com")["scheme"] == "https"
    assert seen("172.17.0.1", host="cards.example.com:8000")["scheme"] == "http"
    assert seen("127.0.0.1", host="cards.example.com", x_forwarded_proto="http")["scheme"] == "http"


def test_an_unlisted_proxy_can_name_the_public_host_and_nothing_else():
    headers = {"host": "inner:8000", "x_forwarded_for": "203.0.113.9"}
    public = seen("172.17.0.1", x_forwarded_host="cards.example.com", **headers)
    assert (public["scheme"], public["client"][0]) == ("https", "172.17.0.1")
    other = seen("172.17.0.1", x_forwarded_host="other.example.com", **headers)
    assert dict(other["headers"])[b"host"] == b"inner:8000"
