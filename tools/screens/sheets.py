"""The sheets that open over the table."""

from tools import moments as m
from tools.moments import waiting
from tools.screens.kinds import (
    LONG_EVENING,
    THREE_WAITING,
    Screen,
    doudizhu,
    sheet,
)

SCREENS = {
    "join": Screen(
        waiting("niu", "party", 12), viewer=None, shows=".sheet", unscrolled=".sheet-head"
    ),
    "sheet-menu": sheet(THREE_WAITING, "menu"),
    "sheet-rules": sheet(THREE_WAITING, "rules", shows=".example"),
    "sheet-rules-niu": sheet(LONG_EVENING, "rules", shows=".example"),
    "sheet-earlier-plays": sheet(
        doudizhu("classic", 3, m.answering_long_plays), "look-back", shows=".trick"
    ),
    "sheet-invite": sheet(THREE_WAITING, "invite", shows=".sheet .qr"),
    "sheet-host": sheet(LONG_EVENING, "host"),
    "sheet-game": sheet(THREE_WAITING, "host", "[data-key=game]", shows=".preset-chooser"),
    "sheet-member": sheet(LONG_EVENING, "host", ".sheet [data-id]", shows=".sheet >> nth=1"),
    "sheet-wild": sheet(doudizhu("wild", 3, m.leading_with_wilds), "play", shows=".reading"),
}
