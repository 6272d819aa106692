"""A table that plays with real cards, and its scorepad."""

from tools.moments import VIEWER, Evening, Moment, names_in
from tools.screens.kinds import scrolling, sheet


def with_names(game: str, preset: str, people: int) -> Moment:
    def stage(language: str) -> Evening:
        evening = Evening(language, game, preset, 1)
        evening.send(VIEWER, "configure", real_cards=True)
        for name in names_in(language)[1:people]:
            evening.send(VIEWER, "add_person", name=name, table=1)
        points = dict(zip(evening.at.seats, (8 * (people - 1), *[-8] * (people - 1)), strict=True))
        evening.send(VIEWER, "score_round", points=points)
        return evening

    return stage


DOUDIZHU = with_names("doudizhu", "classic", 3)
SCREENS = {
    "real-cards": scrolling(DOUDIZHU, shows=".last-score"),
    "scorepad-doudizhu": sheet(DOUDIZHU, "score", shows=".scorepad .chip"),
    "scorepad-niu": sheet(with_names("niu", "grab_seen", 6), "score", shows=".scorepad .chip"),
}
