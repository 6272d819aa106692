"""The questions about a round with real cards. `scoring` works out its points, as for any."""

from game.doudizhu import scoring
from game.doudizhu.bidding import BIDS
from game.doudizhu.checks import SUPER_DOUBLE, doubles_under
from game.doudizhu.plays import Play, bomb
from game.doudizhu.variants import Variant, variant_for
from game.options import RuleValue, RuleValues
from game.scorepad import YES_OR_NO, Question, Scorepad
from game.text import N_

_MOST_BOMBS = 7
_MOST_ROBS = 4
_DOUBLES: dict[RuleValue, str] = {**YES_OR_NO, SUPER_DOUBLE: N_("Super")}
_SIDES: dict[RuleValue, str] = {"landlord": N_("The landlord"), "peasants": N_("The peasants")}
_BOMBS_BY_FACTOR = {2: N_("Bombs of 6 or 7 cards"), 3: N_("Bombs of 8 cards, or four jokers")}


def score(rules: RuleValues, pad: Scorepad) -> dict[int, int] | None:
    variant = variant_for(rules)
    pad.lead = landlord = pad.player("landlord", N_("Landlord"), pad.players)
    stake = pad.number("stake", N_("Stake"), BIDS[1:]) if rules["landlord"] == "points" else 1
    robs = (
        pad.number("robs", N_("Robs"), range(_MOST_ROBS + 1)) if rules["landlord"] == "rob" else 0
    )
    bombs = _bombs(variant, pad)
    spring = pad.ask(Question("spring", N_("Spring"), YES_OR_NO, default=False, rare=True))
    is_open = rules["open_hand"] and pad.ask(
        Question("open_hand", N_("Open hand"), YES_OR_NO, default=False, rare=True)
    )
    doubles = {player: _double(rules, pad, player) for player in pad.players if rules["doubling"]}
    winner = pad.ask(Question("winner", N_("Who won?"), _SIDES, is_last=True))
    if landlord is None or winner is None:
        return None

    factors = scoring.factors_of(variant, robs, bool(is_open), bombs, "spring" if spring else None)
    each = stake * scoring.multiplier(rules, factors)[0]
    return scoring.settle(pad.players, landlord, each if winner == "landlord" else -each, doubles)


def _bombs(variant: Variant, pad: Scorepad) -> list[Play]:
    """One question for each amount that a bomb can multiply by."""
    samples = (bomb("5", "5" * size) for size in variant.ranking.bomb_sizes)
    by_factor = {variant.bomb_factor(play): play for play in samples}
    by_factor.pop(1, None)
    played = []
    for factor, play in by_factor.items():
        label = _BOMBS_BY_FACTOR[factor] if len(by_factor) > 1 else N_("Bombs and rockets")
        played += [play] * pad.number(f"bombs_{factor}", label, range(_MOST_BOMBS + 1))
    return played


def _double(rules: RuleValues, pad: Scorepad, player: int) -> bool | int:
    choices: dict[RuleValue, str] = {choice: _DOUBLES[choice] for choice in doubles_under(rules)}
    question = Question(
        f"double_{player}", N_("Doubled"), choices, default=False, about=player, rare=True
    )
    return int(pad.ask(question) or 0)
