"""`serve --share` and the laptop's button, through a stand-in for cloudflared."""

import hmac
import re
from types import SimpleNamespace

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.deployment.playing import SHORTEST_RULES, deal, show_hands
from tests.support import cloudflared
from tests.support.browser import HOST, code_of, scan, wait_until_online
from tests.support.certificates import make_certificate
from tests.support.client import Guest
from tests.support.desktop import Desktop, Operator
from tests.support.operator import complaint, paizhuo
from tests.support.pages import page_data
from tests.support.server import eventually, free_port
from tests.support.tables import button, cards_in

pytestmark = pytest.mark.slow

ON_A_WIFI = f"""
from rooms.addresses import Binding
Binding.origins = lambda self: [f"http://{HOST}:{{self.port}}"]
"""
LAPTOP = {"width": 1280, "height": 720, "is_mobile": False, "has_touch": False}


@pytest.fixture
def edge(tmp_path):
    """`env` gives a server a browser, and a PATH on which only `install` puts a cloudflared."""
    folder, port, desktop = tmp_path / "bin", free_port(), Desktop(tmp_path)
    folder.mkdir()
    return SimpleNamespace(
        port=port,
        url=f"https://127.0.0.1:{port}",
        tls=make_certificate(folder),
        desktop=desktop,
        env={**desktop.env, "PATH": str(folder)},
        install=lambda: cloudflared.install(folder, port),
        process=lambda: psutil.Process(int((folder / "pid").read_text())),
    )


def printed_origin(server, index=0):
    def printed():
        return re.findall(r"(https://\S+\.trycloudflare\.com)/", server.log)[index:]

    return eventually(printed)[0]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def visitor(edge, address):
    transport = httpx.HTTPTransport(local_address=address, verify=edge.tls)
    return httpx.Client(base_url=edge.url, transport=transport, trust_env=False)


def test_without_cloudflared_one_line_says_how_to_install_it(tmp_path):
    line = complaint("serve", "--share", "--data", tmp_path / "data", PATH=str(tmp_path))
    assert re.search("Install it with: .*cloudflared", line)
    assert list(tmp_path.iterdir()) == []


def test_a_visitor_is_only_themselves_and_the_tunnel_ends_with_the_server(start_server, edge):
    edge.install()
    env = {**edge.env, "PAIZHUO_RATE_LIMITS": "on"}
    slow_refill = "from rooms import limits as l; l.wrong_codes._rate = l.Rate(3, 1e-6)"
    server = start_server(args=["--share", "--open"], env=env, prelude=ON_A_WIFI + slow_refill)
    origin, operator = printed_origin(server), Operator(edge.desktop.link())
    assert "Cloudflare carries this link, and can read" in server.log
    host = Guest(server, "Ann")
    room = f"/r/{host.open_room()}/"
    assert origin in paizhuo("host", room, "--data", server.data).stdout

    at_home = host.http.get(room)
    links = [each["url"] for each in page_data(at_home)["invitations"]]
    assert links == [f"http://{HOST}:{server.port}{room}", origin + room]
    assert not any(cookie.secure for cookie in at_home.cookies.jar)

    with visitor(edge, "127.0.0.2") as bo, visitor(edge, "127.0.0.3") as cy:
        page = bo.get(room, headers={"X-Forwarded-Host": "other.test"})
        assert [each["url"] for each in page_data(page)["invitations"]] == [origin + room]
        assert {cookie.secure for cookie in page.cookies.jar} == {True}

        # A proof that was made for a stranger's link moves no seat, and a right one works once.
        code, key = room.split("/")[2], page_data(page)["moving_key"]
        sit = {"type": "sit", "id": "1", "name": "Bo"}
        token = {"X-CSRFToken": bo.cookies["csrftoken"], "Origin": origin}
        seat = bo.post(f"{room}command", json=sit, headers=token).json()["you"]["member"]
        for target, gets in ("https://other.trycloudflare.com", None), (origin, seat):
            proof = hmac.new(key.encode(), target.encode(), "sha256").hexdigest()
            cy.get(f"{room}follow/{proof}/")
            assert cy.get(f"{room}view").json()["you"]["member"] == gets
        late = Guest(server)
        late.http.get(f"{room}follow/{proof}/")
        assert late.poll(code).json()["you"]["member"] is None

        right_pass = {"X-Operator-Secret": operator.http.headers["X-Operator-Secret"]}
        assert bo.get("/operator/status", headers=right_pass).status_code == 404

        claims = [
            dict.fromkeys(("X-Forwarded-For", "CF-Connecting-IP"), f"127.0.0.{n}")
            for n in (1, 3, 4, 5)
        ]
        answers = [bo.get("/r/ZZZ222/", headers=claim).status_code for claim in claims]
        assert answers == [404, 404, 404, 429]
        assert cy.get(room).status_code == Guest(server).http.get(room).status_code == 200

    stopped = edge.process()
    operator.post("unshare")
    eventually(lambda: has_ended(stopped))
    assert len(host.http.get(f"{room}invitations.json").json()["invitations"]) == 1

    for _ in range(2):  # a double click
        operator.post("share")
    printed_origin(server, 1)
    last = edge.process()
    server.kill()
    eventually(lambda: has_ended(last))


def test_friends_near_and_far_play_a_round_while_the_tunnel_moves(start_server, edge, phones_at):
    server = start_server(args=["--open"], env=edge.env, prelude=ON_A_WIFI)
    phones = phones_at(f"http://{HOST}:{server.port}", {"*.trycloudflare.com": edge.port})
    ann = phones.open_room("Ann", "niu", SHORTEST_RULES)
    room = f"/r/{code_of(ann)}/"

    laptop = phones.new(**LAPTOP)
    laptop.goto(edge.desktop.link())
    button(laptop, "Get a link for friends elsewhere").click()
    expect(laptop.locator(".sharing code")).to_contain_text("cloudflared")
    edge.install()
    button(laptop, "Try again").click()
    expect(laptop.get_by_text("This link works from anywhere")).to_be_visible()
    assert scan(laptop) == [f"{printed_origin(server)}/"]
    laptop.close()

    button(ann, "Invite friends").tap()
    link = ann.locator(".sheet").get_by_label("Link", exact=True)
    expect(link).to_have_value(phones.origin + room)
    button(ann, "Somewhere else").tap()
    expect(link).to_have_value(printed_origin(server) + room)
    bo = phones.new(ignore_https_errors=True)
    bo.goto(link.input_value())
    bo.locator(".sheet [name=name]").fill("Bo")
    bo.locator(".sheet .primary").tap()
    expect(button(bo, "Set a PIN")).to_be_visible()
    button(ann, "Close").tap()
    deal(ann, bo)
    hand = cards_in(bo.locator("#hand"))

    edge.process().kill()
    moved = printed_origin(server, 1) + room
    assert "has changed" in server.log
    bo.get_by_label("Paste the new link here").fill(f"快来 {moved}！")
    bo.wait_for_url(moved)
    wait_until_online(bo)
    expect(bo.locator("#hand [data-card]")).to_have_count(5)
    assert cards_in(bo.locator("#hand")) == hand
    show_hands(ann, bo)

    last = edge.process()
    server.stop()
    assert (server.process.returncode, has_ended(last)) == (0, True)
    assert "Traceback" not in server.log
