"""Picking cards from a Doudizhu hand."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.tables import button, cards_in, centre, picked, slide_finger


@pytest.fixture
def table(open_table):
    """The phone is the landlord, and has the lead."""
    table = open_table()
    table.deal_as_landlord()
    expect(table.page.locator(".hand-card")).to_have_count(20)
    return table


def test_a_drag_picks_what_it_crosses_and_a_second_puts_it_back(table):
    page, cards = table.page, table.page.locator(".hand-card")
    hand = cards_in(cards)

    def drag(*places):
        slide_finger(page, *(centre(cards.nth(place)) for place in places))

    drag(1, 3, 6, 5)
    expect(picked(page)).to_have_count(5)
    assert cards_in(picked(page)) == hand[1:6]
    drag(4, 2)
    expect(picked(page)).to_have_count(2)
    assert cards_in(picked(page)) == [hand[1], hand[5]]
    drag(7, 19, 18)
    expect(picked(page)).to_have_count(5)
    assert cards_in(picked(page)) == [hand[1], hand[5], hand[7], hand[18], hand[19]]


def test_cards_picked_before_your_turn_stay_picked_until_one_tap_clears_them(table):
    page, cards = table.page, table.page.locator(".hand-card")
    cards.last.tap()
    button(page, "Play").tap()
    expect(cards).to_have_count(19)
    expect(picked(page)).to_have_count(0)

    cards.nth(2).tap()
    cards.nth(12).tap()
    table.let_others_move()
    expect(page.locator(".turn-prompt")).to_contain_text("Your lead")
    hand = cards_in(cards)
    assert cards_in(picked(page)) == [hand[2], hand[12]]

    button(page, "Clear").tap()
    expect(picked(page)).to_have_count(0)


def test_a_refused_play_says_why_and_keeps_the_cards_picked(table):
    page, cards = table.page, table.page.locator(".hand-card")
    cards.first.tap()
    cards.last.tap()
    button(page, "Play").tap()
    expect(page.locator(".toast-error")).to_contain_text("do not make a play")
    expect(picked(page)).to_have_count(2)


def test_turning_the_phone_lays_the_hand_out_for_its_new_width(table):
    page, cards = table.page, table.page.locator(".hand-card")
    places = "(cards) => cards.map((card) => card.getAttribute('style'))"
    for width, height in ((844, 390), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        turned = cards.evaluate_all(places)
        expect(cards.last.locator(".card")).to_be_in_viewport(ratio=1)
        cards.first.tap()
        assert cards.evaluate_all(places) == turned


def test_a_turn_by_keyboard_keeps_its_focus_and_is_announced(table):
    page, keys = table.page, table.page.keyboard
    hand = cards_in(page.locator(".hand-card"))
    button(page, "Play").focus()
    for key in ("Tab", "End", "ArrowLeft", "Space"):
        keys.press(key)
    assert cards_in(picked(page)) == [hand[-2]]
    keys.press("Escape")
    keys.press(hand[5][0].lower())
    (card,) = cards_in(picked(page))
    assert card[0] == hand[5][0]

    keys.press("Enter")
    expect(page.locator(".to-beat [data-card]")).to_have_attribute("data-card", card)
    table.let_others_move()
    expect(page.get_by_role("log")).to_contain_text("Guest 2: PassGuest 3: PassYour turn")
    expect(page.locator(".hand-card:focus")).to_have_count(1)


def test_the_rules_sheet_lists_the_keys_on_a_laptop(open_table):
    page = open_table(width=1024, is_mobile=False, has_touch=False).page
    page.locator(".bar .title").click()
    expect(page.get_by_role("dialog")).to_contain_text("P passes, H gives a hint")


@pytest.mark.parametrize("size", [(360, 640), (320, 520), (640, 320)], ids=str)
def test_every_card_of_33_can_be_hit(open_table, size):
    table = open_table(players=4, rules={"players": 4}, width=size[0], height=size[1])
    hand = table.deal_as_landlord()["you"]["hand"][::-1]
    page, cards = table.page, table.page.locator(".hand-card")
    expect(cards).to_have_count(33)
    boxes = cards.evaluate_all("(cards) => cards.map((card) => card.getBoundingClientRect())")
    assert min(box["width"] for box in boxes) >= 20
    for box in boxes:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(picked(page)).to_have_count(33)
    assert cards_in(picked(page)) == hand
    expect(page.locator(".bottom [data-card]")).to_have_count(8)


def test_wild_cards_that_read_in_two_ways_open_a_chooser(open_table):
    table = open_table(rules={"wild": True, "landlord": "random"})

    def trio_and_wild(view):
        round_, hand = view["table"]["round"], view["you"]["hand"]
        faces = Counter(card[0] for card in hand if card[0] != round_["wild"])
        trios = [face for face, count in faces.items() if count >= 3]
        wilds = [card for card in hand if card[0] == round_["wild"]]
        if round_["landlord"] == 0 and trios and wilds:
            return [card for card in hand if card[0] == trios[0]][:3] + wilds[:1]
        return None

    cards = trio_and_wild(table.deal_until(trio_and_wild))
    page = table.page
    expect(page.locator(f".hand-card .wild[data-card='{cards[3]}']")).to_be_visible()
    expect(page.locator(".bar")).to_contain_text(f"Round {table.view['table']['round']['number']} ")
    for card in cards:
        page.locator(f".hand-card:has([data-card='{card}'])").tap()
    button(page, "Play").tap()
    expect(page.locator(".reading")).to_have_count(2)
    expect(page.get_by_role("dialog").get_by_role("timer")).to_have_text(re.compile(r"^[23]\d\d$"))

    bomb = page.locator(".reading", has_text="Bomb")
    expect(bomb).to_contain_text(f"Wild as {cards[0][0].replace('T', '10')}")
    bomb.tap()
    expect(page.locator(".seat-near .call")).to_have_text("Bomb")
    expect(page.locator(".to-beat .wild")).to_have_accessible_name(re.compile(" as "))
    expect(page.locator(".multiplier")).to_contain_text("Bombs ×2")
