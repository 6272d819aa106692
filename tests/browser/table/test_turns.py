"""What the table tells a player, and does for them."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    code_of,
    let_controls_settle,
    record_commands,
    send,
    stop_clock,
    wait_until,
)
from tests.support.client import Guest, seat_table
from tests.support.panels import expect_toast, tap
from tests.support.tables import button

LONGEST_AUTO_PASS_MS = 3500
EAVESDROP = """
window.heard = [];
speechSynthesis.speak = ({ text }) => text && heard.push(text);
navigator.vibrate = () => heard.push("buzz");
OscillatorNode.prototype.start = () => heard.push("tone");
OscillatorNode.prototype.stop = () => {};
"""


def test_the_counter_holds_what_is_neither_played_nor_in_your_hand(open_table):
    table = open_table()
    table.send("deal")
    hand = table.give_landlord_to(1)["you"]["hand"]
    card = table.others[0].catch_up().you["hand"][0]
    table.move_as(1, "play", cards=[card])

    seen = Counter(each[0] for each in [*hand, card])
    left = [str((1 if face in "RB" else 4) - seen[face]) for face in "RB2AKQJT9876543"]
    expect(table.page.locator(".face-count")).to_have_text(left)
    expect(table.page.locator(".seat-right")).to_contain_text("Landlord")
    expect(table.page.locator(".seat-right .count")).to_have_text("19")


def test_a_warning_comes_two_cards_before_the_handicap(open_table):
    table = open_table(players=2, rules={"players": 2})
    page, peasant = table.page, table.others[0]
    table.deal_until(lambda _: "RJ" in peasant.catch_up().you["hand"])
    table.move_as(0, "play", cards=table.give_landlord_to(0)["you"]["hand"][:1])
    expect(page.locator(".round-rule")).to_have_text("Peasant wins at 3 left")

    *cards, highest = peasant.catch_up().you["hand"]
    for card in [highest, *cards[:10]]:
        peasant.do("play", cards=[card])
        table.send("pass")
    expect(page.locator(".seat-holder .count:not(.warning)")).to_have_text("6")
    peasant.do("play", cards=[cards[10]])
    expect(page.locator(".count.warning")).to_have_text("5")


def test_the_countdown_ignores_a_phones_wrong_clock(open_table, phones):
    page = phones.new()
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 7_200_000; }")
    table = open_table(page=page)
    table.deal_as_landlord()
    expect(page.locator(".asked .clock")).to_have_text(re.compile(r"^2[6-9]\d$"))


def test_the_phone_passes_for_you_if_asked_when_nothing_beats_the_play_but_not_on_auto(
    open_table, phones
):
    page = stop_clock(phones.new())
    sent = record_commands(page)
    table = open_table(page=page)

    def third_seat_cannot_be_beaten(view):
        bomb = 4 in Counter(card[0] for card in view["you"]["hand"]).values()
        return not bomb and "RJ" in table.others[1].catch_up().you["hand"]

    table.deal_until(third_seat_cannot_be_beaten)
    table.give_landlord_to(2)
    table.move_as(2, "play", cards=["RJ"])
    expect(table.page.locator(".turn-prompt")).to_contain_text("Nothing beats it")
    expect(table.page.locator("#buttons button")).to_have_text(["Pass"])

    tap(page, "Menu")
    let_controls_settle(page)
    tap(page, "Pass for me", "Close")
    table.send("configure", settings={"bot_seconds": 5})
    table.send("auto", on=True)
    take_over = button(page, "On auto: tap to take over")
    expect(take_over).to_be_visible()
    page.clock.run_for(LONGEST_AUTO_PASS_MS)
    take_over.tap()
    expect(take_over).to_have_count(0)
    assert [frame for frame in sent if '"pass"' in frame] == []

    page.clock.run_for(LONGEST_AUTO_PASS_MS)
    expect(table.page.locator(".seat-near .call")).to_have_text("Pass")


def test_one_tap_takes_a_seat_back_from_auto(open_table):
    table = open_table()
    table.send("deal")
    table.give_landlord_to(1)
    button(table.page, "Auto").tap()
    table.others[0].until(lambda view: view["table"]["members"][0]["auto"])
    button(table.page, "On auto: tap to take over").tap()
    expect(button(table.page, "Auto")).to_be_visible()
    assert not table.view["table"]["members"][0]["auto"]


def test_a_first_timeout_is_told_to_that_player_alone(open_table, phones):
    table = open_table("niu", players=2)
    watcher = phones.watch(table.code)
    table.send("configure", settings={"turn_seconds": 3})
    table.send("deal")
    table.move_as(1, "show")
    expect_toast(table.page, "Your time ran out")
    expect(watcher.locator(".verdict")).to_be_visible()
    assert watcher.locator(".toast", has_text="ran out").count() == 0


def test_a_guest_says_ready_and_takes_it_back_and_the_host_only_deals(phones):
    host = phones.open_room("Ann", "niu")
    guest = phones.join(code_of(host), "Bo")
    expect(host.locator(".turn-prompt")).to_have_text("Waiting for Bo")
    tap(guest, "I'm ready")
    expect(host.locator(".turn-prompt")).to_contain_text("The others are ready")
    expect(guest.locator(".turn-prompt")).to_contain_text("Dealing soon. Waiting for Ann")
    expect(host.locator("#buttons button")).to_have_text(["Deal"])
    tap(guest, "Not ready")
    expect(host.locator(".turn-prompt")).to_have_text("Waiting for Bo")
    expect(button(guest, "I'm ready")).to_be_visible()
    send(host, "podium", on=True)
    expect(button(guest, "I'm ready")).to_have_count(0)


def test_the_scores_sheet_holds_a_result_back_until_it_is_revealed(open_table, phones):
    page = stop_clock(phones.new(reduced_motion="no-preference"))
    table = open_table("niu", page=page)
    table.send("deal")
    table.let_others_move()
    expect(button(page, "Show")).to_be_visible()
    tap(page, "Scores")
    scores = page.locator(".person-score")
    expect(scores).to_have_text(["0"] * 3)

    members = table.send("show")["table"]["members"]
    expect(page.locator("#buttons button")).to_have_count(0)
    assert scores.all_inner_texts() == ["0"] * 3
    page.clock.run_for(10_000)
    expect(scores.first).to_have_text(f"+{max(member['score'] for member in members)}")
    expect(page.locator(".score-chart")).to_be_attached()


def test_plays_are_heard_until_the_table_is_muted(open_table, phones):
    page = phones.new()
    page.add_init_script(EAVESDROP)
    table = open_table(page=page)
    table.deal_as_landlord()

    def go_round(cards_left):
        page.evaluate("heard.length = 0")
        page.locator(".hand-card").last.tap()
        button(page, "Play").tap()
        expect(page.locator(".hand-card")).to_have_count(cards_left)
        table.let_others_move()
        expect(page.locator(".turn-prompt")).to_contain_text("Your lead")
        return set(page.evaluate("heard"))

    assert go_round(19) >= {"Pass", "buzz", "tone"}
    button(page, "Turn sound off").tap()
    assert go_round(18) == set()


def test_the_waiting_table_shows_seats_bots_who_is_away_and_the_pause(open_table):
    table = open_table(players=2)
    page = table.page
    expect(page.locator(".invitation-qr")).to_be_in_viewport()
    button(page, "Add a bot").tap()
    expect(page.locator(".chair").nth(2)).to_contain_text("Bot")
    table.others[0].close()
    expect(page.locator(".chair").nth(1)).to_contain_text("Away")

    table.send("pause", on=True)
    expect(page.locator(".turn-prompt")).to_have_text("Paused by the host")
    button(page, "Resume").tap()
    button(page, "Deal").tap()
    expect(page.locator(".hand-card")).to_have_count(17)


@pytest.mark.parametrize("rotation", ["in_turn", "loser"])
def test_the_first_in_line_who_is_here_is_told_a_round_ahead(open_table, phones, server, rotation):
    table = open_table()
    table.send("configure", settings={"rotation": rotation})
    table.send("deal")
    Guest(server, "Gone").join(table.code).close()
    newcomer = phones.join(table.code, "Dee")
    expect(newcomer.locator(".status-line")).to_have_text("You're next: you play the coming round.")
    expect(newcomer.locator(".hand-card")).to_have_count(0)


def test_a_seat_is_said_to_go_to_the_queue_only_while_someone_in_it_is_here(open_table, server):
    table = open_table(players=2, rules={"players": 2})
    for card in table.deal_as_landlord()["you"]["hand"]:
        table.let_others_move()
        table.send("play", cards=[card])
    waiter = Guest(server, "Dee").join(table.code)
    standing = table.page.locator(".status-line")
    expect(standing).to_have_text("Your seat goes to the queue next round.")
    waiter.close()
    expect(standing).to_have_count(0)


def test_phrases_go_both_ways_even_after_a_download_has_failed(open_table):
    table = open_table()
    table.page.route("**/sheets.js", lambda route: route.abort())
    button(table.page, "Say something").tap()
    expect_toast(table.page, "That did not load")
    with table.page.expect_navigation():
        button(table.page, "Say something").tap()
    table.page.unroute("**/sheets.js")

    button(table.page, "Say something").tap()
    button(table.page, "Well played!").tap()
    heard = table.others[0].expect(lambda message: message["type"] == "emote")
    assert heard["emote"] == "well_played"
    table.others[0].do("emote", emote="thanks")
    expect(table.page.get_by_role("log")).to_contain_text("Guest 2: Thank you!")


def test_a_page_from_before_an_upgrade_reloads_when_it_needs_another_part(open_table):
    page = open_table().page
    # The part, its styles, and the page's question whether its own script is still served.
    page.route("**/bundles/**", lambda route: route.fulfill(status=410), times=3)
    with page.expect_navigation():
        button(page, "Say something").tap()
    button(page, "Say something").tap()
    expect(button(page, "Well played!")).to_be_visible()


def test_phrases_that_come_while_their_code_loads_are_all_shown(open_table):
    table = open_table()
    page, held = table.page, []
    page.route("**/bubbles.js", lambda route: held.append(route))
    for socket in table.others:
        socket.do("emote", emote="thanks")
    table.send("lock", on=True)
    expect_toast(page, "locked the room")  # so both have come

    wait_until(page, lambda: held)[0].continue_()
    expect(page.get_by_role("log")).to_contain_text("Guest 2: Thank you!Guest 3: Thank you!")


def test_the_podium_comes_even_if_its_downloads_fail_at_first(open_table, phones):
    page = phones.new()
    page.clock.install()
    for name in ("podium.js", "podium.css"):
        page.route(f"**/{name}", lambda route: route.abort(), times=1)
    open_table(page=page).send("podium", on=True)
    expect_toast(page, "It will reload")
    wait_until(page, lambda: page.clock.run_for(1000) or page.locator(".podium-stand").count())


def test_as_many_are_told_that_they_are_next_as_there_are_bots_to_give_way(server, phones):
    _, [host] = seat_table(server, "doudizhu", ["Ann"])
    for command in "add_bot", "add_bot", "deal":
        host.do(command)
    code = host.table["code"]
    second = [Guest(server, name).join(code) for name in ("Bo", "Cy")][-1]
    page = phones.new()
    phones.sign_in(page, second.guest)
    page.goto(f"/r/{code}/")
    expect(page.locator(".status-line")).to_have_text("You're next: you play the coming round.")
