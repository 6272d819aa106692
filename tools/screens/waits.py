"""A table that waits, and says for whom."""

from tools import moments as m
from tools.screens.kinds import THREE_WAITING, Screen, doudizhu, scrolling

IN_PLAY = doudizhu("classic", 4, m.answering_long_plays)


def desert(evening: m.Evening) -> None:
    evening.leave(*evening.seats().values())
    evening.wait(3)


def ready(*numbers: int) -> list[m.Step]:
    return [m.command("ready", f"guest{number}") for number in numbers]


SCREENS = {
    "wait-countdown": scrolling(m.then(THREE_WAITING, *ready(1, 2)), shows=".clock"),
    "wait-countdown-10": scrolling(
        m.then(m.waiting("niu", "showdown", 10), *ready(5, 6, 7, 8, 9)), shows=".clock"
    ),
    "wait-deserted": Screen(m.then(IN_PLAY, desert), viewer="guest3", shows=".clock"),
    "wait-match-and-watcher": Screen(
        m.then(
            IN_PLAY,
            m.command("watch_hand", "guest3", member="m2"),
            m.command("share_hand", "guest1", member="m4", on=True),
            m.command("start_match", stages=1, deals=3),
        ),
        shows=".watched",
    ),
}
