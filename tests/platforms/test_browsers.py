"""A round of each game by clicking, in Firefox and in WebKit. The other players are sockets."""

import json
from contextlib import ExitStack

import pytest

from tests.platforms.browsers import Firefox, WebKit
from tests.platforms.page import NOTING_ERRORS, Page
from tests.support.client import Guest, agree, seat_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

PICKED = ".hand-card[aria-pressed=true]"
# Sent as the page's owner, so that the clock makes no move on a slow machine.
LONG_TURNS = """void fetch(`${location.pathname}command`, {
  method: "POST",
  headers: {"X-CSRFToken": "%s"},
  body: JSON.stringify({type: "configure", id: "t", settings: {turn_seconds: 300}}),
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), prelude=NOTING_ERRORS) as running:
        yield running


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def browser(request, tmp_path_factory):
    with ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp("browser"))


@pytest.fixture
def page(browser, server):
    page = Page(browser, server)
    yield page
    assert page.take_errors() == []


def press_and_see_it_move(page, key, watcher):
    step = watcher.catch_up().table["step"]
    page.press(key)
    page.wait_until(lambda: watcher.catch_up().table["step"] != step, f"{key} to reach the server")


def expect_result(page, watcher, seat):
    """On the player's page and then on the TV's."""
    players = watcher.catch_up().table["round"]["players"]
    written = [f"{player['points']:+}".replace("-", "−") for player in players]
    page.wait_until(lambda: written[seat] in "".join(page.texts(".verdict h2")), "the result")
    page.open(f"/r/{watcher.table['code']}/tv/")
    assert sorted(page.wait_for(".result-points", len(players))) == sorted(written)


def test_a_host_opens_a_room_and_plays_doudizhu(page, server):
    page.open("/")
    assert not page.browser.evaluate("isSecureContext")
    page.click("input[name=game][value=doudizhu] + *")
    page.fill("#open-room [name=name]", "ann")
    csrf_token = page.browser.evaluate("document.querySelector('[name=csrfmiddlewaretoken]').value")
    page.click("#open-room .primary")
    page.wait_for("html[data-connection=online]")
    code = page.browser.evaluate("location.pathname").split("/")[2]
    page.browser.evaluate(LONG_TURNS % csrf_token)
    peasants = [Guest(server, name).join(code) for name in ("Bo", "小林")]
    watcher = peasants[0].until(lambda view: view["table"]["settings"]["turn_seconds"] == 300)

    press_and_see_it_move(page, "deal", watcher)
    page.wait_for(".hand-card", 17)
    while (table := agree(peasants)[0].table)["phase"] != "done":
        (seat,) = table["round"]["waiting_for"]
        if seat and table["phase"] == "bidding":
            peasants[seat - 1].do("bid", choice=0)
        elif seat:
            peasants[seat - 1].do("pass")
        elif table["phase"] == "bidding":
            press_and_see_it_move(page, "bid-3", watcher)
        else:
            page.wait_for(".hand-card", table["round"]["players"][0]["count"])
            page.press("hint")
            page.wait_until(lambda: page.texts(PICKED), "the hint to pick cards")
            press_and_see_it_move(page, "play", watcher)

    moves = watcher.guest.http.get(f"/r/{code}/rounds/1.json").json()["moves"]
    assert [move for move in moves if "by" in move] == []  # none was left to the clock
    expect_result(page, watcher, seat=0)


def test_a_guest_joins_and_plays_niu(page, server):
    code, others = seat_table(server, "niu", ["Ann", "小林"], settings={"turn_seconds": 300})
    page.open(f"/r/{code}/")
    page.fill(".sheet [name=name]", "bo")
    page.click(".sheet .primary")
    page.wait_for(".sheet", 0)
    for other in others:
        other.do("ready")

    press_and_see_it_move(page, "ready", others[0])
    page.press("turn")
    page.wait_for("#hand [data-card]", 5)
    for other in others:
        other.do("show")
    press_and_see_it_move(page, "show", others[0])

    assert others[0].table["round"]["players"][2]["name"] == "bo"
    expect_result(page, others[0], seat=2)


def test_each_kind_of_error_on_a_page_is_noticed(page):
    def add_script(**fields):
        script = f'Object.assign(document.createElement("script"), {json.dumps(fields)})'
        page.browser.evaluate(f"document.body.append({script})")
        return page.wait_until(page.take_errors, "an error")[0]

    page.open("/")
    assert "SyntaxError" in add_script(src="/static/js/pages/tv/main.js")  # it is a module
    assert "Not loaded" in add_script(src="/static/js/missing.js")
    assert "CSP" in add_script(textContent="1")
