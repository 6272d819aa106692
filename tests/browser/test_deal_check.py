"""With an honest server the check says what it could prove, and never raises an alarm."""

from playwright.sync_api import expect

from tests.support.browser import (
    accessibility_problems,
    code_of,
    send,
    view_of,
    wait_until,
    wait_until_online,
)
from tests.support.client import Guest, play_out, seat_table, simple_move
from tests.support.operator import paizhuo
from tests.support.panels import (
    expect_mark,
    expect_toast,
    notebook_of,
    sheet,
    tap,
    verdicts_of,
    wait_for_cut,
)


def joined(phones, server, game="niu", names=("Ann",), **configuration):
    """A phone that has cut, at a table whose host and other players are sockets."""
    code, sockets = seat_table(server, game, names, **configuration)
    page = phones.join(code, "Pat")
    wait_for_cut(page)
    return page, *sockets


def deal(host, page):
    number = str(host.do("deal")["table"]["round"]["number"])
    wait_until(page, lambda: notebook_of(page)["open"][number]["sightings"])


def test_a_played_round_is_checked_across_a_reload_and_explained(phones, server):
    rules = {"players": 2, "wild": True}
    page, host = joined(phones, server, "doudizhu", rules=rules)
    cut = wait_for_cut(page)
    page.reload()
    wait_until_online(page)
    deal(host, page)
    assert host.table["round"]["cuts"] == [{"seat": 1, "entropy": cut}]
    page.reload()
    expect_mark(page, "waiting")

    while host.catch_up().table["phase"] != "done":
        if move := simple_move(host.view):
            host.do(move[0], **move[1])
        else:
            kind, fields = simple_move(view_of(page))
            send(page, kind, **fields)
    expect_mark(page, "checked")
    tap(page, "Deal checked")
    for text in (cut, host.table["round"]["secret"], "can still see every hand"):
        expect(sheet(page)).to_contain_text(text)
    assert accessibility_problems(page) == []


def test_two_tabs_that_race_to_cut_both_find_every_deal_good(phones, server):
    page, host = joined(phones, server, rules={"decks": 2, "jokers": True})
    tab = page.context.new_page()
    tab.goto(page.url)
    wait_until_online(tab)
    for _ in range(4):
        wait_for_cut(page)
        deal(host, page)
        host.do("void")
        expect_mark(page, "checked")
        expect_mark(tab, "checked")
    assert verdicts_of(tab, 4) == dict.fromkeys([1, 2, 3, 4], "checked")


def test_a_redeal_is_checked_from_its_record(phones, server):
    page, host = joined(phones, server, "doudizhu", rules={"players": 2})
    deal(host, page)
    while host.catch_up().table["round"]["number"] == 1:
        if host.can("bid"):
            host.do("bid", choice=0)
        else:
            send(page, "bid", choice=0)
    assert verdicts_of(page, 1) == {1: "checked"}
    expect_toast(page, "dealt again")


def test_a_blind_round_that_is_void_and_one_that_was_missed_are_no_alarm(phones, server):
    page, host = joined(phones, server, rules={"banker": "grab_blind"})
    host.do("deal")
    host.do("void")
    expect_mark(page, "checked")

    wait_for_cut(page)
    table = page.url
    page.goto("/")
    for command in ("deal", "void", "deal"):
        host.do(command)
    page.goto(table)
    assert verdicts_of(page, 2) == {1: "checked", 2: "unseen"}


def test_a_cut_that_comes_too_late_says_so(phones, server):
    code, (host,) = seat_table(server, "niu", ["Ann"])
    page = phones.new()
    page.add_init_script("""
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) {
        if (!text.includes('"cut"')) return send.call(this, text);
        window.releaseCut = () => send.call(this, text);
      };
    """)
    page.route("**/command*", lambda route: route.abort() if is_cut(route) else route.fallback())
    phones.join(code, "Pat", page)
    wait_until(page, lambda: page.evaluate("'releaseCut' in window"))
    deal(host, page)
    page.evaluate("releaseCut()")
    host.do("void")
    expect_mark(page, "late")
    expect(page.locator(".toast-error")).to_have_count(0)


def is_cut(route):
    return route.request.post_data_json["type"] == "cut"


def test_a_newcomer_in_mid_round_is_told_so_and_checks_the_next(phones, server):
    code, sockets = seat_table(server, "niu", ["Ann", "Bo"])
    sockets[0].do("deal")
    page = phones.join(code, "Pat")
    play_out(sockets)
    expect_mark(page, "joined")
    wait_for_cut(page)
    deal(sockets[0], page)
    sockets[0].do("void")
    assert verdicts_of(page, 2) == {1: "joined", 2: "checked"}


def test_a_seat_that_moves_and_is_cut_anew_alarms_neither_browser(phones, server):
    old, host = joined(phones, server)
    table, link = old.url, send(old, "transfer")["url"]
    old.goto("/")
    new = phones.new()
    new.goto(link)
    tap(new, "Continue here")
    wait_until_online(new)
    wait_for_cut(new)
    deal(host, new)
    host.do("void")
    expect_mark(new, "checked")
    old.goto(table)
    expect_mark(old, "elsewhere")


def test_a_restored_backup_that_deals_a_number_again_is_no_alarm(
    phones_for, start_server, tmp_path
):
    server = start_server()
    page = phones_for(server).open_room("Ann", "niu")
    Guest(server, "Bo").join(code_of(page))
    wait_for_cut(page)
    backup = tmp_path / "backup"
    assert paizhuo("backup", backup, "--data", server.data).returncode == 0
    send(page, "deal")
    wait_for_cut(page)

    server.stop()
    assert paizhuo("restore", backup, "--force", "--data", server.data).returncode == 0
    server.start()
    expect_toast(page, "restored from a backup")
    for number in (1, 2):
        wait_for_cut(page)
        send(page, "deal")
        send(page, "void")
        assert verdicts_of(page, number)[number] == "checked"
    expect(page.locator(".check-banner")).to_be_hidden()
