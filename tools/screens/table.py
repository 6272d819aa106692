"""One table, from waiting to the result, in both games."""

from tools import moments as m
from tools.moments import asked, ended, waiting
from tools.screens.kinds import (
    FOUR_ENDED,
    THREE_WAITING,
    Screen,
    doudizhu,
    niu,
    on_phone,
    result,
    scrolling,
)

SCREENS = {
    "waiting-3": scrolling(THREE_WAITING, ".invitation-qr, #buttons"),
    "waiting-10": scrolling(waiting("niu", "showdown", 10), ".invitation-qr, #buttons"),
    "waiting-24": scrolling(waiting("niu", "party", 24), ".invitation-qr, #buttons"),
    "doudizhu-2-playing": Screen(doudizhu("two", 2, m.with_a_handicap(m.after_own_long_play))),
    "doudizhu-2-result": result(doudizhu("two", 2, m.with_a_handicap(ended))),
    "doudizhu-3-bidding": Screen(doudizhu("classic", 3, asked("bid"))),
    "doudizhu-3-forced": Screen(m.forced_landlord),
    "doudizhu-3-doubling": Screen(doudizhu("happy", 3, asked("double"))),
    "doudizhu-3-super-doubling": Screen(doudizhu("happy", 3, asked("double"), super_doubling=True)),
    "doudizhu-3-two-wilds": Screen(doudizhu("two_wilds", 3, m.after_a_bomb)),
    "doudizhu-3-playing": Screen(doudizhu("classic", 3, m.answering_long_plays)),
    "doudizhu-3-open-hand": Screen(doudizhu("happy", 3, m.facing_an_open_hand)),
    "doudizhu-3-wild-24-members": Screen(doudizhu("wild", 24, m.after_a_bomb)),
    "doudizhu-3-result": result(doudizhu("happy", 3, m.ended_capped_and_doubled, cap=16)),
    "doudizhu-3-result-watched": Screen(
        doudizhu("classic", 4, ended), viewer="guest3", unscrolled=".verdict", only="phone"
    ),
    "doudizhu-4-lead": Screen(doudizhu("four", 4, m.holding(33))),
    "doudizhu-4-playing": Screen(doudizhu("four", 4, m.after_own_long_play)),
    "doudizhu-4-bomb": Screen(doudizhu("four", 4, m.after_a_bomb)),
    "doudizhu-4-result": result(FOUR_ENDED),
    "doudizhu-own-long-name": on_phone(
        m.then(doudizhu("classic", 3, m.holding(20)), m.rename_viewer), unscrolled=None
    ),
    "niu-4-showing": Screen(niu(4, m.half_shown, "jokers")),
    "niu-4-finding": Screen(
        niu(4, m.half_shown, "find"), taps=("[data-key=turn]", ".pickable"), shows=".pickable"
    ),
    "niu-4-result": result(niu(4, m.ended_with_a_tiebreak)),
    "niu-6-result": result(niu(6, m.ended_with_a_tiebreak, "showdown")),
    "niu-10-grabbing": Screen(niu(10, asked("grab"))),
    "niu-10-betting": Screen(niu(10, asked("bet"))),
    "niu-10-showing": Screen(niu(10, m.banker_has_shown), shows=".banks.shown .badge"),
    "niu-10-result": result(niu(10, m.ended_with_a_tiebreak)),
    "niu-20-betting": Screen(niu(20, asked("bet"))),
    "niu-20-showing": Screen(niu(20, m.banker_has_shown), shows=".banks.shown .badge"),
    "niu-20-result": result(niu(20, m.ended_with_a_tiebreak)),
}
