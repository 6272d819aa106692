"""The main screens of a phone in large print."""

from dataclasses import replace

from tools import moments as m
from tools.screens import learning, sheets, table
from tools.screens.kinds import Screen, doudizhu, niu, scrolling


def with_a_hint(screen: Screen) -> Screen:
    """The longest hint may push the top of the table out of view, but never the play to beat."""
    unscrolled = ".centre, #prompt, #buttons, #hand"
    return replace(
        screen, taps=("[data-key=hint]",), shows=".turn-prompt.advice", unscrolled=unscrolled
    )


_FOUR = Screen(doudizhu("four", 4, m.answering_with_a_joker))
_PRACTICE = learning.SCREENS["practice-doudizhu"]

_USUAL = {
    "20-cards": Screen(doudizhu("classic", 3, m.holding(20))),
    "playing": table.SCREENS["doudizhu-3-playing"],
    "hint": with_a_hint(table.SCREENS["doudizhu-3-playing"]),
    "four": _FOUR,
    "four-hint": with_a_hint(_FOUR),
    "practice": _PRACTICE,
    "practice-hint": with_a_hint(_PRACTICE),
    "bidding": table.SCREENS["doudizhu-3-bidding"],
    "result": scrolling(doudizhu("classic", 3, m.ended), ".verdict, #buttons"),
    "niu-betting": scrolling(niu(4, m.asked("bet")), "#hand, #buttons"),
    "niu-result": scrolling(niu(4, m.ended_with_a_tiebreak), ".verdict, #buttons"),
    "join": sheets.SCREENS["join"],
    "menu": sheets.SCREENS["sheet-menu"],
}

SCREENS = {
    f"large-print-{name}": replace(screen, large_print=True, only="phone")
    for name, screen in _USUAL.items()
}
