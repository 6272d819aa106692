"""A phone in a room of several tables, and in a match."""

from tools import moments as m
from tools.screens.kinds import on_phone, on_tv, sheet

TABLE_2 = ".sheet [data-key=table-2]"
SET_UP = ".sheet [data-key=match]"
TITLED = m.command("set_title", title="2027 新春牌赛 · Spring Festival office party")
PARTY = m.then(m.party(doudizhu=3, niu=(5,), rounds=1), TITLED)
PLAYING = m.party(doudizhu=3, niu=(5,), rounds=1, moves=6)
IN_A_BREAK = m.match(14, stages_played=2, stages=4)
TIMED = m.timed_match(9, 2)
BY_SKILL = m.then(m.match(9, 1, scoring="skill"), m.judged)


def _match_of_four(language: str) -> m.Evening:
    """The fullest hand and table, under the longest line about a match."""
    evening = m.Evening(language, "doudizhu", "four", 12)
    evening.send(m.VIEWER, "start_match", stages=4, deals=1)
    evening.play_stage()
    m.end_break(evening)
    evening.play_moves(9, evening.you(m.VIEWER)["table"])
    return evening


SCREENS = {
    "floor-offer": on_phone(m.waiting("doudizhu", "classic", 14), "[data-key=tables].prompt"),
    "floor-second-deck": on_phone(m.waiting("niu", "grab_seen", 11), "[data-key=deck].prompt"),
    "floor-playing": on_phone(PLAYING, ".table-number", unscrolled=None),
    "floor-plan": sheet(PARTY, "tables", shows=".floor-table"),
    "floor-table": sheet(PARTY, "tables", TABLE_2, shows=".floor-tools"),
    "floor-member": sheet(PARTY, "tables", ".sheet [data-id]", shows=".number-chooser"),
    "floor-scores": sheet(PARTY, "scores", shows=".own-place"),
    "match-setup": sheet(PARTY, "host", SET_UP, shows=".match-lengths"),
    "match-setup-more": sheet(PARTY, "host", SET_UP, ".tall summary", shows=".stepper"),
    "timed-playing": on_phone(TIMED, ".time-left", unscrolled=None),
    "timed-standings": sheet(TIMED, "scores", shows=".match-standings"),
    "timed-tv": on_tv(TIMED, ".standings"),
    "match-playing": on_phone(_match_of_four, ".match-line b", unscrolled=None),
    "match-break": on_phone(IN_A_BREAK, "[data-key=standings]"),
    "skill-result": on_phone(BY_SKILL, ".skill-line", ".skill-line, #buttons"),
    "skill-standings": sheet(BY_SKILL, "scores", shows=".match-standings"),
    "skill-tv": on_tv(BY_SKILL, ".points-won"),
    "match-standings": sheet(IN_A_BREAK, "scores", shows=".match-standings"),
}
