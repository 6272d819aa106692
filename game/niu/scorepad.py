"""The questions about a round with real cards. `scoring` works out its points, as for any."""

from collections.abc import Mapping

from game.niu import scoring
from game.niu.bankers import MODES
from game.niu.house_rules import KINDS
from game.niu.rankings import LEVELS, ranking_for
from game.niu.turns import BETS, GRABS
from game.options import RuleValue, RuleValues
from game.scorepad import Question, Scorepad
from game.text import N_


def score(rules: RuleValues, pad: Scorepad) -> dict[int, int] | None:
    first_phase = MODES[str(rules["banker"])].first_phase
    has_bets = first_phase != "showing"
    pad.lead = banker = pad.player("banker", N_("Banker"), pad.players) if has_bets else None
    grab = (
        pad.number("grab", N_("The banker's grab"), GRABS[1:]) if first_phase == "grabbing" else 0
    )

    pays = ranking_for(rules).pays(rules)
    choices: dict[RuleValue, str] = {kind: KINDS[kind] for kind in pays}
    kinds, bets = {}, {}
    for player in pad.players:
        if kind := pad.ask(Question(f"kind_{player}", N_("Hand"), choices, about=player)):
            kinds[player] = str(kind)
        if has_bets and player != banker:
            bets[player] = pad.number(f"bet_{player}", N_("Bet"), BETS, about=player)
    if not pad.is_complete:
        return None

    places = _places(pad, kinds, banker)
    if not pad.is_complete:
        return None
    paid = scoring.payments_of(places, banker, grab, bets)
    return scoring.settle(paid, {player: pays[kind] for player, kind in kinds.items()})


def _places(pad: Scorepad, kinds: Mapping[int, str], banker: int | None) -> dict[int, int]:
    """Where hands of one kind meet, only those at the table can say whose top card is higher."""
    edge = dict.fromkeys(kinds, 0)
    if banker is None:
        best = max(kinds.values(), key=LEVELS.__getitem__)
        meetings = [[player for player in kinds if kinds[player] == best]]
    else:
        meetings = [[banker, one] for one in kinds if one != banker and kinds[one] == kinds[banker]]
    for tied in (players for players in meetings if len(players) > 1):
        key = "higher_" + "_".join(map(str, tied))
        higher = pad.player(key, N_("The same kind: whose is higher?"), tied)
        edge |= {one: 1 if one == higher else -1 for one in tied if one != banker}
    strengths = {player: (LEVELS[kind], edge[player]) for player, kind in kinds.items()}
    best_first = sorted(strengths.values(), reverse=True)
    return {player: best_first.index(strength) + 1 for player, strength in strengths.items()}
