import re

from playwright.sync_api import expect

from tests.support.browser import DOUBLE_TAP_MS, let_controls_settle, stop_clock
from tests.support.tables import button, cards_in, centre, slide_finger, tap_at

NOTE_THE_REVEAL = """() => {
  window.revealed = [];
  new MutationObserver(() => {
    const names = [...document.querySelectorAll(".niu-rank .name")].map((name) => name.textContent);
    const verdict = document.querySelector(".verdict") !== null;
    const score = document.querySelector("#own .score").textContent;
    const deal = document.querySelector("[data-key=deal]") !== null;
    if (names.length > revealed.length) revealed.push({ name: names[0], verdict, score, deal });
  }).observe(document.getElementById("board"), { childList: true, subtree: true });
}"""


def test_ten_players_grab_on_four_cards_and_see_the_fifth_after_the_bets(open_table):
    table = open_table("niu", players=10, rules={"banker": "grab_seen"})
    page, hand = table.page, table.page.locator("#hand")
    button(page, "Deal").tap()
    expect(page.locator(".niu-seat")).to_have_count(9)
    for seat in page.locator(".niu-seat").all():
        expect(seat).to_be_in_viewport(ratio=1)
    assert cards_in(hand) == table.view["you"]["hand"]
    expect(hand.locator(".back")).to_have_count(1)

    button(page, "No grab").tap()
    for seat in range(1, 10):
        table.move_as(seat, "grab", choice=3 if seat == 4 else 1)
    expect(page.locator(".niu-seat.banks")).to_contain_text(re.compile("Guest 5.*Banker ×3"))
    button(page, "Bet ×2").tap()
    expect(page.locator("#own")).to_contain_text("Bet ×2")
    assert len(cards_in(hand)) == 4
    table.let_others_move()
    expect(page.locator(".niu-seat.shown")).to_have_count(9)
    page.reload()
    expect(page.locator(".peel")).to_have_count(1)
    button(page, "Turn over card 5").tap()
    assert sorted(cards_in(hand)) == sorted(table.view["you"]["hand"])

    button(page, "Show").tap()
    expect(page.locator(".niu-rank")).to_have_count(10)
    sums = " ".join(page.locator(".mine .result-points, .mine .niu-factors").all_inner_texts())
    points, pays = re.fullmatch(r"[+−](\d+)\s+3×2×(\d)", sums).groups()
    assert int(points) == 3 * 2 * int(pays)


def test_the_second_half_of_a_double_tap_misses_the_button_that_the_first_brought(
    open_table, phones
):
    page = stop_clock(phones.new())
    table = open_table("niu", players=2, rules={"banker": "grab_seen"}, page=page)
    expect(button(page, "Deal")).to_be_visible()
    let_controls_settle(page)
    button(page, "Deal").tap()
    tap_at(button(page, "No grab"))
    button(page, "Grab ×2").press("Enter")
    table.move_as(1, "grab", choice=3)
    expect(button(page, "Bet ×2")).to_be_visible()
    assert table.view["table"]["round"]["players"][0]["grab"] == 2

    page.clock.run_for(DOUBLE_TAP_MS)
    tap_at(button(page, "Bet ×2"))
    expect(page.locator("#own")).to_contain_text("Bet ×2")


def test_a_card_is_peeled_by_a_long_slide_a_tap_or_a_key(open_table):
    table = open_table("niu")
    page, covered = table.page, table.page.locator(".peel")
    you = table.send("deal")["you"]
    expect(covered).to_have_count(5)
    x, y = centre(covered.first)

    slide_finger(page, (x, y), (x + 20, y + 10), (x + 22, y + 10))
    covered.last.tap()
    expect(page.locator(".slot [data-card]")).to_have_attribute("data-card", you["hand"][4])
    slide_finger(page, (x, y), (x + 20, y + 10), (x + 60, y + 30))
    expect(covered).to_have_count(3)
    expect(page.locator("#hand .kind")).to_have_count(0)
    page.reload()
    expect(covered).to_have_count(3)

    covered.first.focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(page.locator("#hand .kind")).to_be_visible()


def test_a_joker_is_shown_in_the_split_with_the_face_that_it_stands_for(open_table):
    table = open_table("niu", players=2, rules={"jokers": True, "specials": False})
    view = table.deal_until(lambda view: view["you"]["jokers"] and view["you"]["split"])
    page, you = table.page, view["you"]
    expect(page.locator(".bar")).to_contain_text(f"Round {view['table']['round']['number']} ")
    button(page, "Turn all").tap()

    three, two = page.locator("#hand .cards").all()
    assert (cards_in(three), cards_in(two)) == (you["split"]["three"], you["split"]["two"])
    card, face = next(pair for pair in zip(you["hand"], you["jokers"], strict=True) if pair[1])
    name = re.compile(f"joker as {face.replace('T', '10')}$")
    expect(page.locator(f"#hand [data-card={card}]")).to_have_accessible_name(name)


def test_the_ranking_is_revealed_from_the_bottom_and_nothing_gives_it_away(open_table):
    table = open_table("niu", reduced_motion="no-preference")
    table.send("deal")
    table.let_others_move()
    table.page.evaluate(NOTE_THE_REVEAL)
    button(table.page, "Show").tap()
    expect(table.page.locator(".verdict")).to_be_visible()

    round_ = table.view["table"]["round"]
    worst, middle, best = (round_["players"][seat]["name"] for seat in round_["ranking"][::-1])
    points = round_["players"][0]["points"]
    score = f"{points} {'pt' if abs(points) == 1 else 'pts'}".replace("-", "−")
    assert table.page.evaluate("revealed") == [
        {"name": worst, "verdict": False, "score": "0 pts", "deal": False},
        {"name": middle, "verdict": False, "score": "0 pts", "deal": False},
        {"name": best, "verdict": True, "score": score, "deal": True},
    ]
