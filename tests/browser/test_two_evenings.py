"""The same room a week later, at another address, where no browser is known any more."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_whole_party import overview, play_on, second_socket
from tests.support.browser import code_of, send, wait_until_online
from tests.support.client import Guest
from tests.support.panels import sheet, tap

pytestmark = pytest.mark.slow

A_WEEK_AGO = """
import time
now, now_ns = time.time, time.time_ns
time.time, time.time_ns = lambda: now() - 604800, lambda: now_ns() - 604800 * 10**9
"""


def come_back(phones, server, code, name):
    page = phones.new()
    page.goto(f"http://127.0.0.1:{server.port}/r/{code}/")
    tap(page, name)
    sheet(page).get_by_label("Your PIN").fill("2468")
    tap(page, "Come back")
    expect(page.locator(".sheet")).to_have_count(0)
    wait_until_online(page)
    return page


def test_the_second_evening_has_only_those_who_came_and_all_time_has_each_of_them_once(
    start_server, phones_for
):
    server = start_server(prelude=A_WEEK_AGO)
    phones = phones_for(server)
    ann = phones.open_room("Ann", "niu")
    code = code_of(ann)
    bo = phones.join(code, "Bo")
    absentees = [Guest(server, name).join(code) for name in ("Cy", "Di")]
    sockets = [second_socket(server, ann), second_socket(server, bo), *absentees]
    tap(ann, "Deal")
    play_on(sockets, lambda: sockets[0].table["phase"] == "done")
    first = {one["name"]: one["score"] for one in overview(sockets[0].guest, code)["members"]}
    for page in (ann, bo):
        send(page, "set_pin", pin="2468")
    tap(bo, "Menu", "Leave the room", "Leave")
    expect(ann.locator(".chair .name")).to_have_count(3)
    tap(ann, "Deal")
    expect(ann.locator("#bar")).to_contain_text("Round 2")
    phones.close()
    server.stop()

    server = start_server()
    phones = phones_for(server)
    ann = come_back(phones, server, code, "Ann")
    tap(ann, "New evening")
    expect(ann.locator(".chair .name")).to_have_text(["Ann"])
    expect(ann.locator("#prompt")).to_have_text("Waiting for more players")
    bo = come_back(phones, server, code, "Bo")
    tap(bo, "Sit down")
    tap(bo, "I'm ready")
    expect(bo.locator("#prompt")).to_contain_text("Dealing soon. Waiting for Ann")
    tap(ann, "Deal")
    sockets = [second_socket(server, page) for page in (ann, bo)]
    play_on(sockets, lambda: sockets[0].table["phase"] == "done")
    tap(ann, "Host's tools", "Show the podium")
    expect(bo.locator(".podium-step .name")).to_have_count(2)

    http = sockets[0].guest.http
    rounds = http.get(f"/r/{code}/export.json").json()["rounds"]
    assert [(len(one["players"]), one["void"]) for one in rounds] == [
        (4, False),
        (3, True),
        (2, False),
    ]
    second = {one["name"]: one["points"] for one in rounds[-1]["players"]}
    all_time = http.get(f"/r/{code}/evenings.json").json()["all_time"]
    assert sorted((line["name"], line["score"]) for line in all_time) == [
        (name, score + second.get(name, 0)) for name, score in sorted(first.items())
    ]
    tap(bo, "Scores")
    for line in all_time:
        row = bo.locator(f".two-scores li[data-key={line['member']}] .person-score")
        tonight = second.get(line["name"])
        expect(row).to_contain_text(
            ["–" if tonight is None else str(abs(tonight)), str(abs(line["score"]))]
        )
