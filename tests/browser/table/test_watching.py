"""Watching a hand, from the asking to the end, with a phone on each side."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, view_of
from tests.support.client import Guest
from tests.support.panels import expect_toast, hand_of, sheet, tap
from tests.support.tables import button


def expect_hand(page, cards):
    expect(page.locator("#hand [data-card]")).to_have_count(len(cards))
    assert hand_of(page) == sorted(cards)


def test_a_stranger_asks_watches_and_is_stopped(open_table, phones):
    table = open_table()
    player, watcher = table.page, phones.watch(table.code)
    hand = table.deal_as_landlord()["you"]["hand"]
    player.locator("[data-person=m2]").tap()
    expect(sheet(player)).to_contain_text("stand up from your seat first")
    tap(player, "Close")
    expect_hand(player, hand)
    own_places = [player.locator(part).bounding_box() for part in ("#hand", "#buttons")]

    watcher.locator("[data-person=m1]").tap()
    tap(watcher, "Ask to watch")
    watcher.get_by_label("Your name").fill("Dee")
    watcher.keyboard.press("Enter")
    expect(watcher.locator("#buttons")).to_contain_text("Waiting for Ann to allow it")
    assert view_of(watcher)["table"]["queue"] == []
    expect(player.locator(".prompt")).to_contain_text("Dee asks to see your cards.")
    assert [player.locator(part).bounding_box() for part in ("#hand", "#buttons")] == own_places
    tap(player, "Not now")
    expect_toast(watcher, "Ann is not sharing their cards.")
    expect_hand(watcher, [])

    for label in ("Watch a hand", "Ann", "Ask to watch"):
        button(watcher, label).press("Enter")
    tap(player, "Allow")
    expect_hand(watcher, hand)
    table.send("play", cards=hand[:1])
    expect_hand(watcher, hand[1:])
    expect(watcher.locator("#hand button")).to_have_count(0)
    assert accessibility_problems(watcher) == []

    watcher.locator("[data-person=m2]").tap()
    expect(sheet(watcher).locator(".person-top")).to_be_visible()
    expect(button(watcher, "Ask to watch")).to_have_count(0)  # one hand in each round
    tap(watcher, "Close")

    tap(player, "Seeing your cards: Dee", "Stop sharing")
    expect_hand(watcher, [])
    expect(player.locator(".sheet, [data-key=watchers]")).to_have_count(0)


def test_a_niu_watcher_sees_each_card_when_the_player_may_and_stops(open_table, phones):
    table = open_table("niu", rules={"banker": "grab_seen"})
    player, watcher = table.others[0], phones.join(table.code, "Dee")
    tap(watcher, "Menu", "Stand up")
    watcher.locator("[data-person=m2]").tap()
    tap(watcher, "Ask to watch")
    player.until(lambda view: view["you"].get("watchers"))
    player.do("share_hand", member="m4", on=True)
    table.send("deal")
    expect_hand(watcher, player.catch_up().you["hand"])
    expect(watcher.locator("#hand .back")).to_have_count(1)

    tap(watcher, "Stop watching")
    expect(watcher.locator("#hand .card")).to_have_count(0)
    assert player.catch_up().table["members"][1]["watchers"] == []


def test_everyone_at_the_table_sees_who_watches_a_hand(open_table, server):
    table = open_table()
    watcher = Guest(server, "Dee").join(table.code)
    table.send("deal")
    watcher.do("watch_hand", member="m2")
    table.others[0].catch_up().do("share_hand", member=watcher.member, on=True)
    expect(table.page.locator("[data-person=m2] .watched")).to_have_text("Dee")
    watcher.close()
