"""The main screens of a phone in large print."""

from dataclasses import replace

from tools import moments as m
from tools.screens import sheets, table
from tools.screens.kinds import Screen, doudizhu, niu, scrolling

_USUAL = {
    "20-cards": Screen(doudizhu("classic", 3, m.holding(20))),
    "playing": table.SCREENS["doudizhu-3-playing"],
    "bidding": table.SCREENS["doudizhu-3-bidding"],
    "result": scrolling(doudizhu("classic", 3, m.ended), ".verdict, #buttons"),
    "niu-betting": scrolling(niu(4, m.asked("bet")), "#hand, #buttons"),
    "niu-result": scrolling(niu(4, m.ended_with_a_tiebreak), ".verdict, #buttons"),
    "menu": sheets.SCREENS["sheet-menu"],
}

SCREENS = {
    f"large-print-{name}": replace(screen, large_print=True, only="phone")
    for name, screen in _USUAL.items()
}
