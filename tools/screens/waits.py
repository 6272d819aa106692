"""A table that waits, and says for whom."""

from tools import moments as m
from tools.screens.kinds import THREE_WAITING, Screen, doudizhu, scrolling

IN_PLAY = m.then(
    doudizhu("classic", 3, m.answering_long_plays), m.command("sit", "guest3", name="Dee")
)


def desert(evening: m.Evening) -> None:
    evening.leave(*evening.seats().values())
    evening.wait(3)


def ready(*numbers: int) -> list[m.Step]:
    return [m.command("ready", f"guest{number}") for number in numbers]


SCREENS = {
    "wait-countdown": scrolling(m.then(THREE_WAITING, *ready(1, 2)), shows=".for-table .clock"),
    "wait-countdown-10": scrolling(
        m.then(m.waiting("niu", "showdown", 10), *ready(5, 6, 7, 8, 9)), shows=".for-table .clock"
    ),
    "wait-deserted": Screen(m.then(IN_PLAY, desert), viewer="guest3", shows=".for-table .clock"),
    "wait-match-and-watcher": Screen(
        m.then(
            IN_PLAY,
            m.command("watch_hand", "guest3", member="m2"),
            m.command("share_hand", "guest1", member="m4", on=True),
            m.command("start_match", stages=1, deals=3),
        ),
        shows=".watched",
        only="phone",
    ),
}
