"""The pages other than the table."""

from tools import moments as m
from tools.screens.kinds import LONG_EVENING, Screen, doudizhu, page

SEVERAL_EVENINGS = m.then(LONG_EVENING, *[m.command("reset_scores"), m.Evening.play_round] * 3)


def picture(moment: m.Moment) -> Screen:
    path, taps = "/r/{code}/rounds/", ("[data-picture]",)
    return Screen(moment, path, taps=taps, shows="img.picture", unscrolled=".sheet-head")


SCREENS = {
    "lobby": page("/", ".preset-chooser"),
    "judge": page("/judge/", ".chip, .button"),
    "tv-code": page("/tv", ".screen-code"),
    "tv-send": page("/tv/send/?screen=K7M4", "[name=screen]", LONG_EVENING),
    "history": page("/r/{code}/rounds/", ".score-chart", LONG_EVENING),
    "all-time": page("/r/{code}/evenings/", "table", SEVERAL_EVENINGS),
    "picture-3": picture(doudizhu("no_shuffle", 3, m.ended)),
    "picture-40": picture(m.party(12, (4,), rounds=2)),
}
