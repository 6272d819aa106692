"""A table that plays with a real deck, and keeps its score on a phone."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, code_of, send, view_of
from tests.support.panels import sheet, tap


def table_of_names(phones, game, rules=None):
    page = phones.open_room("Ann", game, rules)
    send(page, "configure", real_cards=True)
    for name in ("Grandma", "Grandpa"):
        tap(page, "Add a name")
        sheet(page).get_by_role("textbox").fill(name)
        tap(page, "Add")
        expect(page.locator(".chairs")).to_contain_text(name)
    return page


def scores(page):
    return [member["score"] for member in view_of(page)["table"]["members"]]


def test_a_doudizhu_round_takes_five_taps_and_can_be_undone(phones):
    page = table_of_names(phones, "doudizhu")
    tap(page, "Score a round", "Grandma")
    page.get_by_role("group", name="Stake").get_by_text("2").tap()
    page.get_by_role("group", name="Bombs").get_by_text("1").tap()
    assert accessibility_problems(page) == []
    tap(page, "The landlord")
    expect(page.locator(".last-score")).to_contain_text("Grandma+8")
    assert scores(page) == [-4, 8, -4]

    tap(page, "Undo")
    expect(page.get_by_role("alertdialog").or_(page.get_by_role("dialog"))).to_contain_text("+8")
    tap(page, "Undo")
    expect(page.locator(".last-score")).to_have_count(0)
    assert scores(page) == [0, 0, 0]
    tap(page, "Put the undone round back")
    expect(page.locator(".last-score")).to_contain_text("Round 1, entered by Ann")
    assert scores(page) == [-4, 8, -4]


def test_niu_asks_about_a_tie_before_it_saves(phones):
    page = table_of_names(phones, "niu", {"banker": "rotate"})
    tap(page, "Score a round", "Ann")
    for name, kind in (("Ann", "Niu 7"), ("Grandma", "Niu 7"), ("Grandpa", "Niu Niu")):
        page.get_by_label(f"{name} · Hand").select_option(label=kind)
    tap(page, "Save")
    expect(sheet(page).get_by_role("alert")).to_contain_text("whose is higher")
    page.get_by_role("group", name="whose is higher").get_by_text("Ann").tap()
    tap(page, "Save")
    expect(page.locator(".last-score")).to_be_visible()
    assert scores(page) == [-2, -2, 4]


def test_two_people_cannot_score_one_round_twice(phones):
    page = table_of_names(phones, "doudizhu")
    tap(page, "Score a round", "Grandma")
    send(page, "score_round", points={"m1": 2, "m2": -1, "m3": -1})
    tap(page, "The peasants")
    expect(sheet(page).get_by_role("alert")).to_contain_text("meanwhile")
    assert scores(page) == [2, -1, -1]


def test_someone_who_puts_their_phone_down_to_hold_real_cards_is_not_called_away(phones):
    page = phones.open_room("Ann")
    phones.join(code_of(page), "Bo").context.close()
    expect(page.locator(".chairs")).to_contain_text("Away")
    send(page, "configure", real_cards=True)
    expect(page.locator(".chairs")).to_contain_text("Bo")
    expect(page.locator(".chairs")).not_to_contain_text("Away")
