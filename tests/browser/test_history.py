import json
import re
from collections import Counter
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, view_of
from tests.support.client import make_move, seat_table
from tests.support.evenings import party_for, plant, play_rounds, void_a_round
from tests.support.party import Party

UNLIKE_PRESETS = [
    *[("niu", preset) for preset in ("jokers", "ngau")],
    *[("doudizhu", preset) for preset in ("happy", "wild", "two", "four")],
]


def spills_sideways(page):
    script = """() => [document.documentElement, ...document.querySelectorAll(".docked-stage")]
      .some((box) => box.scrollWidth > box.clientWidth)"""
    return page.evaluate(script)


def cards_in(element):
    return element.locator(".card").evaluate_all("(all) => all.map((card) => card.dataset.card)")


def swipe(page, start_x, end_x):
    session = page.context.new_cdp_session(page)
    middle_x = (start_x + end_x) / 2
    for kind, x in ("Start", start_x), ("Move", middle_x), ("Move", end_x), ("End", None):
        points = [] if x is None else [{"x": x, "y": 200}]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_the_history_page_leads_from_the_standings_to_a_replay_and_the_exports(phones, server):
    party = play_rounds(Party("niu", banker="rotate"), 100)
    page = phones.new(width=320)
    page.goto(f"/r/{plant(server, party)}/rounds/")
    best = max(party.room.members, key=lambda member: member.score)
    expect(page.locator(".standings-table tbody tr").first).to_contain_text(best.name)
    expect(page.locator(".chart-name").first).to_have_text(f"{best.name}+{best.score}")
    heights = {
        label.inner_text(): label.bounding_box()["y"]
        for label in page.locator(".chart-scores span").all()
    }
    assert min(heights, key=heights.get).startswith("+")
    assert accessibility_problems(page) == []
    assert not spills_sideways(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Records (JSON)").click()
    assert len(json.loads(download.value.path().read_bytes())["rounds"]) == 100
    page.locator(".round-entry").first.click()
    expect(page.locator("h1")).to_contain_text("Round 100")


def test_in_a_crowd_the_chart_names_a_few_apart_and_anyone_who_is_picked(phones, server):
    party = Party("niu", decks=2)
    for number in range(47):
        party.sit(f"guest {number}")
    page = phones.new()
    page.goto(f"/r/{plant(server, play_rounds(party, 31))}/rounds/")
    expect(page.locator(".score-chart polyline")).to_have_count(50)
    boxes = [label.bounding_box() for label in page.locator(".chart-name").all()]
    assert all(a["y"] + a["height"] <= b["y"] for a, b in pairwise(boxes))
    dashes = "(lines) => lines.map((line) => getComputedStyle(line).strokeDasharray)"
    assert len(set(page.locator("polyline:not(.series-other)").evaluate_all(dashes))) == len(boxes)

    middling = page.locator(".standings-table bdi").nth(25).inner_text()
    page.get_by_label("Pick out a player").select_option(label=middling)
    expect(page.locator(".chart-name.series-followed bdi")).to_have_text(middling)


def test_a_replay_steps_both_ways_by_touch_and_keys_with_all_hands_open(phones, server):
    party = play_rounds(Party(landlord="random"), 1)
    record = party.records[0]
    page = phones.new(width=320)
    page.goto(f"/r/{plant(server, party)}/rounds/1/")
    hands, counter = page.locator(".replay-hand"), page.locator(".stepper-counter")
    expect(hands).to_have_count(3)
    for player in record.players:
        assert set(player.dealt) <= set(cards_in(hands.nth(player.seat)))

    page.get_by_role("button", name="One move on").tap()
    assert cards_in(page.locator(".moved .replay-laid")) == list(record.moves[0].cards)
    assert len(cards_in(hands.nth(record.lead))) == 19
    swipe(page, 260, 100)
    expect(counter).to_have_text(f"2/{len(record.moves)}")
    swipe(page, 100, 260)
    page.keyboard.press("ArrowLeft")
    expect(hands.nth(record.lead).locator(".card")).to_have_count(20)

    page.keyboard.press("End")
    page.wait_for_url(f"**#{len(record.moves)}")
    page.reload()
    points = [f"{player.points:+}".replace("-", "−") for player in record.players]
    expect(page.locator(".replay-points")).to_have_text(points)
    page.get_by_role("button", name="Run the replay").tap()
    expect(page.locator(".replay-points")).to_have_count(0)
    page.wait_for_function("() => document.querySelector('[type=range]').value >= 2")


def test_the_bot_is_asked_only_on_demand_and_says_when_it_would_differ(phones, server):
    party = Party()
    party.deal()
    party.send(party.awaited()[0], "bid", choice=3)
    party.finish_round()
    page, asked = phones.new(), []
    page.on("request", lambda request: "/advice/" in request.url and asked.append(request))
    page.goto(f"/r/{plant(server, party)}/rounds/1/#2")
    expect(page.locator(".advice-answer")).to_contain_text("See what the bot")
    assert accessibility_problems(page) == []
    assert asked == []

    page.get_by_role("button", name="Ask the bot").tap()
    expect(page.locator(".advice-answer")).to_contain_text(re.compile("The bot:|the same"))
    (request,) = asked
    advice = request.response().json()
    assert request.url.endswith("/1.json")
    assert cards_in(page.locator(".advice-answer")) == (
        [] if advice["same"] else advice["move"]["cards"]
    )


def test_the_opening_and_the_end_can_be_drawn_under_house_rules(phones, server):
    page = phones.new(width=320, locale="zh-CN")
    every_caption = """() => {
      const slider = document.querySelector("[type=range]");
      return [...Array(Number(slider.max) + 1).keys()].filter((at) => at < 14 || at == slider.max)
        .map((at) => {
          slider.value = at;
          slider.dispatchEvent(new Event("input"));
          return document.querySelector("main").textContent;
        }).join();
    }"""
    for game, preset in UNLIKE_PRESETS:
        page.goto(f"/r/{plant(server, play_rounds(party_for(game, preset), 1))}/rounds/1/")
        expect(page.locator(".stepper")).to_be_visible()
        assert not re.search("undefined|null|NaN", page.evaluate(every_caption)), preset
        assert not spills_sideways(page), preset


@pytest.mark.parametrize("game", ["niu", "doudizhu"])
def test_a_round_that_was_voided_before_any_move_says_so(phones, server, game):
    party = Party(game)
    void_a_round(party, moves=0)
    page = phones.new()
    page.goto(f"/r/{plant(server, party)}/rounds/1/")
    expect(page.locator(".replay-caption")).to_contain_text("Void: no points")
    assert accessibility_problems(page) == []


def test_corrections_and_fresh_starts_stand_among_the_rounds_and_add_up(phones, server):
    party = play_rounds(Party("niu"), 1)
    party.send("ann", "set_score", member="m2", score=100)
    party.send("ann", "reset_scores")
    party.send("ann", "set_score", member="m3", score=-5)
    play_rounds(party, 2).send("ann", "set_score", member="m2", score=40)
    page = phones.new(width=320)
    page.goto(f"/r/{plant(server, party)}/rounds/")
    expect(page.locator(".rounds > li")).to_contain_text(
        ["Corrected by Ann", "3", "2", "Corrected by Ann", "Ann started the scores afresh"]
    )

    totals = Counter()
    for result in page.locator(".round-result").all():
        points = result.locator("b").inner_text().replace("−", "-")
        totals[result.locator("bdi").inner_text()] += int(points)
    assert dict(totals) == {member.name: member.score for member in party.room.members}
    assert accessibility_problems(page) == []
    assert not spills_sideways(page)

    page.get_by_role("link", name="All evenings").click()
    expect(page.locator(".all-time tbody tr").first).to_contain_text(
        re.compile(r"Bob.*\+140", re.S)
    )
    page.get_by_role("combobox").select_option(label="Cai")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#head-to-head")).to_contain_text("in which Cai made more")
    assert accessibility_problems(page) == []
    assert not spills_sideways(page)
    page.locator("#evenings a").last.click()
    expect(page.locator("h1")).to_contain_text("Evening 1")
    expect(page.locator(".rounds > li")).to_contain_text(["→ 100", "1"])
    expect(page.locator(".standings-table tbody tr").first).to_contain_text("+100")


def test_a_reader_sees_their_checks_holds_up_no_deal_and_is_called_back_to_it(phones, server):
    code, (bo,) = seat_table(server, "niu", names=["Bo"])
    page = phones.join(code, "Ann")
    alert = page.locator(".round-alert")

    def end_a_round():
        bo.do("deal")
        expect(page.locator(".check-mark")).to_have_attribute("data-verdict", "waiting")
        bo.do("void")
        expect(page.locator(".check-mark")).not_to_have_attribute("data-verdict", "waiting")
        return page.locator(".check-mark").text_content()

    verdict = end_a_round()
    page.goto(f"/r/{code}/rounds/")
    expect(page.locator(".round-check")).to_have_text(verdict)
    expect(alert).to_have_count(0)

    bo.do("ready")
    expect(alert).to_contain_text(re.compile("Your turn|Your round has begun"))
    bo.do("pause", on=True)
    expect(alert).to_contain_text("Your round has begun")
    page.locator(".round-entry").click()
    expect(page.locator(".stepper")).to_be_visible()
    expect(alert).to_contain_text("Your round has begun")
    bo.do("pause", on=False)
    while bo.catch_up().table["round"]["waiting_for"] == [bo.you["seat"]]:
        make_move([bo])
    expect(alert).to_contain_text("Your turn")
    expect(page).to_have_title(re.compile("^Your turn"))
    assert accessibility_problems(page) == []

    alert.tap()
    page.wait_for_url(f"**/r/{code}/")
    stranger = phones.new()
    stranger.goto(f"/r/{code}/rounds/")
    expect(stranger.locator(".standings-table, .chart-empty").first).to_be_visible()
    expect(stranger.locator("#round-alert, .round-check")).to_have_count(0)


def test_a_replay_cuts_no_name(phones, server):
    party = Party("niu")
    party.send("bob", "rename", name="Bartholomew Long")
    page = phones.new()
    page.goto(f"/r/{plant(server, play_rounds(party, 1))}/rounds/1/")
    name = page.locator(".replay-name bdi", has_text="Bartholomew")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")


def test_a_round_of_another_table_is_named_and_its_replay_keeps_to_that_table(phones, server):
    party = Party(people=6, landlord="random")
    party.send("ann", "seat_everyone")
    for table in 2, 1, 2:
        party.play_round(table)
        party.send("ann", "set_score", member="m2", score=len(party.records) * 100)
    page, advice = phones.new(), []
    page.on("request", lambda request: "/advice/" in request.url and advice.append(request.url))
    page.goto(f"/r/{plant(server, party)}/rounds/")
    expect(page.locator(".rounds > li")).to_contain_text(
        ["300", "Table 2", "200", "Table 1", "100", "Table 2"]
    )

    page.locator(".round-entry").first.click()
    expect(page.locator("h1")).to_contain_text("Table 2, round 2")
    page.get_by_role("link", name="Previous round").click()
    expect(page.locator("h1")).to_contain_text("Table 2, round 1")
    expect(page.get_by_role("link", name="Next round")).to_have_attribute(
        "href", re.compile(r"/2/\?table=2$")
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_bytes())["table"] == 2
    assert download.value.suggested_filename.endswith("-table2-1.json")
    page.get_by_role("button", name="One move on").tap()
    page.get_by_role("button", name="Ask the bot").tap()
    expect(page.locator(".advice-answer")).to_contain_text(re.compile("The bot:|the same"))
    assert advice[0].endswith("?table=2")
    assert not spills_sideways(page)


def test_a_reader_who_is_moved_is_called_to_their_new_table(phones, server):
    code, (bo,) = seat_table(server, "niu", names=["Bo"])
    page = phones.join(code, "Ann")
    ann = view_of(page)["you"]["member"]
    with page.expect_websocket() as opening:
        page.goto(f"/r/{code}/rounds/")
    assert "spectator" in opening.value.url
    bo.do("add_table", game="niu")
    for member in ann, bo.member:
        bo.do("seat_member", member=member, table=2)
    bo.until(lambda view: view["table"]["number"] == 2).do("deal")
    expect(page.locator(".round-alert")).to_contain_text("Your turn")
