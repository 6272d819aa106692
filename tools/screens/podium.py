"""The winners of an evening."""

from tools.moments import ended, podium_after
from tools.screens.kinds import LONG_EVENING, niu, scrolling

SCREENS = {
    "podium": scrolling(podium_after(LONG_EVENING), ".podium-steps", ".score-chart"),
    "podium-tied": scrolling(podium_after(niu(20, ended, "party")), "h2.badge", ".podium-tied"),
}
