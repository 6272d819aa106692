"""Practice, from the lobby to a real room."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, send, view_of, wait_until_online
from tests.support.panels import tap


def start_practice(page, game):
    page.goto("/")
    tap(page, f"Learn {game}")
    wait_until_online(page)
    send(page, "configure", settings={"bot_seconds": 0})
    return page.locator(".coach-lesson")


def test_a_learner_is_talked_through_niu_with_a_banker_and_goes_on_to_a_real_room(phones):
    page = phones.new()
    lesson = start_practice(page, "Niu")
    expect(lesson).to_contain_text("The highest grab is the banker")
    assert accessibility_problems(page) == []
    send(page, "auto", on=True)
    expect(lesson).to_contain_text("From low to high")
    expect(page.locator(".check-mark[data-verdict=joined][hidden]")).to_be_attached()
    tap(page, "Play with friends")
    expect(page.locator("#open-room [value=niu]")).to_be_checked()

    start_practice(page, "Niu")
    tap(page, "Skip the explanations")
    page.reload()
    expect(page.get_by_role("button", name="No grab")).to_be_visible()
    expect(page.locator(".coach")).to_be_hidden()

    expect(start_practice(page, "Doudizhu")).to_contain_text("landlord")
    send(page, "auto", on=True)
    tap(page, "Harder bots")
    expect(page.locator(".coach")).to_be_hidden()
    wait_until_online(page)
    levels = [member.get("level") for member in view_of(page)["table"]["members"]]
    assert levels == [None, "normal", "normal"]
