"""Practice with its explanations, and the review of a round."""

from tools import moments as m
from tools.moments import Evening
from tools.screens.kinds import BELOW_THE_FACTS, FOUR_ENDED, Screen

RESULT = ".verdict, .coach-ways, #buttons"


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


SCREENS = {
    "practice-doudizhu": practice("doudizhu", "classic", m.asked("pass"), BELOW_THE_FACTS),
    "practice-doudizhu-result": practice("doudizhu", "classic", m.ended, RESULT),
    "practice-niu-result": practice("niu", "showdown", m.ended, RESULT),
    "review": Screen(
        FOUR_ENDED,
        "/r/{code}/rounds/1/",
        taps=("[data-key=review]",),
        shows=".review-move",
        unscrolled=".sheet-head",
    ),
}
