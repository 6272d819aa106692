"""The analysis board of an ended round."""

import re

from playwright.sync_api import expect

from game.records.review import review
from tests.support.browser import accessibility_problems, send, wait_until_online
from tests.support.evenings import everyone_passes, party_for, plant, play_rounds, void_a_round
from tests.support.panels import tap
from tests.support.party import Party
from tests.support.tables import Table, button, cards_in, centre, picked

UNLIKE_PRESETS = [
    *[("niu", preset) for preset in ("jokers", "ngau")],
    *[("doudizhu", preset) for preset in ("happy", "wild", "two", "four")],
]


def open_board(phones, server, party, frame=""):
    page = phones.new()
    page.goto(f"/r/{plant(server, party)}/rounds/1/{frame}")
    return page


def expect_frame(page, index):
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", str(index))


def test_the_table_is_drawn_before_the_bot_answers_and_steps_by_touch_and_keys(phones, server):
    party = play_rounds(Party(landlord="random"), 1)
    record, page = party.records[0], phones.new()
    page.route("**/review/*", lambda route: route.abort(), times=1)
    page.goto(f"/r/{plant(server, party)}/rounds/1/#0")
    expect(page.locator(".seat-hand .card, #hand .card")).to_have_count(54)
    assert set(record.players[0].dealt) <= set(cards_in(page.locator("#hand")))
    tap(page, "All hands")
    assert set(cards_in(page.locator("#table"))).isdisjoint(record.players[1].dealt)

    tap(page, "One move on")
    assert cards_in(page.locator(".to-beat")) == list(record.moves[0].cards)
    page.keyboard.press("ArrowLeft")
    expect_frame(page, 0)
    plot, last = page.locator(".curve-plot").bounding_box(), len(record.moves)
    page.touchscreen.tap(plot["x"] + plot["width"] * 9 / last, plot["y"] + 10)
    expect_frame(page, 9)
    expect(page.locator("#commentary")).to_contain_text("The server did not answer")
    tap(page, "Try again")
    expect(page.locator("#costly")).to_contain_text("costly move")

    page.keyboard.press("End")
    page.wait_for_url(f"**#{last}")
    page.reload()
    points = [f"{player.points:+}".replace("-", "−") for player in record.players]
    expect(page.locator(".result-points")).to_have_text(points)


def test_costly_moves_are_marked_and_each_position_has_one_kind_of_figure(phones, server):
    party = play_rounds(Party(landlord="random"), 1)
    record = party.records[0]
    first, *_ = costly = [each for each in review(record, record.lead) if each.costly]
    page = open_board(phones, server, party)
    page.get_by_label("Whose moves to judge").select_option(str(record.lead))
    expect(page.locator(".curve-mark")).to_have_count(len(costly))
    page.touchscreen.tap(*centre(page.locator(".curve-mark").first))
    expect_frame(page, first.index)

    expect(page.locator(".choices b")).to_have_text([f"{one.chance:.0%}" for one in first.best])
    shown = [cards_in(choice) for choice in page.locator(".choices li").all()]
    assert shown == [list(one.move.cards or ()) for one in first.best]
    expect(page.locator(".why")).to_have_text(first.why.message())
    expect(page.locator(".choices-title")).to_contain_text(f"Costs {first.cost} on average")
    expect(page.locator(".chances")).to_have_count(0)
    assert accessibility_problems(page) == []
    tap(page, "One move on")
    expect(page.locator(".chances")).to_be_visible()
    expect(page.locator(".figures")).to_have_count(0)


def test_play_from_here_uses_the_tables_hand_and_says_how_it_compared(phones, server):
    party = play_rounds(Party(landlord="random"), 1)
    record, last = party.records[0], party.records[0].moves[-1]
    page = open_board(phones, server, party, f"#{len(record.moves) - 1}")
    page.get_by_label("Whose moves to judge").select_option(str(last.seat))
    tap(page, "Play from here")
    expect(page.locator(".seat-hand")).to_have_count(0)
    tap(page, "Hint")
    expect(picked(page)).to_have_count(1)
    expect(page.locator("#pick-verdict")).to_be_visible()
    button(page, "Play").tap()
    expect(page.locator("#commentary")).to_contain_text("The same as in the round")
    assert accessibility_problems(page) == []
    tap(page, "Try again")
    expect(page.locator(".hand-card")).to_have_count(1)
    expect(picked(page)).to_have_count(0)
    tap(page, "Back to the analysis")
    expect_frame(page, len(record.moves) - 1)


def test_a_round_of_niu_leads_to_its_odds_and_another_try_and_back_to_the_table(phones, server):
    table = Table(phones, server, "niu", players=1, rules={"banker": "grab_seen"})
    page = table.page
    send(page, "configure", settings={"bot_seconds": 0})
    send(page, "add_bot")
    send(page, "deal")
    tap(page, "Hint")
    hint = page.locator(".advice .turn-prompt-text").inner_text()
    send(page, "auto", on=True)
    page.get_by_role("link", name="Analysis").tap()
    expect(page.locator(".why")).to_have_text(hint)
    expect(page.locator(".choices b")).to_have_text([re.search(r"\d+%", hint)[0]] * 3)

    tap(page, "Play from here", "Grab ×4")
    page.locator("[data-key=bet-5], [data-key=show]").first.wait_for()
    if page.locator("[data-key=bet-5]").count():
        tap(page, "Bet ×5")
    tap(page, "Show")
    expect(page.locator("#commentary")).to_contain_text(re.compile("In the round.*This time"))
    page.go_back()
    wait_until_online(page)
    expect(page.get_by_role("link", name="Analysis")).to_be_visible()


def test_any_round_can_be_drawn_from_its_deal_to_its_end(phones, server):
    parties = [play_rounds(party_for(game, preset), 1) for game, preset in UNLIKE_PRESETS]
    voided = [Party("niu"), Party(), Party()]
    void_a_round(voided[0], moves=0)
    void_a_round(voided[1], moves=0)
    everyone_passes(voided[2])
    every_text = """() => ["Home", ...Array(12).fill("ArrowRight"), "End"].map((key) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
      return document.querySelector("main").textContent;
    }).join()"""
    page = phones.new(width=320)
    for party in parties + voided:
        page.goto(f"/r/{plant(server, party)}/rounds/1/")
        expect(page.locator(".felt")).to_be_visible()
        text = page.evaluate(every_text)
        assert not re.search("undefined|null|NaN", text)
        assert ("Void: no points" in text) == party.records[0].void
