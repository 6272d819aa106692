"""A tap does what the person meant: once, and to the control that they aimed at."""

import json

from playwright.sync_api import expect

from tests.support.browser import let_controls_settle, stop_clock, wait_until
from tests.support.panels import expect_toast, tap
from tests.support.tables import button, cards_in, centre, picked, tap_at

NOTE_COMMANDS = """
window.sent = [];
window.held = null;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const isMove = !["ping", "cut", "combinations", "subscribe"].includes(JSON.parse(text).type);
  if (isMove) sent.push(text);
  if (isMove && held) held.push(() => send.call(this, text));
  else send.call(this, text);
};
"""


class Line:
    """A phone on a stopped clock, whose commands are noted and can be held up on their way."""

    def __init__(self, phones):
        self.page = stop_clock(phones.new())
        self.page.add_init_script(NOTE_COMMANDS)

    def hold(self):
        self.page.evaluate("held = []")

    def release(self):
        self.page.evaluate("for (const send of held) send(); held = null")

    def sent(self, field):
        return [json.loads(text)[field] for text in self.page.evaluate("sent")]


def settle_on(control):
    expect(control).to_be_visible()
    let_controls_settle(control.page)
    return control


def test_a_play_that_is_not_answered_shows_as_pending_and_locks_the_hand(open_table, phones):
    line = Line(phones)
    table = open_table(page=line.page)
    page, cards = table.page, table.page.locator(".hand-card")
    table.deal_as_landlord()
    play = settle_on(button(page, "Play"))
    hand = cards_in(cards)
    line.hold()
    cards.first.tap()
    play.tap()

    tap_at(cards.first)
    tap_at(cards.last)
    page.keyboard.press(hand[-1][0].lower())
    assert cards_in(page.locator(".to-beat.pending")) == hand[:1]
    assert (cards_in(cards), cards_in(picked(page))) == (hand[1:], [])
    tap_at(play)
    page.keyboard.press("Enter")
    assert play.get_attribute("aria-busy") == "true"
    assert line.sent("cards") == [hand[:1]]

    line.release()
    expect(page.locator(".to-beat:not(.pending)")).to_be_visible()
    cards.last.tap()
    assert cards_in(picked(page)) == hand[-1:]


def test_a_bet_that_is_not_answered_holds_the_other_bets(open_table, phones):
    line = Line(phones)
    table = open_table("niu", players=2, rules={"banker": "grab_seen"}, page=line.page)
    table.send("deal")
    table.send("grab", choice=0)
    table.move_as(1, "grab", choice=3)
    bet = settle_on(button(table.page, "Bet ×2"))
    line.hold()
    bet.tap()
    tap_at(button(table.page, "Bet ×3"))
    button(table.page, "Bet ×3").press("Enter")
    assert line.sent("choice") == [2]
    line.release()
    expect(table.page.locator("#own")).to_contain_text("Bet ×2")


def test_a_tap_meant_for_a_grab_misses_the_bet_that_has_taken_its_place(open_table, phones):
    line = Line(phones)
    table = open_table("niu", players=2, rules={"banker": "grab_seen"}, page=line.page)
    page = table.page
    table.send("deal")
    table.move_as(1, "grab", choice=3)
    x, y = centre(settle_on(button(page, "Grab ×3")))

    table.send("grab", choice=0)  # as the clock does when it runs out
    expect(button(page, "Bet ×2")).to_be_visible()
    page.touchscreen.tap(x, y)
    assert line.sent("type") == []
    let_controls_settle(page)
    page.touchscreen.tap(x, y)
    assert line.sent("type") == ["bet"]


def test_a_finger_that_was_down_before_a_button_changed_does_not_press_it(open_table, phones):
    line = Line(phones)
    table = open_table(page=line.page)
    page = table.page
    tap(page, "Host's tools")
    page.mouse.move(*centre(settle_on(button(page, "Pause"))))
    page.mouse.down()
    table.send("pause", on=True)
    settle_on(page.get_by_role("dialog").get_by_role("button", name="Resume"))
    page.mouse.up()
    assert line.sent("type") == []


def test_a_double_tap_on_pause_is_one_pause(open_table, phones):
    line = Line(phones)
    page = open_table(page=line.page).page
    tap(page, "Host's tools")
    place = centre(settle_on(button(page, "Pause")))
    page.touchscreen.tap(*place)
    expect_toast(page, "paused the game")
    page.touchscreen.tap(*place)
    assert line.sent("on") == [True]


def test_a_double_tap_on_a_slow_line_adds_one_bot(open_table, phones):
    line = Line(phones)
    page = open_table("niu", players=1, page=line.page).page
    add_bot = settle_on(button(page, "Add a bot"))
    line.hold()
    tap_at(add_bot)
    tap_at(add_bot)
    assert line.sent("type") == ["add_bot"]


def test_the_cards_of_a_deal_fly_over_the_bids_without_taking_a_tap(open_table):
    table = open_table(reduced_motion="no-preference")
    page = table.page
    table.deal_until(lambda view: view["table"]["round"]["waiting_for"] == [0])
    expect(page.locator(".bar")).to_contain_text(f"Round {table.view['table']['round']['number']} ")
    wait_until(page, lambda: not page.locator("#buttons [data-new]").count())
    taken = page.evaluate("""() => {
      for (const card of document.querySelectorAll("#hand .card")) {
        card.style.animationName = "none";
        card.getBoundingClientRect();
        card.style.animationName = "";
      }
      const flights = document.querySelector("#hand").getAnimations({ subtree: true });
      const isTaken = (bid) => {
        const { x, y, width, height } = bid.getBoundingClientRect();
        return !bid.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      const bids = [...document.querySelectorAll("#buttons button")];
      const moments = Array.from({ length: 30 }, (_, step) => step * 20).filter((ms) => {
        for (const flight of flights) flight.currentTime = ms;
        return bids.some(isTaken);
      });
      return { flights: flights.length, moments };
    }""")
    assert taken == {"flights": 17, "moments": []}
