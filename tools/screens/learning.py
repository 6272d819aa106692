"""Practice with its explanations, and the analysis board."""

from tools import moments as m
from tools.moments import Evening
from tools.screens.kinds import LONG_EVENING, Screen, doudizhu

RESULT = ".verdict, .coach-ways, #buttons"
COSTLY = "[data-key=costly]"
THREE_ENDED = doudizhu("classic", 3, m.ended)


def practice(game: str, preset: str, reached: m.Condition, unscrolled: str | None = None) -> Screen:
    def stage(language: str) -> Evening:
        evening = Evening(language, game, preset, 1)
        evening.room.practice = True
        evening.send(m.VIEWER, "configure", settings={"turn_seconds": 0})
        for _ in range(2):
            evening.send(m.VIEWER, "add_bot", level="easy")
        if not any(evening.play_until(reached) for _ in range(m.MOST_ROUNDS)):
            raise LookupError(f"That moment did not come in {m.MOST_ROUNDS} rounds of practice.")
        return evening

    # A page asks only once whether it is practice. A query of its own has the camera load it anew.
    query = f"?{game}-{reached is m.ended}"
    return Screen(stage, shows=".coach-lesson", unscrolled=unscrolled, only="phone", query=query)


def analysis(moment: m.Moment, *taps: str, shows: str = ".why") -> Screen:
    return Screen(
        moment, "/r/{code}/rounds/1/", taps=taps, shows=shows, unscrolled=".analysis-dock"
    )


SCREENS = {
    "practice-doudizhu": practice("doudizhu", "classic", m.asked("pass")),
    "practice-doudizhu-result": practice("doudizhu", "classic", m.ended, RESULT),
    "practice-niu-result": practice("niu", "grab_seen", m.ended, RESULT),
    "analysis-3": analysis(THREE_ENDED, COSTLY),
    "analysis-2": analysis(doudizhu("two", 2, m.ended, landlord="random")),
    "analysis-4": analysis(doudizhu("four", 4, m.ended, landlord="random")),
    "analysis-wild": analysis(doudizhu("wild", 3, m.ended, landlord="random")),
    "analysis-niu": analysis(LONG_EVENING),
    "analysis-play-from-here": analysis(THREE_ENDED, COSTLY, "[data-key=retry]", shows=".ddz-hand"),
}
