import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_problems


@pytest.fixture
def page(phones):
    page = phones.new(width=320)
    page.goto("/judge/")
    return page


def key(page, name):
    return page.locator(".keypad").get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        key(page, name).tap()


def verdict(page):
    return page.locator(".judge-verdict p")


def test_two_niu_hands_get_their_kinds_their_three_cards_and_a_winner(page):
    tap(page, *["4", "K", "7", "5", "3"], *["A", "9", "K", "Q", "10"])
    expect(verdict(page)).to_have_text("Hand 2 wins")
    expect(page.locator(".judged-kind")).to_have_text(["Niu 9", "Niu Niu"])
    three = page.locator(".judged-group").first.get_by_role("img").all()
    assert sorted(card.get_attribute("aria-label") for card in three) == ["3", "7", "K"]
    assert accessibility_problems(page) == []

    tap(page, "Take the card back")
    expect(verdict(page)).to_have_text("Hand 1 · Niu 9")
    page.get_by_role("button", name="Start over").tap()
    expect(page.locator(".judged-card")).to_have_count(0)


def test_a_tie_asks_for_the_suits_and_they_settle_it(page):
    tap(page, *["K", "Q", "J", "2", "3"], *["K", "Q", "J", "A", "4"])
    expect(verdict(page)).to_have_text("Give the suits that decide. Hand 1: K · Hand 2: K")
    expect(page.locator(".judged-kind")).to_have_text(["Niu 5", "Niu 5"])
    page.locator(".judged").first.get_by_role("button", name="K", exact=True).tap()
    tap(page, "Spades")
    expect(verdict(page)).to_have_text("Hand 1 wins")
    page.locator(".judged").last.get_by_role("button", name="K", exact=True).tap()
    expect(key(page, "Spades")).to_be_disabled()


def test_plays_are_judged_under_a_preset_with_its_wild_face(page):
    page.get_by_role("button", name="Doudizhu").tap()
    expect(key(page, "Big joker")).to_be_enabled()
    page.keyboard.type("8887v9993")
    expect(verdict(page)).to_have_text("Hand 2 wins")

    page.get_by_role("button", name="Classic").tap()
    page.get_by_role("button", name="More…").tap()
    page.locator(".sheet .chip", has_text="Wild").first.tap()
    page.get_by_role("button", name="Done").tap()
    expect(verdict(page)).to_have_text("Say which face is wild.")
    page.get_by_role("button", name="Wild face").tap()
    page.locator(".sheet").get_by_role("button", name="7").tap()
    expect(verdict(page)).to_have_text("Hand 1 wins")
    expect(page.locator(".judged").first).to_contain_text("Bomb")
    expect(page.locator(".judged").first).to_contain_text("Can also be played as")
    assert accessibility_problems(page) == []

    page.get_by_role("button", name="Wild cards").tap()
    page.get_by_role("button", name="More…").tap()
    page.locator(".sheet .chip", has_text="Two wilds").tap()
    page.get_by_role("button", name="Done").tap()
    expect(verdict(page)).to_have_text("Say which two different faces are wild.")
    page.get_by_role("button", name="Wild face").tap()
    for face in "73":
        page.locator(".sheet").get_by_role("button", name=face).tap()
    expect(verdict(page)).to_have_text("Hand 2 wins")
    expect(page.locator(".judged").last).to_contain_text("Bomb")


def test_a_lost_connection_is_told_and_a_retry_keeps_the_cards(page):
    tap(page, "A", "2", "3", "4")
    page.context.set_offline(True)
    tap(page, "10")
    expect(verdict(page)).to_contain_text("did not answer")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator(".judged-card")).to_have_count(5)
    expect(verdict(page)).to_contain_text("Hand 1 · ")


def test_typing_and_keys_take_turns_and_a_reload_keeps_the_cards(page):
    key(page, "K").click()
    page.keyboard.type(" Q J 5")
    key(page, "3").click()
    expect(verdict(page)).to_have_text("Hand 1 · Niu 8")
    expect(page.locator(".judged-card")).to_have_count(5)

    page.keyboard.type("vs 10 9 A K Q")
    page.reload()
    expect(verdict(page)).to_have_text("Hand 2 wins")


def test_text_is_read_as_the_command_reads_it(page):
    field = page.get_by_label("Type the cards")
    field.fill("三个K带一对5 vs 王炸")
    expect(verdict(page)).to_contain_text("The deck has no BJ")
    page.get_by_role("button", name="Doudizhu").tap()
    expect(page.locator(".judged-kind")).to_have_text(["Trio with a pair", "Rocket"])
    tap(page, "Take the card back")
    expect(field).to_have_value("K K K 5 5 vs BJ ")

    for typed, answer in ("BJ RJ", "Hand 1 · Rocket"), ("33333", "the deck has only 4"):
        page.get_by_role("button", name="Start over").click()
        page.keyboard.type(typed + "\n")
        expect(verdict(page)).to_contain_text(answer)
    expect(page.locator(".judged-kind")).to_have_count(0)


def test_keys_take_taps_while_an_answer_is_on_its_way(page):
    page.route("**/verdict.json?*", lambda _route: None)
    tap(page, "A", "2", "3", "4", "5", "6")
    expect(page.locator(".judged-card")).to_have_count(6)
