"""The TV in a room of several tables, and in a match."""

from tools import moments as m
from tools.moments import VIEWER, Evening
from tools.screens.kinds import on_tv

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


FOUR_TABLES = m.then(m.party(3, (5,), rounds=2, moves=8), give_a_title)
EIGHT_TABLES = m.then(m.party(5, (4, 10), 1, 8), give_a_title, finish(2, 6), add_real_cards)
IN_A_STAGE = m.then(m.match(14, 1), m.end_break, play_a_little, finish(1, 3), give_a_title)

SCREENS = {
    "tv-gathering": on_tv(m.party(2, (2,)), TILES),
    "tv-2-tables": on_tv(m.party(1, (6,), rounds=1, moves=14), TILES),
    "tv-4-tables": on_tv(FOUR_TABLES, TILES),
    "tv-8-tables": on_tv(EIGHT_TABLES, TILES),
    "tv-40-tables": on_tv(m.then(m.party(38, (3, 3), moves=7), finish(2, 9, 40)), TILES),
    "tv-held": on_tv(FOUR_TABLES, ".standings li", "?table=2"),
    "tv-match-stage": on_tv(IN_A_STAGE, TILES),
    "tv-match-break": on_tv(m.match(24, 1, stages=2, final=True), TILES),
}
