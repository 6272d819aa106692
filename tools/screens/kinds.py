"""What a screen is, and short ways to write the usual ones."""

from dataclasses import dataclass
from typing import Literal

from tools import moments as m
from tools.moments import Moment, ended, reaching, waiting

PLAY = "[data-key=play]"  # before this tap, the lead that reads in the most ways is picked


@dataclass(frozen=True)
class Screen:
    moment: Moment | None = None  # None for a page that needs no room
    path: str = ""  # of a page other than the table; {code} is the moment's room
    viewer: str | None = m.VIEWER
    taps: tuple[str, ...] = ()  # selectors to tap, in turn
    shows: str = ".felt"  # a selector that matches once the screen is drawn
    # What a phone must show without scrolling. None is everything, as on every TV.
    unscrolled: str | None = None
    only: Literal["phone", "tv"] | None = None
    large_print: bool = False
    query: str = ""  # for the address of the table or the TV, as in "?table=2"
    seconds_later: tuple[int, ...] = ()  # the TV's clock jumps by each, and replays are served

    @property
    def is_on_phone(self) -> bool:
        return self.only != "tv"

    @property
    def is_on_tv(self) -> bool:
        """A room of several tables looks quite different there, so it is listed with `on_tv`."""
        if self.only:
            return self.only == "tv"
        return not self.path and not self.taps and self.viewer is not None


def on_phone(moment: Moment, shows: str = ".felt", unscrolled: str | None = "#buttons") -> Screen:
    return Screen(moment, shows=shows, unscrolled=unscrolled, only="phone")


def on_tv(moment: Moment, shows: str, query: str = "", later: tuple[int, ...] = ()) -> Screen:
    return Screen(moment, shows=shows, only="tv", query=query, seconds_later=later)


def scrolling(moment: Moment, unscrolled: str = "#buttons", shows: str = ".felt") -> Screen:
    return Screen(moment, unscrolled=unscrolled, shows=shows)


def result(moment: Moment) -> Screen:
    return scrolling(moment, ".verdict, .sum, .niu-rank.mine, .niu-rank.banks, #buttons")


def sheet(moment: Moment, key: str, *then: str, shows: str = ".sheet") -> Screen:
    """Opened by the button with this data-key, and `then` by tapping these selectors."""
    taps = (f"[data-key={key}]", *then)
    return Screen(moment, taps=taps, shows=shows, unscrolled=".sheet-head")


def page(path: str, shows: str, moment: Moment | None = None) -> Screen:
    return Screen(moment, path, shows=shows, unscrolled="h1")


def doudizhu(preset: str, people: int, reached: m.Condition, **rules: object) -> Moment:
    return reaching("doudizhu", preset, people, reached, 0, **rules)


def niu(people: int, reached: m.Condition, preset: str = "grab_seen") -> Moment:
    return reaching("niu", preset, people, reached, decks=1 if people <= 10 else 2)


THREE_WAITING = waiting("doudizhu", "classic", 3)
LONG_EVENING = reaching("niu", "grab_seen", 6, ended, rounds_before=14)
FOUR_ENDED = doudizhu("four", 4, ended, doubling=True)
