"""Joining, the menu, and the sheets that everyone has."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    accessibility_problems,
    code_of,
    compose,
    let_controls_settle,
    send,
    stop_clock,
    view_of,
    wait_until,
    wait_until_online,
)
from tests.support.client import Guest, play_out, seat_table
from tests.support.panels import expect_toast, sheet, tap
from tests.support.tables import button, tap_at

MARKUP = "<img src=x>$&"


def test_a_name_is_remembered_and_so_is_only_watching(phones, server):
    first, second = (seat_table(server, "niu", ["Ann"])[0] for _ in range(2))
    page = phones.visit(first)
    assert accessibility_problems(page) == []
    page.get_by_label("Your name").fill("a name of seventeen")
    tap(page, "Join")
    expect(sheet(page).get_by_role("alert")).to_contain_text("16")
    page.get_by_label("Your name").fill("Pat")
    tap(page, "Join")
    expect(page.locator(".sheet")).to_have_count(0)

    phones.visit(second, page)
    expect(page.get_by_label("Your name")).to_have_value("Pat")
    tap(page, "Just watch")
    page.reload()
    tap(page, "Menu")
    expect(page.locator(".sheet")).to_have_count(1)
    tap(page, "Sit down", "Join")
    wait_until(page, lambda: view_of(page)["you"]["seat"] == 1)


def test_the_menu_renames_stands_and_sits_and_keeps_preferences(phones, server):
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.join(code, "Pat")
    tap(page, "Menu", "Change my name")
    page.get_by_label("Your name").fill("ANN")
    tap(page, "Save")
    expect(sheet(page)).to_contain_text("already called Ann")
    page.get_by_label("Your name").fill("小明")
    tap(page, "Save")
    assert accessibility_problems(page) == []
    tap(page, "Close", "Turn sound off")

    page.reload()
    host.do("deal")
    expect(page.locator("#hand .card").first).to_be_attached()
    expect(button(page, "Turn sound on")).to_be_visible()
    tap(page, "Menu")
    expect(sheet(page)).not_to_contain_text(re.compile("Sound|Scores|Rules"))
    expect(page.get_by_role("switch", name="Pass for me")).to_have_count(0)
    tap(page, "Stand up")
    expect(sheet(page)).to_contain_text("Stand up in mid-round?")
    tap(page, "Stand up")
    host.until(lambda view: view["table"]["members"][1]["seat"] is None)
    host.do("void")
    tap(page, "Menu", "Sit down")
    host.until(lambda view: view["table"]["members"][1]["seat"] == 1)
    assert host.table["members"][1]["name"] == "小明"


def test_a_name_that_looks_like_markup_stays_text(phones, server):
    host = phones.open_room(MARKUP)
    guest = phones.visit(code_of(host))
    guest.get_by_label("Your name").fill(MARKUP)
    tap(guest, "Join")
    expect(sheet(guest)).to_contain_text(f"Were you {MARKUP} in")
    tap(host, "Host's tools", "The room", "Lock the room")
    expect_toast(guest, f"{MARKUP} locked the room")
    for page in (host, guest):
        expect(sheet(page).locator("bdi")).to_have_text(MARKUP)
        expect(page.locator("img[src=x]")).to_have_count(0)
    host.goto("/")
    expect(host.locator(".room-link bdi")).to_have_text(MARKUP)


def test_the_browser_chooses_the_language_and_the_menu_switches_it(phones, server):
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.visit(code, locale="zh-CN")
    page.get_by_label("你的名字").fill("Ann")
    tap(page, "加入")
    expect(sheet(page).get_by_role("alert")).to_contain_text("已经有人叫")
    tap(page, "只观战")
    host.do("pause", on=True)
    expect_toast(page, "Ann 暂停了游戏")
    tap(page, "菜单", "English", "Menu")
    expect(sheet(page)).to_contain_text("You are watching")


def test_the_join_sheet_switches_language_and_keeps_the_typed_name(phones, server):
    page = phones.visit(seat_table(server, "niu", ["Ann"])[0])
    page.get_by_label("Your name").fill("小林")
    tap(page, "简体中文")
    expect(page.get_by_label("你的名字")).to_have_value("小林")


def test_who_leaves_stays_on_the_scoreboard_and_can_be_asked_for(phones, server):
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.join(code, "Pat")
    host.do("set_score", member="m2", score=7)
    tap(page, "Menu", "Leave the room", "Leave")
    expect_toast(page, "Pat left the room")
    tap(page, "Scores")
    expect(sheet(page).locator(".people li").first).to_contain_text("PatLeft the room · 0 wins+7")
    tap(page, "Close", "Sit down", "Pat", "This is me")
    host.until(lambda view: [ask["member"] for ask in view["table"]["requests"]] == ["m2"])


def test_the_link_is_copied_on_plain_http_under_the_chosen_address(phones_for, start_server):
    two_networks = """
import rooms.addresses
rooms.addresses.invitation_origins = lambda asked: [asked, "http://192.168.1.20:8000"]
"""
    page = phones_for(start_server(prelude=two_networks)).open_room("Ann")
    assert page.evaluate("navigator.clipboard") is None
    tap(page, "Menu", "Invite friends", "192.168.1.20:8000", "Copy link")
    expect_toast(page, "Link copied")
    assert "192.168.1.20" in sheet(page).locator(".qr").get_attribute("src")
    assert accessibility_problems(page) == []

    link = f"http://192.168.1.20:8000/r/{code_of(page)}/"
    field = sheet(page).get_by_label("Link", exact=True)
    tap(page, "Close", "Menu", "Show on a TV")
    expect(field).to_have_value(f"{link}tv/")
    tap(page, "Close", "Move my seat")
    expect(field).to_have_value(re.compile(f"^{link}transfer/"))
    assert "192.168.1.20" in sheet(page).locator(".qr").get_attribute("src")

    page.goto("/")
    page.locator("#code").press("ControlOrMeta+V")
    expect(page.locator("#code")).to_have_value(link)


def test_the_rules_and_scores_follow_the_room_while_they_are_open(phones, server):
    code, sockets = seat_table(server, "niu", ["Ann", "Bo"])
    page = phones.watch(code)
    page.locator("#bar [data-key=rules]").tap()
    expect(sheet(page).locator(".rule", has_text="Time for a turn")).to_contain_text("45 s")
    sockets[0].do("configure", rules={"jokers": True}, settings={"turn_seconds": 33})
    expect(sheet(page).locator(".rule", has_text="Time for a turn")).to_contain_text("33 s")
    expect(sheet(page).locator(".rule strong", has_text="On").nth(1)).to_be_visible()
    assert accessibility_problems(page) == []

    tap(page, "Close", "Scores")
    sockets[0].do("deal")
    play_out(sockets)
    winner = max(sockets[0].table["members"], key=lambda member: member["score"])
    first = sheet(page).locator(".people li").first
    expect(first).to_contain_text(f"+{winner['score']}")
    expect(first).to_contain_text(winner["name"])
    expect(sheet(page).locator(".score-chart")).to_be_attached()
    expect(sheet(page)).not_to_contain_text("All time")
    assert accessibility_problems(page) == []


def test_a_double_tap_neither_closes_nor_answers_the_sheet_that_it_opens(phones):
    page = phones.open_room("Ann", page=stop_clock(phones.new()))
    let_controls_settle(page)
    tap(page, "Host's tools")
    page.touchscreen.tap(20, 20)
    expect(page.locator(".sheet")).to_have_count(1)

    let_controls_settle(page)
    tap(page, "Delete this room")
    tap_at(button(page, "Delete"))
    expect(page.locator(".sheet")).to_have_count(2)
    let_controls_settle(page)
    page.touchscreen.tap(20, 20)
    expect(page.locator(".sheet")).to_have_count(1)


def test_a_double_tap_that_closes_a_sheet_misses_what_lay_under_it(phones):
    page = phones.open_room("Ann", page=stop_clock(phones.new()))
    add_bot = page.locator("main").get_by_text("Add a bot", exact=True)
    expect(add_bot).to_be_visible()
    let_controls_settle(page)
    tap(page, "Menu")
    let_controls_settle(page)
    tap(page, "Close")
    tap_at(add_bot)

    let_controls_settle(page)
    send(page, "lock", on=True)
    expect_toast(page, "locked the room")
    assert len(view_of(page)["table"]["members"]) == 1
    tap_at(add_bot)
    expect_toast(page, "added a bot")


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_table(phones):
    page = phones.open_room("Ann")
    tap(page, "Menu", "Change my name")
    for left in (1, 0):
        page.evaluate("history.back()")
        expect(page.locator(".sheet")).to_have_count(left)
        expect(page.locator("#own")).to_contain_text("Ann")

    tap(page, "Menu", "Change my name", "Close", "Close")
    page.evaluate("history.back()")
    expect(page.locator("#open-room")).to_be_visible()


def test_escape_belongs_to_an_input_method_while_it_composes(phones, server):
    page = phones.visit(seat_table(server, "niu", ["Ann"])[0])
    field = page.get_by_label("Your name")
    field.focus()
    compose(page, "xiao")
    page.keyboard.press("Escape")
    # Safari has ended the composition by the time it tells of the key.
    field.dispatch_event("keydown", {"key": "Escape", "keyCode": 229})
    assert page.locator(".sheet").count() == 1

    page.keyboard.insert_text("小")
    page.keyboard.press("Escape")
    expect(page.locator(".sheet")).to_have_count(0)


def test_a_sheet_opens_once_however_often_it_is_asked_for_while_it_loads(phones):
    page, held = phones.open_room("Ann"), []
    page.route("**/menu.js", lambda route: held.append(route))
    for _ in range(2):
        button(page, "Menu").press("Enter")
    wait_until(page, lambda: held)[0].continue_()
    expect(sheet(page)).to_be_visible()
    assert page.locator(".sheet").count() == 1


def test_a_sheet_holds_the_keyboard_and_gives_it_back(phones):
    page = phones.open_room("Ann")
    menu = page.get_by_role("button", name="Menu")
    menu.press("Enter")
    switch = page.get_by_role("switch", name="Large print")
    switch.press("Enter")
    expect(switch).to_be_checked()
    expect(switch).to_be_focused()
    for _ in range(20):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.closest('.sheet') !== null")
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_no_sheet_is_wider_than_a_small_phone_with_large_text(phones, server, locale):
    page = phones.open_room("W" * 16, "niu", width=320, locale=locale)
    Guest(server, "斗" * 16).join(code_of(page))
    send(page, "set_score", member="m2", score=-12345)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    contents = {"invite": ".qr", "scores": ".people", "rules": ".rule", "host": "[data-id]"}
    for key, content in contents.items():
        page.locator(f"button[data-key={key}]").click()
        expect(sheet(page).locator(content).first).to_be_visible()
        body = sheet(page).locator(".sheet-body")
        assert body.evaluate("(body) => body.scrollWidth") <= 320, content
        page.keyboard.press("Escape")


def test_on_plain_http_a_silent_clip_keeps_playing_to_hold_the_screen_awake(phones):
    page = phones.open_room("Ann", plays_clip=True)
    assert page.evaluate("navigator.wakeLock") is None
    video = page.locator("video")
    wait_until(page, lambda: video.evaluate("(video) => !video.paused && video.currentTime > 0"))
    video.evaluate("(video) => { video.currentTime = video.duration - 0.5; }")
    wait_until(page, lambda: video.evaluate("(video) => !video.paused && video.currentTime < 1"))


def test_the_table_works_where_storage_is_refused(phones):
    page = phones.new()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    phones.open_room("Ann", "niu", page=page)
    wait_until_online(page)
    send(page, "add_bot")
    wait_until(page, lambda: {"type": "cut"} not in view_of(page)["you"]["actions"])
    send(page, "deal")
    send(page, "void")
    expect(page.locator(".check-mark")).to_have_attribute("data-verdict", "checked")
