"""The table for people with a screen reader, large text or a small screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_problems
from tests.support.panels import covers_the_qr_code
from tests.support.tables import button


def test_axe_finds_nothing_serious_at_a_doudizhu_table(open_table):
    table = open_table(rules={"wild": True})
    page = table.page
    expect(page.locator(".chair .name")).to_have_count(3)
    assert accessibility_problems(page) == []

    table.send("play", cards=table.deal_as_landlord()["you"]["hand"][:1])
    table.let_others_move()
    expect(button(page, "Hint")).to_be_visible()
    page.locator(".hand-card").first.tap()
    assert accessibility_problems(page) == []

    for card in table.view["you"]["hand"]:
        table.send("play", cards=[card])
        table.let_others_move()
    expect(page.locator(".sum")).to_contain_text("×2 Spring")
    assert accessibility_problems(page) == []


def test_axe_finds_nothing_serious_at_a_niu_table(open_table):
    table = open_table("niu", locale="zh-CN")
    table.send("deal")
    table.move_as(1, "show")
    expect(table.page.locator(".niu-seat .kind")).to_be_visible()
    assert accessibility_problems(table.page) == []

    table.let_others_move()
    button(table.page, "亮牌").tap()
    expect(table.page.locator(".verdict")).to_be_visible()
    assert accessibility_problems(table.page) == []


@pytest.mark.parametrize(
    ("width", "height", "text_size"), [(320, 520, "100%"), (360, 640, "200%"), (640, 320, "100%")]
)
def test_a_turn_needs_no_scrolling(open_table, width, height, text_size):
    table = open_table(width=width, height=height)
    page = table.page
    page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text_size)
    table.move_as(2, "rename", name="W" * 16)
    table.send("deal")
    table.give_landlord_to(2)
    table.move_as(2, "play", cards=table.others[1].catch_up().you["hand"][:1])

    for part in (".bottom", ".multiplier", ".counter", ".play .card", ".asked .clock", ".own"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for each in page.locator(".count, .hand-card, #buttons button, .bar button").all():
        expect(each).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(("width", "height"), [(320, 520), (640, 320)])
def test_a_notice_leaves_the_hosts_qr_code_free_to_scan(open_table, width, height):
    table = open_table(width=width, height=height)
    expect(table.page.locator(".invitation-qr")).to_be_in_viewport(ratio=1)
    table.send("configure", rules={"landlord": "rob", "doubling": True, "wild": True})
    assert not covers_the_qr_code(table.page, "changed the rules")
    expect(table.page.locator(".toast")).to_be_in_viewport(ratio=1)
