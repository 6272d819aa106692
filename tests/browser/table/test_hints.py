"""Hints say why, mark what they advise, and go when the host switches them off."""

from playwright.sync_api import expect

from tests.support.tables import button, cards_in, picked


def ask(table):
    """Taps Hint, and gives the server's answer once the page shows its reason."""
    hint = table.send("hint")
    button(table.page, "Hint").tap()
    expect(table.page.locator(".turn-prompt-text")).to_have_text(hint["why"])
    return hint


def advised(page):
    return page.locator("#buttons [data-advised]")


def test_a_bid_a_lead_and_a_pass_are_advised_until_the_host_switches_hints_off(open_table):
    table = open_table()
    page = table.page
    table.deal_until(
        lambda view: view["table"]["round"]["waiting_for"] == [0] and "RJ" in view["you"]["hand"]
    )
    expect(page.locator(".bar")).to_contain_text(f"Round {table.view['table']['round']['number']} ")
    bid = ask(table)["choice"]
    expect(advised(page)).to_have_attribute("data-key", f"bid-{bid}")

    table.give_landlord_to(0)
    expect(button(page, "Play")).to_be_visible()
    first, *others = ask(table)["options"]
    assert sorted(cards_in(picked(page))) == sorted(first)
    for option in others[:2]:
        button(page, "Hint").tap()
        assert sorted(cards_in(picked(page))) == sorted(option)
        expect(page.locator(".turn-prompt")).to_contain_text("Another play")

    # Nobody takes a partner's 2 with the big joker while the landlord has a full hand.
    table.send("void")
    partner = table.others[0]
    table.deal_until(
        lambda view: "RJ" in view["you"]["hand"] and "2S" in partner.catch_up().you["hand"]
    )
    table.give_landlord_to(2)
    table.move_as(2, "play", cards=table.others[1].catch_up().you["hand"][:1])
    table.send("pass")
    table.move_as(1, "play", cards=["2S"])
    table.move_as(2, "pass")
    expect(page.locator(".face-count")).to_have_count(15)
    expect(page.locator(".seat-left .call")).to_have_text("Pass")
    assert ask(table)["pass"]
    expect(advised(page)).to_have_text("Pass")
    assert picked(page).count() == 0
    button(page, "Hint").tap()
    expect(picked(page)).not_to_have_count(0)
    expect(advised(page)).to_have_count(0)

    table.send("configure", settings={"hints": False, "counter": False})
    expect(button(page, "Hint")).to_have_count(0)
    expect(page.locator(".counter, .advice")).to_have_count(0)
    button(page, "Pass").tap()
    expect(page.locator(".seat-near .call")).to_have_text("Pass")
    assert picked(page).count() == 0


def test_a_grab_is_advised_and_the_advice_ends_with_the_turn(open_table):
    table = open_table("niu", players=2, rules={"banker": "grab_seen"})
    table.send("deal")
    grab = ask(table)["choice"]
    expect(advised(table.page)).to_have_attribute("data-key", f"grab-{grab}")
    table.send("grab", choice=0)
    table.move_as(1, "grab", choice=3)
    expect(table.page.locator(".turn-prompt-text")).to_have_text("Place your bet")
    expect(advised(table.page)).to_have_count(0)
