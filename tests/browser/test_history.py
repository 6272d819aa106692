import json
import re
from collections import Counter
from itertools import pairwise

from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, view_of
from tests.support.client import make_move, seat_table
from tests.support.evenings import plant, play_rounds
from tests.support.party import Party


def spills_sideways(page):
    script = """() => [document.documentElement, ...document.querySelectorAll(".docked-stage")]
      .some((box) => box.scrollWidth > box.clientWidth)"""
    return page.evaluate(script)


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


def test_a_round_of_another_table_is_named_and_its_board_keeps_to_that_table(phones, server):
    party = Party(people=6, landlord="random")
    party.send("ann", "seat_everyone")
    for table in 2, 1, 2:
        party.play_round(table)
        party.send("ann", "set_score", member="m2", score=len(party.records) * 100)
    page, reviews = phones.new(), []
    page.on("request", lambda request: "/review/" in request.url and reviews.append(request.url))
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
    assert reviews[0].endswith("?table=2")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".rounds")).to_be_visible()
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
