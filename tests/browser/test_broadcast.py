"""The pure parts of the TV, on real views: its choice of table, its story, its turning point."""

from copy import deepcopy

import pytest

from tests.support.browser import Phones
from tests.support.client import Guest
from tools import moments as m

DIRECT = """async (steps) => {
  const { direct } = await import("/static/js/features/tables/director.js");
  const { DRAMAS: dramas } = await import("/static/js/games/dramas.js");
  let shot = null;
  return steps.map(([seconds, floor]) => {
    const before = shot && Object.freeze(shot);
    shot = direct(before, { pinned: null, ...floor, dramas }, 1000 * seconds);
    return [shot.table, shot.reason];
  });
}"""
TELL = """async (rosters) => {
  const { tell } = await import("/static/js/pages/tv/story.js");
  let told = { story: null };
  return rosters.map((roster) => (told = tell(told.story, roster)).lines.map(({ text }) => text));
}"""
CALL = "async ([path, name, ...values]) => (await import(`/static/js/${path}`))[name](...values)"


@pytest.fixture(scope="module")
def page(chromium, server):
    phones = Phones(chromium, server.port)
    page = phones.new()
    page.goto(f"/r/{Guest(server).open_room()}/tv/")
    yield page
    phones.close()
    assert phones.problems == []


def floor_of(evening):
    tables = [evening.view_of(number) for number in evening.room.tables]
    return {"tables": tables, "roster": evening.roster}


def dealt(tables=3):
    evening = m.party(tables)("en")
    for number in evening.room.tables:
        evening.deal(number)
    return evening


def changed(floor, number, cards=None, **fields):
    floor = deepcopy(floor)
    round_ = floor["tables"][number - 1]["round"]
    round_ |= fields
    round_["players"][0]["count"] = cards or 17
    return floor


def tables_shown(page, *steps):
    return [table for table, _ in page.evaluate(DIRECT, list(map(list, steps)))]


def test_last_cards_come_before_high_stakes_and_those_before_the_leader(page):
    leader = floor_of(dealt(4))
    next(one for one in leader["roster"]["members"] if one["table"] == 2)["place"] = 1
    stakes = changed(leader, 3, multiplier=8)
    climax = changed(stakes, 4, cards=2, multiplier=2)
    chosen = [page.evaluate(DIRECT, [[0, floor]])[0] for floor in (leader, stakes, climax)]
    assert chosen == [[2, "leader"], [3, "stakes"], [4, "climax"]]


def test_the_final_keeps_the_screen_between_its_deals_too(page):
    evening = m.match(9, 1, stages=2, deals=2, final=True)("en")
    m.end_break(evening)
    playing = changed(floor_of(evening), 2, cards=1, multiplier=64)
    evening.finish_round(1)
    resting = changed(floor_of(evening), 2, cards=1, multiplier=64)
    steps = [[0, playing], [30, resting], [60, resting]]
    assert page.evaluate(DIRECT, steps) == [[1, "final"]] * 3


def test_tables_that_take_turns_at_being_the_best_do_not_make_it_flicker(page):
    floor = floor_of(dealt())
    steps = [(second, changed(floor, 1 + second % 3, multiplier=16)) for second in range(61)]
    shown = tables_shown(page, *steps)
    cuts = [second for second in range(1, 61) if shown[second] != shown[second - 1]]
    assert cuts == [20, 40, 60]
    assert tables_shown(page, (0, floor), (99, changed(floor, 2, multiplier=2))) == [1, 1]


def test_it_stays_for_the_last_cards_and_until_the_result_has_been_read(page):
    evening = dealt()
    before = changed(floor_of(evening), 1, cards=1)
    tempting = changed(before, 2, cards=1, multiplier=64)
    evening.finish_round(1)
    ended = changed(floor_of(evening), 2, cards=1, multiplier=64)
    steps = (0, before), (50, tempting), (60, ended), (67, ended | {"pinned": 3}), (68, ended)
    assert tables_shown(page, *steps) == [1, 1, 1, 1, 2]


def test_a_pin_holds_at_once_and_a_closed_table_is_left(page):
    floor = changed(floor_of(dealt()), 1, cards=1)
    pinned = floor | {"pinned": 3}
    closed = pinned | {"tables": floor["tables"][:2]}
    assert tables_shown(page, (0, floor), (1, pinned), (99, pinned), (100, closed)) == [1, 3, 3, 1]


def test_it_tells_of_a_new_leader_a_streak_and_a_comeback(page):
    evening = m.crowd(3)("en")
    rosters, scores, wins = [evening.roster], [0, 0, 0], [0, 0, 0]
    for points in [(8, -3, -5), (-1, -1, 2), (-1, -1, 2), (-1, -1, 2), (-4, -4, 8)]:
        scores = [score + more for score, more in zip(scores, points, strict=True)]
        wins = [won + (more > 0) for won, more in zip(wins, points, strict=True)]
        rosters.append(evening.roster)
        for member, score, won in zip(rosters[-1]["members"], scores, wins, strict=True):
            member |= {"score": score, "wins": won, "place": 1 + sum(one > score for one in scores)}
    assert page.evaluate(TELL, rosters) == [
        [],
        ["Montgomery takes the lead"],
        [],
        [],
        ["Grandma Wu has won 3 rounds in a row"],
        ["What a comeback: Grandma Wu climbs from place 3 to 1", "Grandma Wu takes the lead"],
    ]
    assert page.evaluate(TELL, rosters[-1:]) == [[]]


def test_it_says_what_the_last_deal_must_bring(page):
    evening = m.match(3, stages=1, deals=2)("en")
    evening.finish_round()
    roster = evening.roster
    for place, (line, points) in enumerate(zip(roster["match"]["standings"], (9, 2, -11)), 1):  # noqa: B905
        line |= {"place": place, "points": points}
    first, second, _ = (line["name"] for line in roster["match"]["standings"])
    said = page.evaluate(CALL, ["pages/tv/story.js", "standingText", roster, evening.table])
    assert said == f"Last deal: {second} must gain over 7 pts on {first} to win"
    final = {"final": True}
    beside_a_final = evening.table | {"number": 2, "match": evening.table["match"] | final}
    said = page.evaluate(CALL, ["pages/tv/story.js", "standingText", roster, beside_a_final])
    assert said == f"{first} leads {second} by 7 pts"


@pytest.mark.parametrize(
    ("chances", "step"),
    [([0.5, 0.1, 0.4, 0.45, 1], 2), ([0.5, 0.9, 0.7, 0.6, 0], 2), ([0.7, 1], 1)],
)
def test_the_turning_point_is_the_winners_greatest_gain_before_the_end(page, chances, step):
    assert page.evaluate(CALL, ["features/replay/curve.js", "turningPoint", chances]) == step
