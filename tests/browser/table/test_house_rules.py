"""The house rules that ask something more of a player."""

from itertools import combinations

from playwright.sync_api import expect

from tests.support.panels import tap
from tests.support.tables import button


def niu_in(hand, makes_one=True):
    def total(cards):
        return sum("A23456789".find(card[0]) + 1 or 10 for card in cards)

    return next(
        (three for three in combinations(hand, 3) if (total(three) % 10 == 0) == makes_one), None
    )


def finding(open_table):
    table = open_table("niu", players=2, rules={"find": True, "specials": False})
    view = table.deal_until(
        lambda view: niu_in(view["you"]["hand"]) and niu_in(view["you"]["hand"], False)
    )
    expect(table.page.locator(".bar")).to_contain_text(f"Round {view['table']['round']['number']} ")
    button(table.page, "Turn all").tap()
    return table, view["you"]["hand"]


def toggle(page, cards):
    for card in cards:
        page.locator(f".pickable:has([data-card='{card}'])").tap()


def test_a_wrong_niu_is_refused_and_a_right_one_is_shown(open_table):
    table, hand = finding(open_table)
    page = table.page
    expect(page.locator("#hand .kind")).to_have_count(0)
    toggle(page, niu_in(hand, makes_one=False))
    button(page, "Show").tap()
    expect(page.locator(".toast-error")).to_contain_text("do not add up")
    toggle(page, niu_in(hand, makes_one=False) + niu_in(hand))
    button(page, "Show").tap()
    expect(page.locator("#hand .kind")).to_contain_text("Niu")


def test_the_result_points_out_a_missed_niu(open_table):
    table, _ = finding(open_table)
    button(table.page, "I have no niu").tap()
    expect(table.page.locator("#hand .kind")).to_have_text("No niu")
    table.let_others_move()
    expect(table.page.locator(".niu-rank.mine")).to_contain_text("Missed Niu")


def test_a_super_double_and_a_landlord_who_gives_up(open_table):
    table = open_table(rules={"doubling": True, "super_doubling": True, "concede": True})
    page = table.page
    table.deal_as_landlord()
    button(page, "Super double").tap()
    for seat, choice in ((1, False), (2, 4)):
        table.move_as(seat, "double", choice=choice)
    expect(button(page, "Play")).to_be_visible()
    tap(page, "Menu", "Give up this round", "Give up")
    expect(page.locator(".verdict")).to_contain_text("The landlord gave up")
    # A stake of 3, a reverse spring that could still happen, and the landlord's ×4.
    expect(page.locator(".sum")).to_contain_text("= 24")
    expect(page.locator(".ddz-result")).to_contain_text("A peasant who super doubled: 96")


def test_a_peasant_is_asked_once_the_partner_has_given_up(open_table):
    table = open_table(rules={"concede": True})
    table.send("deal")
    table.give_landlord_to(1)
    table.others[1].catch_up()
    table.move_as(2, "concede")
    tap(table.page, "Give up too", "Give up")
    expect(table.page.locator(".verdict")).to_contain_text("The peasants gave up")
