"""A phone gets back to the table by itself, whatever became of its connection."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    UNSTEPPED,
    code_of,
    let_controls_settle,
    record_commands,
    send,
    stop_clock,
    view_of,
    wait_until,
    wait_until_online,
)
from tests.support.client import Guest, seat_table
from tests.support.network import Network
from tests.support.panels import expect_mark, expect_toast, hand_of, sheet, tap, wait_for_cut

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
SET_HIDDEN = f"""(value) => {{
  Object.defineProperty(document, "hidden", {{ value, configurable: true }});
  {WAKE};
}}"""


@pytest.fixture
def network(server):
    with Network(server) as network:
        yield network


@pytest.fixture
def phones(phones_for, network):
    return phones_for(network)


def settle_on_socket(page, sent):
    """On a slow machine a poll may have come first."""

    def uses_socket():
        tap(page, "Menu", "Auto-play", "Close")
        return any('"auto"' in text for text in sent)

    wait_until(page, uses_socket)
    send(page, "auto", on=False)


def test_a_phone_is_back_within_two_seconds_of_waking_with_a_dead_socket(phones, server, network):
    code, (host,) = seat_table(server, "doudizhu", ["Ann"], rules={"players": 2})
    page = phones.new()
    sent = record_commands(page)
    page.clock.install()
    phones.join(code, "Pat", page)
    settle_on_socket(page, sent)
    # The page's clock is stopped and then given 2 s, so the machine's speed plays no part.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1.5)
    host.do("lock", on=True)
    expect_toast(page, "locked the room")  # so nothing earlier is still on its way
    network.silence_sockets("up", "down")
    host.do("deal")
    wait_until(page, lambda: network.bytes_lost)
    assert hand_of(page) == []

    network.websockets = "hang"
    page.evaluate(WAKE)
    page.clock.run_for(1000)
    expect(page.locator(".connection")).to_have_text("Reconnecting…")
    page.clock.run_for(500)
    wait_until_online(page)
    page.clock.run_for(500)
    expect(page.locator("#hand [data-card]")).to_have_count(17)
    expect(page.locator(".connection")).to_be_empty()


@pytest.mark.parametrize("frozen", [False, True])
def test_a_pocketed_phone_is_away_though_its_socket_lives_and_is_back_on_waking(
    phones, server, frozen
):
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.new()
    page.clock.install()
    sent = record_commands(page)
    phones.join(code, "Pat", page)
    settle_on_socket(page, sent)
    everyone = [member["id"] for member in host.catch_up().table["members"]]
    host.until_online(everyone)

    page.evaluate(SET_HIDDEN, True)
    if frozen:
        page.evaluate("document.dispatchEvent(new Event('freeze'))")
    else:
        page.clock.fast_forward(60_000)
    host.until_online([host.member])
    host.do("deal")

    page.evaluate(SET_HIDDEN, False)
    expect(page.locator(".peel")).to_have_count(5)
    host.until_online(everyone)


def test_a_dead_socket_is_noticed_without_any_waking(phones, server, network):
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.new()
    page.clock.install()
    phones.join(code, "Pat", page)
    network.silence_sockets("up", "down")
    host.do("lock", on=True)
    page.clock.run_for(9000)
    expect_toast(page, "Ann locked the room")


@pytest.mark.parametrize("lost", ["up", "down"])
def test_an_unanswered_move_is_sent_again_with_its_step_and_acts_once(phones, network, lost):
    page = phones.new()
    sent = record_commands(page)
    phones.open_room("Ann", rules={"players": 2}, page=page)
    send(page, "configure", settings={"bot_seconds": 5})
    send(page, "add_bot")
    settle_on_socket(page, sent)
    network.silence_sockets(lost)
    tap(page, "Deal")
    page.evaluate(WAKE)
    expect(page.locator("#hand [data-card]")).to_have_count(17)
    send(page, "pause", on=True)
    expect_toast(page, "paused")
    assert view_of(page)["table"]["round"]["number"] == 1
    expect(page.locator(".toast-error")).to_have_count(0)


def test_a_command_that_could_act_twice_is_never_sent_again(phones, network):
    page = phones.new()
    sent = record_commands(page)
    page.clock.install()
    phones.open_room("Ann", "niu", page=page)
    settle_on_socket(page, sent)
    network.silence_sockets("down")
    tap(page, "Host's tools", "Add a bot")
    page.evaluate(WAKE)
    expect(sheet(page)).to_contain_text("Momo")
    page.clock.run_for(10_000)
    expect_toast(page, "The table did not answer")
    assert [member["name"] for member in view_of(page)["table"]["members"]] == ["Ann", "Momo"]


def test_the_page_knows_which_of_the_rooms_commands_have_no_step(phones):
    page = phones.new()
    page.goto("/")
    known = page.evaluate("async () => (await import('/static/js/net/outbox.js')).UNSTEPPED")
    assert {"ping", "subscribe", *known} == UNSTEPPED


def test_a_deal_that_was_tapped_out_of_reach_does_not_land_minutes_later(phones, server, network):
    page = phones.open_room("Ann", "niu", page=stop_clock(phones.new()))
    other = Guest(server, "Bo").join(code_of(page))
    expect(page.locator("[data-key=deal]")).to_be_visible()
    let_controls_settle(page)
    network.silence_sockets("up", "down")
    tap(page, "Deal")
    # As in a pocket: the time passes, and no timer fires.
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 300)
    page.evaluate(WAKE)
    page.clock.run_for(1500)
    expect_toast(page, "The table did not answer")
    assert other.catch_up().table["round"] is None


@pytest.mark.parametrize("websockets", ["refuse", "hang"])
def test_with_websockets_blocked_the_game_plays_the_same(phones, server, network, websockets):
    network.websockets = websockets
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.join(code, "Pat")
    host.until_online(["m1", "m2"])
    wait_for_cut(page)
    host.do("deal")
    host.do("show")
    tap(page, "Turn all", "Show")
    expect_mark(page, "checked")

    tap(page, "Scores")
    host.close()
    expect(sheet(page).locator(".people li", has_text="Ann")).to_contain_text("Away")
    host.guest.command(code, "remove", member="m2")
    expect(page.get_by_role("alertdialog")).to_contain_text("The host removed you")


@pytest.mark.parametrize("websockets", ["pass", "refuse"])
def test_a_connection_can_be_held_to_one_table_and_follow_the_roster(
    phones, server, network, websockets
):
    network.websockets = websockets
    code, (host,) = seat_table(server, "niu", ["Ann"])
    host.do("add_table", game="doudizhu")
    page = phones.new()
    page.goto("/")
    script = """async (code) => {
      const { connectRoom } = await import("/static/js/net/room.js");
      window.room = connectRoom(code, { spectator: true, table: 2 });
      return new Promise((resolve) => room.on("view", ({ table }) => resolve(table.game)));
    }"""
    assert page.evaluate(script, code) == "doudizhu"

    page.evaluate("void room.watch('roster', () => document.title = room.roster.members[0].name)")
    expect(page).to_have_title("Ann")
    host.do("rename", name="Annie")
    expect(page).to_have_title("Annie")


def test_a_polling_page_goes_back_to_a_socket_when_it_can(phones, network):
    network.websockets = "refuse"
    page = phones.new()
    sent = record_commands(page)
    page.clock.install()
    phones.open_room("Ann", page=page)
    network.websockets = "pass"
    page.clock.run_for(20_000)
    settle_on_socket(page, sent)
    assert sent


def test_a_reload_a_second_tab_and_a_killed_server_give_the_same_hand(phones_for, start_server):
    server = start_server()
    page = phones_for(server).open_room("Ann", rules={"players": 2})
    Guest(server, "Bo").join(code_of(page))
    hand = sorted(send(page, "deal")["you"]["hand"])
    page.reload()
    tab = page.context.new_page()
    tab.goto(page.url)
    for one in (page, tab):
        wait_until(one, lambda one=one: hand_of(one) == hand)

    server.kill()
    expect(tab.locator(".connection")).to_contain_text("Reconnecting")
    server.start()
    wait_until_online(tab)
    send(tab, "pause", on=True)
    expect_toast(page, "Ann paused the game")
    assert hand_of(page) == hand_of(tab) == hand
