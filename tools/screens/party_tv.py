"""The TV as a broadcast, and the phones of its audience."""

from tools import moments as m
from tools.moments import VIEWER, Evening
from tools.screens.kinds import Screen, doudizhu, niu, on_tv

TITLES = {"en": "Spring Festival at the Chens'", "zh": "陈家春节斗地主大会"}
TILES = "#tiles[aria-busy=false] .table-tile"


def give_a_title(evening: Evening) -> None:
    evening.send(VIEWER, "set_title", title=TITLES[evening.language])


def add_real_cards(evening: Evening) -> None:
    evening.send(VIEWER, "add_table", game="doudizhu", real_cards=True)
    table = len(evening.room.tables)
    for name in m.names_in(evening.language)[-3:]:
        evening.send(VIEWER, "add_person", name=name, table=table)
    points = dict(zip(evening.room.tables[table].seats, (8, -4, -4), strict=True))
    evening.send(VIEWER, "score_round", table=table, points=points, lead=next(iter(points)))


def finish(*numbers: int) -> m.Step:
    return lambda evening: [evening.finish_round(number) for number in numbers]


def play_a_little(evening: Evening) -> None:
    for number in evening.room.tables:
        evening.play_moves(5 + number, number)


def audience(evening: Evening) -> None:
    for number, name in enumerate(m.names_in(evening.language)[-9:-4]):
        evening.send(f"fan{number}", "join_audience", name=name)


def call_winners(evening: Evening) -> None:
    """Every table deals, and plays as far as the audience's calls."""
    for number, table in evening.room.tables.items():
        if not table.in_play:
            evening.deal(number)
        while not evening.view_of(number)["round"]["predicting"]:
            evening.next_move(number)
        for fan in range(5):
            sides = evening.you(f"fan{fan}", number)["actions"][0]["choices"]
            evening.send(f"fan{fan}", "predict", table=number, choice=sides[fan % len(sides)])


def play_on(evening: Evening) -> None:
    evening.wait(11)
    play_a_little(evening)


def finish_all(evening: Evening) -> None:
    finish(*evening.room.tables)(evening)


def with_audience(moment: m.Moment) -> m.Moment:
    return m.then(moment, give_a_title, audience, call_winners, finish_all, call_winners)


def beside_doudizhu(players: int) -> m.Moment:
    """A full table of Niu has ended, and the host has pinned it."""
    another = m.command("add_table", game="doudizhu")
    return m.then(niu(players, m.ended), another, m.command("feature_table", table=1))


CALLING = with_audience(m.party(3, (5,), rounds=1))
FOUR_TABLES = m.then(CALLING, play_on, finish(4), lambda evening: evening.next_move(3))
TEN_TABLES = m.then(m.party(7, (4, 10), 1, 8), give_a_title, finish(2, 6), add_real_cards)
IN_A_STAGE = m.then(m.match(14, 1), m.end_break, play_a_little, finish(1, 3), give_a_title)
BEFORE_A_FINAL = m.match(24, 1, stages=2, final=True)
LONG_BREAKS = m.command("configure", settings={"break_seconds": 120})
FOR_AN_HOUR = m.command("start_match", minutes=60)
NIU_CALLING = m.then(m.crowd(10, "niu", "grab_seen"), audience, call_winners)


def fan(moment: m.Moment, shows: str, *taps: str, viewer: str = "fan0") -> Screen:
    unscrolled = ".sheet-head" if taps else "#buttons > .button"
    return Screen(
        moment, viewer=viewer, taps=taps, shows=shows, unscrolled=unscrolled, only="phone"
    )


SCREENS = {
    "tv-gathering": on_tv(m.party(2, (2,)), TILES),
    "tv-1-table": on_tv(m.then(with_audience(m.party(1)), play_on), ".backing"),
    "tv-4-tables": on_tv(FOUR_TABLES, TILES),
    "tv-10-tables": on_tv(TEN_TABLES, TILES),
    "tv-40-tables": on_tv(m.then(m.party(38, (3, 3), moves=7), finish(2, 9, 40)), TILES),
    "tv-held": on_tv(FOUR_TABLES, ".standings li", "?table=2"),
    "tv-niu-11": on_tv(niu(11, m.half_shown), ".niu-seat"),
    "tv-niu-11-result": on_tv(niu(11, m.ended), ".payments"),
    "tv-niu-20-result": on_tv(beside_doudizhu(20), ".payments"),
    "tv-match-stage": on_tv(IN_A_STAGE, TILES),
    "tv-match-break": on_tv(BEFORE_A_FINAL, TILES),
    "tv-match-replay": on_tv(m.then(BEFORE_A_FINAL, LONG_BREAKS), ".chances", later=(1, 25)),
    "tv-match-final": on_tv(m.then(BEFORE_A_FINAL, m.end_break, play_a_little), TILES),
    "tv-match-timed": on_tv(m.then(m.party(3), give_a_title, FOR_AN_HOUR, play_a_little), TILES),
    "tv-replay-of-4": on_tv(doudizhu("four", 4, m.ended), ".chances", later=(13, 2)),
    "audience-calling": fan(CALLING, ".calling"),
    "audience-calling-niu": fan(NIU_CALLING, ".calling"),
    "audience-tables": fan(FOUR_TABLES, ".floor-table", "[data-key=tables]"),
}
