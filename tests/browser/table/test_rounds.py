"""Three phones and a spectator play a round of each game, by tapping alone."""

import re

from playwright.sync_api import expect

from tests.support.browser import code_of, view_of, wait_until
from tests.support.tables import button, cards_in, picked

HOLD_THE_DEAL = """() => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(".card { animation-play-state: paused !important }");
}"""
CARDS_UNDER_A_FINGER = """[...document.querySelectorAll(".hand-card .card")].filter((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2).closest(".card");
}).length"""


def gather(phones, game):
    host = phones.open_room("Ann", game)
    players = [host, phones.join(code_of(host), "Bo"), phones.join(code_of(host), "小林")]
    spectator = phones.watch(code_of(host))
    assert not host.evaluate("isSecureContext")
    button(players[1], "I'm ready").tap()
    button(host, "Deal").tap()
    expect(spectator.locator(".turn-prompt")).to_be_visible()
    return players, spectator


def expect_points_on_every_screen(players, spectator):
    results = view_of(spectator)["table"]["round"]["players"]
    written = [f"{each['points']:+}".replace("-", "−") for each in results]
    for page, result, points in zip(players, results, written, strict=True):
        verdict = "You win" if result["points"] > 0 else "You lose"
        expect(page.locator(".verdict h2")).to_have_text(f"{verdict} {points}")
    expect(spectator.locator(".result-points")).to_have_count(3)
    assert sorted(spectator.locator(".result-points").all_inner_texts()) == sorted(written)


def take_turn(page, view):
    if view["table"]["phase"] == "bidding":
        button(page, "3 pts").tap()
    elif view["you"]["can_beat"]:
        button(page, "Hint").tap()
        expect(page.locator(".turn-prompt.advice")).to_be_visible()
        button(page, "Play" if picked(page).count() else "Pass").tap()
    else:
        expect(page.locator(".turn-prompt")).to_contain_text("Nothing beats it")
        button(page, "Pass").tap()
    wait_until(page, lambda: view_of(page)["table"]["step"] != view["table"]["step"])


def test_a_round_of_doudizhu(phones):
    players, spectator = gather(phones, "doudizhu")
    for page in players:
        expect(page.locator(".hand-card")).to_have_count(17)
        assert cards_in(page.locator("main")) == view_of(page)["you"]["hand"][::-1]
    assert cards_in(spectator.locator("main")) == []

    while (table := view_of(spectator)["table"])["phase"] != "done":
        page = players[table["round"]["waiting_for"][0]]
        take_turn(page, view_of(page))

    expect_points_on_every_screen(players, spectator)
    expect(spectator.locator(".verdict h2")).to_have_text(re.compile("landlord wins|peasants win"))
    expect(spectator.locator(".sum")).to_contain_text("3 Stake")


def test_a_round_of_niu(phones):
    players, spectator = gather(phones, "niu")
    for page in players:
        button(page, "Turn all").tap()
        assert sorted(cards_in(page.locator("#hand"))) == sorted(view_of(page)["you"]["hand"])
    assert cards_in(spectator.locator("main")) == []

    button(players[0], "Show").tap()
    expect(spectator.locator(".niu-seat [data-card]")).to_have_count(5)
    for page in players[1:]:
        button(page, "Show").tap()

    expect(spectator.locator(".niu-rank [data-card]")).to_have_count(15)
    expect_points_on_every_screen(players, spectator)
    round_ = view_of(spectator)["table"]["round"]
    best_first = [round_["players"][seat]["name"] for seat in round_["ranking"]]
    expect(spectator.locator(".niu-rank .name")).to_have_text(best_first)


def test_a_card_of_the_deal_takes_no_tap_on_its_way(open_table):
    table = open_table(reduced_motion="no-preference")
    table.page.evaluate(HOLD_THE_DEAL)
    table.send("deal")
    expect(table.page.locator(".hand-card")).to_have_count(17)
    assert table.page.evaluate(CARDS_UNDER_A_FINGER) == 0
