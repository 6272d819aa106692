"""The pages other than the table."""

from tools.screens.kinds import FOUR_ENDED, LONG_EVENING, page

SCREENS = {
    "lobby": page("/", "#open-room .chip"),
    "judge": page("/judge/", ".chip, .button"),
    "tv-code": page("/tv", ".screen-code"),
    "tv-send": page("/tv/send/?screen=K7M4", "[name=screen]", LONG_EVENING),
    "history": page("/r/{code}/rounds/", ".score-chart", LONG_EVENING),
    "replay-doudizhu": page("/r/{code}/rounds/1/", "#replay .card", FOUR_ENDED),
    "replay-niu": page("/r/{code}/rounds/1/", "#replay .card", LONG_EVENING),
}
