"""The winners of an evening and of a match, and the scores of a family's second evening."""

from dataclasses import replace

from tools import moments as m
from tools.moments import ended, match, party, play_to_the_podium, podium_after, then, timed_match
from tools.screens.kinds import Screen, niu, scrolling, sheet

_FAMILY = m.reaching("niu", "grab_seen", 11, ended, rounds_before=5, decks=2)
_SECOND_EVENING = then(
    _FAMILY, m.command("reset_scores"), m.command("stand", "guest4"), m.Evening.play_round
)


def podium(moment: m.Moment) -> Screen:
    return scrolling(moment, ".podium-steps, .podium-own, #buttons", ".podium-awards")


_SCORES = sheet(_SECOND_EVENING, "scores", shows=".two-scores")

SCREENS = {
    "podium": podium(podium_after(_FAMILY)),
    "podium-tied": podium(podium_after(niu(20, ended, "party"))),
    "podium-party": podium(podium_after(party(3, (5,), rounds=3))),
    "podium-match-3": podium(match(3, 1, stages=1, deals=3)),
    "podium-timed": podium(then(timed_match(9, 2, scoring="skill"), play_to_the_podium)),
    "podium-match-40": podium(match(40, 2, stages=2, final=True)),
    "sheet-scores": _SCORES,
    "large-print-scores": replace(_SCORES, large_print=True),
    "large-print-podium": replace(podium(podium_after(_FAMILY)), large_print=True, only="phone"),
}
