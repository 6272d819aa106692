"""The screens that are photographed, and whose layout is checked. A new one is a new line."""

from dataclasses import dataclass

from tools import moments as m
from tools.moments import Moment, asked, ended, podium_after, reaching, waiting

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

    @property
    def is_on_tv(self) -> bool:
        return not self.path and not self.taps and self.viewer is not None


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

SCREENS = {
    "lobby": page("/", "#open-room .chip"),
    "judge": page("/judge/", ".chip, .button"),
    "history": page("/r/{code}/rounds/", ".score-chart", LONG_EVENING),
    "replay-doudizhu": page("/r/{code}/rounds/1/", "#replay .card", FOUR_ENDED),
    "replay-niu": page("/r/{code}/rounds/1/", "#replay .card", LONG_EVENING),
    "join": Screen(
        waiting("niu", "party", 12), viewer=None, shows=".sheet", unscrolled=".sheet-head"
    ),
    "waiting-3": scrolling(THREE_WAITING, ".invitation-qr, #buttons"),
    "waiting-10": scrolling(waiting("niu", "showdown", 10), ".invitation-qr, #buttons"),
    "waiting-24": scrolling(waiting("niu", "party", 24), ".invitation-qr, #buttons"),
    "doudizhu-2-playing": Screen(doudizhu("two", 2, m.with_a_handicap(m.after_own_long_play))),
    "doudizhu-2-result": result(doudizhu("two", 2, m.with_a_handicap(ended))),
    "doudizhu-3-bidding": Screen(doudizhu("classic", 3, asked("bid"))),
    "doudizhu-3-forced": Screen(m.forced_landlord),
    "doudizhu-3-doubling": Screen(doudizhu("happy", 3, asked("double"))),
    "doudizhu-3-playing": Screen(doudizhu("classic", 3, m.answering_long_plays)),
    "doudizhu-3-open-hand": Screen(doudizhu("happy", 3, m.facing_an_open_hand)),
    "doudizhu-3-wild-24-members": Screen(doudizhu("wild", 24, m.after_a_bomb)),
    "doudizhu-3-result": result(doudizhu("happy", 3, m.ended_capped_and_doubled, cap=16)),
    "doudizhu-4-lead": Screen(doudizhu("four", 4, m.holding_all_33)),
    "doudizhu-4-playing": Screen(doudizhu("four", 4, m.after_own_long_play)),
    "doudizhu-4-bomb": Screen(doudizhu("four", 4, m.after_a_bomb)),
    "doudizhu-4-result": result(FOUR_ENDED),
    "niu-4-showing": Screen(niu(4, m.half_shown, "jokers")),
    "niu-4-result": result(niu(4, m.ended_with_a_tiebreak)),
    "niu-6-result": result(niu(6, m.ended_with_a_tiebreak, "showdown")),
    "niu-10-grabbing": Screen(niu(10, asked("grab"))),
    "niu-10-betting": Screen(niu(10, asked("bet"))),
    "niu-10-showing": Screen(niu(10, m.half_shown)),
    "niu-10-result": result(niu(10, m.ended_with_a_tiebreak)),
    "niu-20-betting": Screen(niu(20, asked("bet"))),
    "niu-20-showing": Screen(niu(20, m.half_shown)),
    "niu-20-result": result(niu(20, m.ended_with_a_tiebreak)),
    "podium": scrolling(podium_after(LONG_EVENING), ".podium-steps", ".score-chart"),
    "podium-tied": scrolling(podium_after(niu(20, ended, "party")), "h2.seal", ".podium-tied"),
    "sheet-menu": sheet(THREE_WAITING, "menu"),
    "sheet-rules": sheet(THREE_WAITING, "rules"),
    "sheet-invite": sheet(THREE_WAITING, "invite", shows=".sheet .qr"),
    "sheet-emotes": sheet(THREE_WAITING, "emote"),
    "sheet-host": sheet(LONG_EVENING, "host"),
    "sheet-member": sheet(LONG_EVENING, "host", ".sheet [data-id]", shows=".sheet >> nth=1"),
    "sheet-scores": sheet(LONG_EVENING, "scores", shows=".sheet .score-chart"),
    "sheet-wild": sheet(doudizhu("wild", 3, m.leading_with_wilds), "play", shows=".reading"),
}
