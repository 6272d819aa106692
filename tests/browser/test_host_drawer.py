"""The host's tools, and what becomes of them when the host leaves."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    accessibility_problems,
    code_of,
    send,
    view_of,
    wait_until,
    wait_until_online,
)
from tests.support.client import Guest
from tests.support.panels import expect_toast, sheet, tap


def test_each_tool_does_its_work_and_everyone_is_told(phones):
    host = phones.open_room("Ann")
    guest = phones.join(code_of(host), "Bo")

    def use(*labels, told):
        tap(host, *labels)
        expect_toast(guest, told)
        return view_of(guest)["table"]

    use("Host's tools", "Add a bot", told="Ann added a bot: Momo")
    assert accessibility_problems(host) == []
    table = use("Clock, bots and hints", "No clock", told="Time for a turn: No clock")
    assert table["settings"]["turn_seconds"] == 0
    assert use("The loser", told="The loser")["settings"]["rotation"] == "loser"
    assert use("The room", "Lock the room", told="Ann locked the room")["locked"]
    expect(sheet(host)).not_to_contain_text("podium")
    assert use("Pause", told="Ann paused the game")["paused"]
    assert not use("Resume", told="Ann resumed the game")["paused"]

    tap(host, "Host's tools", "Bo", "Correct the score")
    host.get_by_label("Points of Bo").fill("1.5")
    tap(host, "Save")
    expect(sheet(host)).to_contain_text("Type a whole number")
    host.get_by_label("Points of Bo").fill(" －１２ ")
    assert use("Save", told="score of Bo to -12")["members"][1]["score"] == -12
    tap(host, "Correct the score")
    expect(host.get_by_label("Points of Bo")).to_have_value("-12")
    tap(host, "Close", "Close")
    assert use("Show the podium", told="Ann put up the podium")["podium"]
    expect(host.locator(".sheet")).to_have_count(0)
    tap(host, "Host's tools", "The room", "Start the scores afresh", "Cancel")
    assert view_of(host)["table"]["members"][1]["score"] == -12
    table = use("Start the scores afresh", "Start afresh", told="started the scores afresh")
    assert table["members"][1]["score"] == 0

    tap(host, "Deal")
    expect(host.locator(".sheet")).to_have_count(0)
    use("Host's tools", "Void the round", "Void the round", told="Ann voided round 1")
    tap(guest, "Scores")
    expect(sheet(guest).locator(".people li", has_text="Ann")).to_contain_text("voided 1 round")

    tap(host, "Host's tools", "Bo", "Remove from the room", "Remove")
    expect(guest.get_by_role("alertdialog")).to_contain_text("The host removed you")
    guest.reload()
    expect(guest.get_by_role("alertdialog")).to_contain_text("The host removed you")


def test_a_correction_adds_its_difference_to_the_score_as_it_is_by_then(phones, server):
    host = phones.open_room("Ann")
    bo = Guest(server, "Bo").join(code_of(host))
    send(host, "set_score", member=bo.member, score=-8)
    expect_toast(host, "to -8")
    field = host.get_by_label("Points of Bo")

    def saved_score():
        tap(host, "Save")
        expect(field).to_have_count(0)
        return bo.catch_up().table["members"][1]["score"]

    tap(host, "Host's tools", "Bo", "Correct the score")
    field.fill("-6")
    send(host, "set_score", member=bo.member, score=-11)  # as a round that ends meanwhile does
    expect_toast(host, "to -11")
    preview = sheet(host).inner_text()
    assert saved_score() == -9
    assert "+2: from −11 to −9" in preview

    tap(host, "Correct the score")
    field.fill("9" * 30)
    tap(host, "Save")
    expect(sheet(host).get_by_role("alert")).to_contain_text("too many points")
    field.fill("+5")
    assert saved_score() == -4


def test_someone_who_has_gone_home_is_sat_out_and_keeps_their_score(phones, server):
    host = phones.open_room("Ann")
    bo = Guest(server, "Bo").join(code_of(host))
    bo.close()
    send(host, "set_score", member=bo.member, score=7)
    tap(host, "Host's tools", "Bo", "Sit them out")
    expect_toast(host, "Ann sat Bo out")
    expect(sheet(host).locator(".people")).to_contain_text("Sitting out · 0 wins+7")
    tap(host, "Seat them")
    expect(sheet(host).locator(".people")).to_contain_text("Seat 2")


def test_the_rules_change_by_preset_and_switch_and_no_bad_mix_is_offered(phones):
    host = phones.open_room("Ann", "niu")
    tap(
        host,
        "Host's tools",
        "Game and rules",
        "Doudizhu",
        "More…",
        "Two wilds",
        "Change single rules",
    )
    wilds = host.get_by_role("switch", name=re.compile("^(Wild cards|Second wild)"))
    expect(wilds).to_have_count(2)
    assert accessibility_problems(host) == []
    sheet(host).get_by_role("button", name="Four", exact=True).click()
    expect(wilds).to_have_count(0)
    expect(sheet(host).get_by_role("button", name="Four players")).to_have_attribute(
        "aria-pressed", "true"
    )

    tap(host, "Doubling", "Three")
    wilds.click()
    tap(host, "House rules", "Play this")
    expect_toast(host, "Doubling: On")
    table = view_of(host)["table"]
    chosen = [table["rules"][key] for key in ("players", "wild", "second_wild", "doubling")]
    assert (table["game"], chosen) == ("doudizhu", [3, True, False, True])


def test_the_eleventh_at_niu_gets_a_seat_by_one_tap_in_mid_round(phones, server):
    host = phones.open_room("Ann", "niu", {"banker": "rotate"})
    guests = [Guest(server, f"Guest {number}").join(code_of(host)) for number in range(2, 11)]
    tap(host, "Deal")
    expect(host.locator("#hand .card")).to_have_count(5)
    expect(host.locator(".prompt")).to_have_count(0)
    guests.append(Guest(server, "Grandma").join(code_of(host)))
    expect(host.locator(".prompt")).to_contain_text("No seat for Grandma.")
    tap(host, "Add a second deck")
    expect(host.locator(".prompt")).to_have_count(0)
    assert guests[-1].catch_up().you["seat"] == 10
    expect(host.locator("#bar")).to_contain_text("Rotating banker")

    # Another preset keeps the deck, or Grandma would lose her seat again.
    send(host, "void")
    tap(host, "Host's tools", "Game and rules", "Look and grab", "Play this")
    expect_toast(host, "Banker: Look and grab")
    assert (guests[-1].catch_up().you["seat"], guests[-1].table["rules"]["decks"]) == (10, 2)


def test_someone_who_is_away_can_be_put_on_auto(phones, server):
    host = phones.open_room("Ann")
    away = Guest(server, "Bo").join(code_of(host))
    tap(host, "Host's tools", "Bo")
    expect(sheet(host)).to_contain_text("Make host")
    expect(sheet(host).get_by_role("switch", name="Auto-play")).to_have_count(0)
    away.close()
    tap(host, "Auto-play")
    expect_toast(host, "Ann put Bo on auto-play")


def test_handing_over_moves_the_tools_and_the_opener_can_still_delete_the_room(phones):
    opener = phones.open_room("Ann")
    guest = phones.join(code_of(opener), "Bo")
    tap(opener, "Host's tools", "Bo", "Make host", "Make host")
    expect(opener.locator(".sheet")).to_have_count(0)
    tap(guest, "Host's tools", "The room", "Lock the room")
    expect_toast(opener, "Bo locked the room")
    expect(sheet(guest)).not_to_contain_text("Delete this room")

    tap(opener, "Menu", "Delete this room", "Delete")
    expect(guest.get_by_role("alertdialog")).to_contain_text("This room is gone")
    expect(opener.locator("#open-room")).to_be_visible()


def test_a_room_whose_host_has_left_is_claimed_and_then_taken_back(phones_for, start_server):
    phones = phones_for(
        start_server(prelude="import game.party.people.host_role as t; t.HOST_AWAY_MS = 500")
    )
    opener = phones.open_room("Ann")
    guest = phones.join(code_of(opener), "Bo")
    expect(guest.locator(".prompt")).to_have_count(0)
    opener.goto("/")
    wait_until(guest, lambda: view_of(guest)["table"]["claimable"])
    expect(guest.locator(".prompt")).to_have_count(0)  # nothing is waiting for the host
    tap(guest, "Menu", "Take over as host", "Host's tools", "Add a bot")
    expect_toast(guest, "Bo added a bot")
    tap(guest, "Ann")
    expect(sheet(guest)).to_contain_text("Away")
    expect(sheet(guest)).not_to_contain_text(re.compile("Remove|Make host"))

    opener.locator(".room-link").click()
    wait_until_online(opener)
    tap(opener, "Take over as host")
    expect_toast(guest, "Ann is the host now")
    expect(guest.locator(".sheet")).to_have_count(0)
