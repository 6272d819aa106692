"""The way in: the lobby, and what a first visit costs."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, code_of, view_of, wait_until_online
from tests.support.client import seat_table
from tests.support.panels import tap

FIRST_VISIT_BYTES = 150_000


def test_a_room_opens_with_the_chosen_rules_which_outlast_a_refused_name(phones):
    page = phones.new()
    page.goto("/")
    page.locator("label", has_text="Doudizhu").click()
    tap(page, "More…", "Two players", "Change single rules", "×16")
    expect(page.get_by_role("button", name="House rules")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Your name").fill("a name of seventeen")
    tap(page, "Open a room")
    expect(page.get_by_role("alert")).to_contain_text("16")
    assert accessibility_problems(page) == []

    page.get_by_label("Your name").fill("Ann")
    tap(page, "Open a room")
    wait_until_online(page)
    rules = view_of(page)["table"]["rules"]
    assert (rules["players"], rules["cap"]) == (2, 16)


def test_the_lobby_leads_with_a_banker_and_fits_a_small_phone_however_many_rooms_it_lists(phones):
    page = phones.new()
    for name in ("Ann", "Anna", "Annie"):
        page.goto("/")
        page.get_by_label("Your name").fill(name)
        tap(page, "Open a room")
        wait_until_online(page)
    assert view_of(page)["table"]["rules"]["banker"] == "grab_seen"
    page.goto("/")
    expect(page.locator(".room-link")).to_have_count(3)
    chips = page.locator(".preset-chooser .chip")
    expect(chips).to_have_text(["Look and grab", "Rotating banker", "Showdown", "More…"])
    expect(page.get_by_role("button", name="Open a room")).to_be_in_viewport(ratio=1)
    tap(page, "More…")
    expect(chips).to_have_count(12)


def test_a_typed_code_leads_to_its_room_and_a_wrong_one_is_explained(phones, server):
    code, _ = seat_table(server)
    page = phones.new(locale="zh-CN")
    page.goto("/r/ZZZZZZ/")
    assert accessibility_problems(page) == []
    tap(page, "回大厅", "English")
    page.get_by_label("Join a room").fill("zzzzzz")
    tap(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("There is no room ZZZZZZ")
    page.get_by_label("Join a room").fill(f" {code[:3].lower()} {code[3:]}")
    tap(page, "Join")
    wait_until_online(page)
    assert code_of(page) == code


def test_switching_language_keeps_what_was_typed(phones):
    page = phones.new()
    page.goto("/")
    page.locator("label", has_text="Doudizhu").click()
    tap(page, "More…", "Two players")
    page.get_by_label("Join a room").fill("K7M")
    page.get_by_label("Your name").fill("小林 & <Bo>")
    tap(page, "简体中文")
    expect(page.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(page.locator("[name=name]")).to_have_value("小林 & <Bo>")
    expect(page.locator("[name=code]")).to_have_value("K7M")
    assert "?" not in page.url
    chips = page.locator(".preset-chooser .chip")
    expect(chips).to_have_text(["经典", "抢地主", "四人", "二人", "更多玩法…"])
    expect(chips.nth(3)).to_have_attribute("aria-pressed", "true")
    tap(page, "开个房间")
    wait_until_online(page)
    assert view_of(page)["table"]["rules"]["players"] == 2


def test_a_double_tap_opens_one_room_and_going_back_opens_another(phones):
    page = phones.new()
    page.goto("/")
    page.get_by_label("Your name").fill("Ann")
    # An answer with no content leaves the page where it is, as a slow line does.
    page.route("**/rooms/", lambda route: route.fulfill(status=204), times=1)
    methods = []
    page.on("request", lambda request: methods.append(request.method))
    button = page.get_by_role("button", name="Open a room")
    with page.expect_response("**/rooms/"):
        button.tap()
    expect(button).to_have_attribute("aria-busy", "true")
    # Any sending of the form would read its data at once, before a request could be seen.
    page.evaluate("addEventListener('formdata', () => { window.sentAgain = true })")
    button.dispatch_event("click")
    assert not page.evaluate("window.sentAgain")

    page.reload()
    codes = set()
    for _ in range(2):
        tap(page, "Open a room")
        wait_until_online(page)
        codes.add(code_of(page))
        page.go_back()
    assert (len(codes), methods.count("POST")) == (2, 3)


def test_the_lobby_opens_a_room_without_its_scripts(phones):
    page = phones.new()
    page.route("**/lobby/main.js", lambda route: route.abort())
    phones.open_room("Ann", "doudizhu", page=page)
    assert view_of(page)["table"]["game"] == "doudizhu"


@pytest.mark.parametrize(
    ("options", "script"),
    [
        ({"user_agent": "Mozilla/5.0 (Linux; Android 7) Chrome/79.0.3945.136 Mobile"}, ""),
        ({}, "delete window.ResizeObserver"),
    ],
    ids=["Chrome 79", "Safari 13.0"],
)
def test_an_old_browser_gets_a_plain_message(phones, server, options, script):
    page = phones.new(**options)
    page.add_init_script(script)
    # Such a browser cannot read the modules, so they do not run.
    page.route("**/table/main.js", lambda route: route.abort())
    page.goto(f"/r/{seat_table(server)[0]}/")
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.get_by_role("alert")).to_contain_text("浏览器太旧")


@pytest.mark.parametrize("game", ["doudizhu", "niu"])
def test_a_first_visit_up_to_holding_cards_is_small(phones, server, game):
    code, (host, _) = seat_table(server, game, ["Ann", "Bo"])
    page = phones.new(locale="zh-CN", plays_clip=True)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    phones.join(code, "小林", page)
    host.do("deal")
    expect(page.locator("#hand .card").first).to_be_attached()
    page.wait_for_load_state("networkidle")

    sizes = {request.url: request.sizes()["responseBodySize"] for request in requests}
    assert any(url.endswith("table/main.js") for url in sizes)
    assert sum(sizes.values()) < FIRST_VISIT_BYTES, sizes


def test_a_tv_of_2020_pairs_and_shows_a_round(phones, server):
    """Today's Chromium, less the functions that 68 lacks. `make check` looks at the rest."""
    tv = phones.new(1280, 720, user_agent="Mozilla/5.0 (Web0S; SmartTV) Chrome/68.0.3440.106")
    lacking = "Array.prototype.flat", "Array.prototype.flatMap", "Element.prototype.toggleAttribute"
    tv.add_init_script(";".join(f"delete {name}" for name in (*lacking, "Promise.allSettled")))
    tv.goto("/tv")
    expect(tv.locator(".screen-code")).to_be_visible()
    code, (host, *_) = seat_table(server)
    host.do("deal")
    tv.goto(f"/r/{code}/tv/")
    expect(tv.locator("#board")).to_contain_text("Cy")
