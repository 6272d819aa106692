import json

from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, scan, view_of, wait_until
from tests.support.client import Guest, play_out
from tests.support.panels import covers_the_qr_code, tap
from tests.support.tables import cards_in


def open_tv(table):
    """In the host's own browser. Also gives the frames that it is sent."""
    tv = table.page.context.new_page()
    tv.set_viewport_size({"width": 1920, "height": 1080})
    frames = []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    tv.goto(f"/r/{table.code}/tv/")
    return tv, frames


def test_it_shows_no_hand_even_in_the_hosts_own_browser(open_table):
    table = open_table()
    tv, frames = open_tv(table)
    expect(tv.locator(".chair .name")).to_have_text(["Ann", "Guest 2", "Guest 3"])
    expect(tv.locator(".invitation-code")).to_have_text(table.code)

    view = table.deal_as_landlord()
    bottom, (led, *hand) = view["table"]["round"]["bottom"], view["you"]["hand"]
    table.send("play", cards=[led])
    expect(tv.locator(".turn-prompt")).to_contain_text("Guest 2 to play")
    assert cards_in(tv.locator("main")) == [*bottom, led]
    assert any(json.loads(frame)["type"] == "view" for frame in frames)
    assert [card for card in hand if card not in bottom and f'"{card}"' in "".join(frames)] == []
    assert accessibility_problems(tv) == []


def test_the_caller_is_told_from_who_robs_and_a_long_queue_fits(open_table, server):
    table = open_table(rules={"landlord": "rob"})
    table.others += [Guest(server, f"Latecomer {n}").join(table.code) for n in range(5)]
    tv, _ = open_tv(table)
    table.send("deal")
    for _ in range(2):
        table.move_as(table.view["table"]["round"]["waiting_for"][0], "rob", choice=True)
    expect(tv.locator(".call")).to_have_count(2)
    assert sorted(tv.locator(".call").all_inner_texts()) == ["Call landlord", "Rob landlord"]
    expect(tv.locator(".turn-prompt")).to_contain_text("may rob")
    expect(tv.locator(".queue")).to_be_in_viewport(ratio=1)


def test_twenty_hands_the_standings_and_the_podium_fit_the_screen(open_table):
    table = open_table("niu", players=20, rules={"decks": 2})
    tv, _ = open_tv(table)

    def expect_in_full_view(selector, count):
        expect(tv.locator(selector)).to_have_count(count)
        expect(tv.locator(selector).last).to_be_in_viewport(ratio=1)

    expect_in_full_view(".chair", 20)
    table.send("deal")
    expect_in_full_view(".niu-seat", 20)
    table.send("show")
    for socket in table.others:
        socket.do("show")
    expect_in_full_view(".niu-rank [data-card]", 100)
    leader = max(table.view["table"]["members"], key=lambda member: member["score"])
    expect(tv.locator(".standings .name").first).to_have_text(leader["name"])

    table.send("podium", on=True)
    expect_in_full_view(".podium-step", 3)
    expect(tv.locator(".podium-step .name").first).to_have_text(leader["name"])
    expect_in_full_view(".podium-list li", 17)
    assert accessibility_problems(tv) == []


def test_a_long_notice_leaves_the_qr_code_free_to_scan(open_table):
    table = open_table()
    tv, _ = open_tv(table)
    expect(tv.locator(".chair")).to_have_count(3)
    table.send("configure", rules={"landlord": "rob", "doubling": True, "wild": True})
    assert not covers_the_qr_code(tv, "changed the rules")

    table.send("deal")
    expect(tv.locator("#tv")).to_have_attribute("data-screen", "round")
    table.send("configure", settings={"turn_seconds": 200, "bot_seconds": 3, "rotation": "off"})
    assert not covers_the_qr_code(tv, "changed the settings")


def test_the_qr_code_scans_from_the_tv_and_from_the_hosts_phone(open_table):
    table = open_table()
    tv, _ = open_tv(table)
    link = tv.locator(".invitation-url").inner_text()
    assert link.endswith(f"/r/{table.code}/")

    expect(table.page.locator(".invitation-qr")).to_be_visible()
    assert scan(table.page) == scan(tv) == [link]
    table.send("deal")
    expect(tv.locator("#tv")).to_have_attribute("data-screen", "round")
    assert scan(tv) == [link]

    tv.get_by_role("button", name="中文").click()
    expect(tv.locator(".invitation-lead")).to_contain_text("扫码")
    expect(tv.get_by_role("button", name="English")).to_be_visible()


def test_a_watcher_calls_the_winner_and_the_round_is_replayed_until_the_next_deal(
    open_table, phones
):
    table = open_table()
    table.page.context.clock.install()
    tv, _ = open_tv(table)
    fan = phones.watch(table.code)
    tap(fan, "Chat and call the winner")
    fan.get_by_label("Your name").fill("Fan")
    tap(fan, "Join")
    expect(fan.locator("[data-key=emote]")).to_be_visible()
    assert view_of(fan)["you"]["table"] is None

    dealt = table.deal_as_landlord()["you"]["hand"]
    tap(fan, "Peasants")
    expect(fan.locator(".calling [aria-pressed=true]")).to_have_text("Peasants")
    expect(tv.locator(".call-now")).to_be_visible()
    expect(tv.locator(".backing")).to_have_count(0)

    host = table.host.connect(table.code)
    table.others.append(host)
    play_out(table.others)
    right = int(host.catch_up().table["round"]["winner"] == "peasants")
    expect(tv.locator(".backing")).to_contain_text("Peasants1 call")
    expect(tv.locator(".tv-audience")).to_contain_text(f"Fan{right} of 1 right")
    expect(fan.locator(".calling")).to_contain_text("You called it" if right else "missed")
    expect(tv.locator(".standings .name")).to_have_count(3)

    tv.clock.pause_at(tv.evaluate("Date.now() / 1000 + 13"))
    wait_until(tv, lambda: tv.clock.run_for(250) or tv.locator(".chances").count())
    assert sorted(cards_in(tv.locator(".seat-near .seat-hand"))) == sorted(dealt)
    assert len(cards_in(tv.locator(".seat-hand"))) == 54
    tv.clock.resume()
    assert accessibility_problems(tv) == []
    table.send("deal")
    expect(tv.locator("#tv")).to_have_attribute("data-screen", "round")
    assert cards_in(tv.locator("main")) == []

    table.send("void")
    table.send("podium", on=True)
    expect(fan.locator(".podium-own")).to_have_text(f"You called {right} of 1 right")


def test_the_tv_and_a_phone_that_follows_it_show_the_hosts_pick(open_table, phones):
    table = open_table(players=9)
    table.send("seat_everyone")
    tv, _ = open_tv(table)
    fan = phones.watch(table.code)
    tap(fan, "All tables", "Follow the TV")
    table.send("deal", table.others[2].catch_up().table["step"], table=2)
    expect(tv.locator(".tv-featured")).to_have_text("Table 2")
    expect(fan.locator(".table-number b")).to_have_text("2")

    table.page.locator("#bar [data-key=tables]").tap()
    table.page.locator("[data-key=table-3] > button").tap()
    tap(table.page, "Keep this table on the TV")
    expect(tv.locator(".tv-featured")).to_have_text("Table 3 · The host's pick")
    expect(fan.locator(".table-number b")).to_have_text("3")
    table.others[2].do("say", text="Look at us")
    expect(tv.locator(".bubble")).to_contain_text("Look at us")

    tap(fan, "All tables")
    expect(fan.locator("[data-key=table-2] .floor-person").first).to_contain_text("17 cards left")
    tap(fan, "Follow a friend", "Guest 2")
    expect(fan.locator(".table-number b")).to_have_text("1")
    table.send("seat_member", member=table.others[0].you["member"], table=3)
    expect(fan.locator(".table-number b")).to_have_text("3")
    expect(fan.locator(".status-line")).to_have_text("You follow Guest 2.")
