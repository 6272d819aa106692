"""Whole parties, run by tapping. Guests whose screens do not matter here are sockets."""

import gettext

import pytest
from playwright.sync_api import expect

from tests.support.browser import code_of, send, view_of
from tests.support.client import Guest, simple_move
from tests.support.panels import sheet, tap
from tests.support.server import ROOT, eventually

LOCALES = {"zh_Hans": "zh-CN", "en": "en-US"}
TV = {"width": 1920, "height": 1080, "is_mobile": False}
COUNT_TAPS = """
addEventListener("click", ({isTrusted, target}) => {
  // A tap on a label is passed on to its field as a second click.
  if (!isTrusted || target.matches("[type=radio]")) return;
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true);
"""


def counting(page):
    page.add_init_script(COUNT_TAPS)
    return page


def taps_on(page):
    """Counts the taps since this was last asked."""
    return page.evaluate("() => [Number(sessionStorage.taps), sessionStorage.taps = 0][0]")


def translator(language):
    return gettext.translation("djangojs", ROOT / "rooms/locale", [language], fallback=True).gettext


def overview(guest, code):
    return guest.http.get(f"/r/{code}/room.json").json()


def play_on(sockets, until):
    def step():
        for socket in sockets:
            if move := simple_move(socket.catch_up().view):
                socket.ask(move[0], **move[1])
        return until()

    eventually(step, 120)


def second_socket(server, page):
    """Makes a phone's moves behind its back."""
    guest = Guest(server)
    guest.http.cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    return guest.connect(code_of(page))


def test_opening_and_dealing_take_three_taps_and_so_do_joining_and_moving(phones):
    pages = [counting(phones.new()) for _ in range(3)]
    host = phones.open_room("Ann", page=pages[0])
    guests = [
        phones.join(code_of(host), name, page) for name, page in zip("BC", pages[1:], strict=True)
    ]
    tap(host, "Deal")
    for page in pages:
        expect(page.locator(".hand-card")).to_have_count(17)
        expect(page.locator(".prompt, .table-number, .match-line")).to_have_count(0)
    # The game, "Open a room" and "Deal"; and "Join".
    assert [taps_on(page) for page in (host, *guests)] == [3, 1, 1]

    # After "Join", a card and "Play" make a move. Bids go behind the pages' backs.
    while (table := view_of(host)["table"])["phase"] == "bidding":
        (seat,) = table["round"]["waiting_for"]
        send(pages[seat], "bid", choice=3 if seat == 1 else 0)
    expect(guests[0].locator(".hand-card")).to_have_count(20)
    guests[0].locator(".hand-card").last.tap()
    tap(guests[0], "Play")
    expect(guests[0].locator(".hand-card")).to_have_count(19)
    assert taps_on(guests[0]) == 2


@pytest.mark.parametrize("language", LOCALES)
def test_fourteen_play_at_four_tables_through_a_restart(start_server, phones_for, language):
    _, server = translator(language), start_server()
    phones, locale = phones_for(server), LOCALES[language]
    host = phones.open_room("Ann", page=counting(phones.new(locale=locale)))
    code = code_of(host)
    tv = phones.new(locale=locale, **TV)
    tv.goto(f"/r/{code}/tv/")
    others = [Guest(server, f"Guest {number}").join(code) for number in range(2, 9)]
    guest = phones.join(code, "奶奶", locale=locale)
    tap(host, _("Seat everyone"))
    expect(guest.locator(".table-number b")).to_have_text("3")
    expect(tv.locator(".table-tile")).to_have_count(3)

    host.locator("#bar [data-key=tables]").tap()
    tap(host, _("Open a table"))
    sheet(host).locator(".game-chooser .chip").first.tap()
    tap(host, _("Open this table"))
    expect(host.locator(".floor-table")).to_have_count(4)
    others += [Guest(server, f"Guest {number}").join(code) for number in range(10, 15)]
    expect(host.locator("[data-key=table-4] .floor-person")).to_have_count(5)
    assert [table["game"] for table in overview(others[0].guest, code)["tables"]] == [
        "doudizhu"
    ] * 3 + ["niu"]

    # The host moves someone in three taps: the tables, the person, and where to.
    tap(host, _("Close"))
    taps_on(host)
    host.locator("#bar [data-key=tables]").tap()
    tap(host, "Guest 14", "2")
    expect(host.locator("[data-key=table-2] .floor-person").last).to_contain_text("Guest 14")
    assert taps_on(host) == 3
    tap(host, "4")
    expect(host.locator("[data-key=table-4] .floor-person")).to_have_count(5)
    tap(host, _("Close"), _("Close"))

    # Only table 2 is ready. A guest looks on, and is called back when her own table deals.
    for socket in others[2:5]:
        socket.do("ready")
    tap(guest, _("I'm ready"))
    guest.locator("#bar [data-key=tables]").tap()
    guest.locator("[data-key=table-2]").tap()
    tap(guest, _("Watch"))
    expect(guest.locator(".table-number b")).to_have_text("2")
    expect(guest.locator(".ddz-seats .count")).to_have_count(3)
    expect(guest.locator("[data-card]")).to_have_count(0)
    for socket in [*others[:2], *others[5:]]:
        socket.do("ready")
    tap(host, _("Deal"))
    expect(guest.locator(".table-number b")).to_have_text("3")
    expect(guest.locator(".hand-card")).to_have_count(17)
    expect(tv.locator(".tile-count, .ddz-seats .count")).to_have_count(9)
    expect(tv.locator("[data-card]")).to_have_count(0)
    others[2].do("say", text="Hello from table 2")
    expect(tv.locator(".bubble")).to_contain_text("Hello from table 2")

    hand = view_of(guest)["you"]["hand"]
    server.restart()
    others = [socket.guest.connect(code) for socket in others]
    sockets = [*others, second_socket(server, host), second_socket(server, guest)]
    assert sockets[-1].you["hand"] == hand
    play_on(sockets, lambda: all(socket.table["phase"] == "done" for socket in sockets))
    expect(guest.locator(".verdict")).to_be_visible()
    expect(tv.locator(".tile-count")).to_have_count(0)

    tap(host, _("Host's tools"), _("Show the podium"))
    best = max(member["score"] for member in overview(others[0].guest, code)["members"])
    for page in (tv, guest):
        expect(page.locator(".podium-score").first).to_have_text(f"+{best}")
    expect(tv.locator(".podium-step, .podium-list li")).to_have_count(14)


def test_a_match_for_24_ends_with_a_late_guest_and_without_its_host(phones, server):
    host = phones.open_room("Ann")
    code = code_of(host)
    send(host, "configure", settings={"break_seconds": 300, "bot_seconds": 0})
    tv = phones.new(**TV)
    tv.goto(f"/r/{code}/tv/")
    guest = phones.join(code, "Bo")
    sockets = [Guest(server, f"Guest {number}").join(code) for number in range(3, 25)]
    tap(host, "Host's tools", "Play a match", "30 minutes", "More choices")
    expect(host.locator(".match-end")).to_be_in_viewport(ratio=1)
    host.get_by_role("switch", name="A set number of deals").tap()
    for _ in range(2):
        host.get_by_role("group", name="Deals in a stage").get_by_label("Fewer").tap()
    expect(host.locator(".match-summary")).to_contain_text("2 stages of 1 deal")
    tap(host, "Start the match")
    expect(guest.locator(".match-line")).to_contain_text("Stage 1 of 2, deal 1 of 1")
    expect(tv.locator(".tv-status")).to_have_text("Stage 1 of 2 · Deal 1/1")

    late = phones.join(code, "Late")
    expect(late.locator("#buttons")).to_contain_text("You join at the next stage.")
    sockets += [second_socket(server, page) for page in (guest, late, host)]
    play_on(sockets, lambda: sockets[0].table["match"]["state"] == "break")
    expect(guest.locator("#buttons")).to_contain_text("Next: table")
    expect(guest.locator(".match-line")).to_contain_text("You are")
    expect(tv.locator(".tv-status")).to_contain_text("Stage 2 of 2 starts in")
    expect(tv.locator("#tiles")).to_contain_text("Late")

    send(host, "configure", settings={"break_seconds": 0})
    sockets[-1].until(lambda view: view["table"]["match"]["stage"] == 2 and view["you"]["hand"])
    sockets.pop().close()
    send(host, "leave")
    host.context.close()
    play_on(sockets, lambda: sockets[0].table["match"]["state"] == "over")
    standings = overview(sockets[0].guest, code)["match"]["standings"]
    assert {
        line["name"]: line["deals"] for line in standings if line["name"] in ("Ann", "Late")
    } == {"Ann": 2, "Late": 1}
    for page in (tv, guest):
        expect(page.locator(".podium-step .name").first).to_have_text(standings[0]["name"])
    honours = sockets[0].guest.http.get(f"/r/{code}/results.json?match=1").json()["honours"]
    expect(guest.locator(".podium-awards li")).to_have_count(len(honours))
    tap(late, "Make a picture")
    assert f"1. {standings[0]['name']} " in late.locator("img.picture").get_attribute("alt")


def test_a_timed_match_takes_three_taps_and_counts_down_until_it_is_paused(phones, server):
    host = phones.open_room("Ann", page=counting(phones.new()))
    code = code_of(host)
    guest = Guest(server, "Bo").join(code)
    taps_on(host)
    tap(host, "Host's tools", "Play a match", "15 minutes", "By skill", "Start the match")
    expect(host.locator(".time-left")).to_contain_text("14:5")
    # The crown, "Play a match" and "Start the match", and one for each choice that was changed.
    assert taps_on(host) == 3 + 2
    match = overview(guest.guest, code)["match"]
    assert (match["minutes"], match["stages"], match["scoring"]) == (15, 1, "skill")

    send(host, "pause", on=True)
    match = overview(guest.guest, code)["match"]
    seconds = -((match["paused_at"] - match["ends_at"]) // 1000)
    expect(host.locator(".time-left")).to_have_text(f"{seconds // 60}:{seconds % 60:02} left")
