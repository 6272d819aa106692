"""`paizhuo serve --open`, and the powers of the page that it opens."""

import socket
import subprocess
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.client import Guest, seat_table
from tests.support.desktop import Desktop, Operator
from tests.support.operator import ROOT, complaint, paizhuo
from tests.support.server import Server

POWERS = [
    *(("GET", path) for path in ("status", "rooms", "qr?url=x")),
    *(("POST", path) for path in ("enter", "backup", "stop", "rooms/{code}/reopen")),
]


@pytest.fixture
def desktop(tmp_path):
    return Desktop(tmp_path)


def test_only_the_opened_browser_has_the_powers(start_server, desktop, tmp_path):
    server = start_server(args=["--open"], env=desktop.env)
    code, (ann,) = seat_table(server, names=["Ann"])
    operator = Operator(desktop.link())

    # Ann comes from loopback, hosts a room, and has read the used link in the browser's history.
    used = {"X-Operator-Secret": urlsplit(desktop.link()).fragment}
    for method, path in POWERS:
        for headers in {}, used:
            url = f"/operator/{path.format(code=code)}"
            assert ann.guest.http.request(method, url, headers=headers).status_code == 403
    assert code not in ann.guest.http.get("/operator/").text

    assert [room["code"] for room in operator.get("rooms")["rooms"]] == [code]
    new_phone = Guest(server)
    assert new_phone.post(operator.post(f"rooms/{code}/reopen").json()["path"]).status_code == 302
    assert new_phone.connect(code).member == ann.member

    (tmp_path / "saved").write_bytes(operator.post("backup").content)
    restored = paizhuo("restore", tmp_path / "saved", "--data", tmp_path / "other")
    assert "Rooms restored: 1." in restored.stdout

    second = paizhuo("serve", "--open", "--host", "127.0.0.1", "--data", server.data, **desktop.env)
    assert "running already" in second.stdout
    assert second.returncode == 0
    again = Operator(desktop.link(1))
    assert again.url == server.url

    again.post("stop")
    assert ann.close_code() is not None
    assert server.process.wait(30) == 0


@pytest.mark.slow
def test_a_taken_port_is_an_obstacle_only_without_the_flag(desktop, tmp_path):
    server = Server(tmp_path, args=["--open"], env=desktop.env)
    with socket.create_server(("127.0.0.1", server.port)):
        plain = ("serve", "--host", "127.0.0.1", "--port", server.port, "--data", server.data)
        assert "already in use" in complaint(*plain, **desktop.env)
        assert desktop.links == []
        try:
            server.launch()
            assert urlsplit(desktop.link()).port != server.port
            assert Operator(desktop.link()).get("status")["folder"] == str(server.data)
        finally:
            server.stop()


def test_behind_a_tunnel_the_page_stays_here_and_sees_the_first_guest(start_server, desktop):
    public = "https://cards.example.com"
    proxy = {"PAIZHUO_PUBLIC_URL": public, "PAIZHUO_TRUSTED_PROXIES": "127.0.0.1"}
    server = start_server(args=["--open"], env=desktop.env | proxy)
    operator = Operator(desktop.link())
    assert operator.url == server.url
    assert operator.http.get("").status_code == 200
    assert operator.get("status")["origins"] == [public]
    assert not operator.get("status")["reached"]

    tunnelled = {"Host": "cards.example.com", "X-Forwarded-For": "203.0.113.7"}
    httpx.get(server.url, headers=tunnelled, trust_env=False).raise_for_status()
    assert operator.get("status")["reached"]


@pytest.mark.parametrize(
    ("variables", "opens"),
    [(["DISPLAY=:0"], True), (["DISPLAY=:0", "SSH_CONNECTION=1"], False)],
)
def test_make_run_opens_the_page_at_a_desktop(variables, opens):
    make = ["make", "--dry-run", "run", "SSH_CONNECTION=", *variables]
    assert ("--open" in subprocess.check_output(make, cwd=ROOT, text=True)) == opens
