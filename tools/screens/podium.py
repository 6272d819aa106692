"""The winners of an evening, and of a match."""

from tools.moments import ended, match, party, play_to_the_podium, podium_after, then, timed_match
from tools.screens.kinds import LONG_EVENING, niu, scrolling

SCREENS = {
    "podium": scrolling(podium_after(LONG_EVENING), ".podium-steps", ".score-chart"),
    "podium-tied": scrolling(podium_after(niu(20, ended, "party")), "h2.badge", ".podium-tied"),
    "podium-party": scrolling(
        podium_after(party(3, (5,), rounds=3)), ".podium-steps", ".podium-list"
    ),
    "podium-match-3": scrolling(match(3, 1, stages=1, deals=3), ".podium-steps", ".podium-step"),
    "podium-timed": scrolling(
        then(timed_match(9, 2, scoring="skill"), play_to_the_podium),
        ".podium-steps",
        ".podium-awards",
    ),
    "podium-match-40": scrolling(
        match(40, 2, stages=2, final=True), ".podium-steps", ".podium-list"
    ),
}
