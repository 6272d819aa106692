"""Talk, avatars, and watching a hand."""

from tools import moments as m
from tools.moments import Evening, Moment, asked, command, then
from tools.screens.kinds import THREE_WAITING, Screen, doudizhu, niu, on_phone, sheet

LATECOMER = "late"  # a guest who has no seat, and asks to see the host's hand


def with_latecomer(moment: Moment) -> Moment:
    return then(moment, command("sit", LATECOMER, name="Jo"), command("stand", LATECOMER))


def asking(moment: Moment) -> Moment:
    return then(with_latecomer(moment), command("watch_hand", LATECOMER, member="m1"))


def watched(moment: Moment) -> Moment:
    def allow(evening: Evening) -> None:
        evening.send(m.VIEWER, "share_hand", member=evening.member(LATECOMER).id, on=True)

    return then(asking(moment), allow)


def tapping(moment: Moment, selector: str, shows: str, viewer: str = m.VIEWER) -> Screen:
    return Screen(moment, viewer=viewer, taps=(selector,), shows=shows, unscrolled=".sheet-head")


PLAYING = doudizhu("classic", 3, m.answering_long_plays)
WATCHED = watched(PLAYING)
NIU_WATCHED = watched(niu(6, asked("bet")))

SCREENS = {
    "sheet-talk": sheet(WATCHED, "emote", shows=".talk-form"),
    "sheet-avatars": tapping(THREE_WAITING, "#own .avatar", ".avatar-choices"),
    "sheet-person": tapping(WATCHED, "[data-person=m2]", ".person-top", viewer=LATECOMER),
    "watch-doudizhu": Screen(WATCHED, viewer=LATECOMER, shows=".watched-hand", only="phone"),
    "spectator": Screen(with_latecomer(PLAYING), viewer=LATECOMER, only="phone"),
    "watch-niu": Screen(NIU_WATCHED, viewer=LATECOMER, shows=".watched-hand", only="phone"),
    "watch-asked": on_phone(asking(PLAYING), ".prompt", ".prompt, #hand, #buttons"),
    "watch-allowed": on_phone(WATCHED, "[data-key=watchers]", None),
}
