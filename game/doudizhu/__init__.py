"""Doudizhu (斗地主): a landlord against the peasants, first to run out of cards."""

from collections import Counter
from collections.abc import Sequence

from game.cards import JOKERS, Cards
from game.doudizhu import (
    checks,
    combinations,
    house_rules,
    pictures,
    scorepad,
    scoring,
    turns,
    view,
)
from game.doudizhu.bidding import BIDS
from game.doudizhu.referee import DoudizhuReferee
from game.doudizhu.state import Round
from game.doudizhu.variants import variant_for
from game.interface import Advice, Analysis, Carried, Combinations, Game, Level, Outcome, Sight
from game.moves import Action, Move, MoveShape
from game.options import RuleValues
from game.pictures import Picture
from game.scorepad import Scorepad
from game.shuffle import Stream
from game.text import N_


class Doudizhu(Game[Round]):
    name = "doudizhu"
    has_combinations = True
    label = N_("Doudizhu")
    round_seconds = 225
    prediction_seconds = 10
    basics = house_rules.BASICS
    kinds = house_rules.KINDS
    options = house_rules.OPTIONS
    presets = house_rules.PRESETS
    suggested_presets = ("classic", "rob", "four")
    moves = {
        "bid": MoveShape(choices=BIDS),
        "rob": MoveShape(choices=checks.YES_OR_NO),
        "double": MoveShape(choices=checks.DOUBLES),
        "show": MoveShape(),
        "play": MoveShape(cards=True),
        "pass": MoveShape(),
        "concede": MoveShape(),
    }
    referee = DoudizhuReferee()

    def pictures(self, rules: RuleValues) -> list[Picture]:
        return pictures.pictures(rules)

    def score_real_round(self, rules: RuleValues, pad: Scorepad) -> dict[int, int] | None:
        return scorepad.score(rules, pad)

    def player_counts(self, rules: RuleValues) -> range:
        players = variant_for(rules).players
        return range(players, players + 1)

    def deck(self, rules: RuleValues) -> Cards:
        return variant_for(rules).deck

    def may_carry(self, rules: RuleValues, carried: Carried) -> bool:
        dead = range(1, turns.MOST_DEAD_DEALS + 1) if rules["landlord"] != "random" else ()
        return not carried or carried in [{scoring.DEAD_DEALS: count} for count in dead]

    def bombs_played(self, rules: RuleValues, moves: Sequence[Move]) -> Counter[int]:
        return scoring.bombs_played(variant_for(rules), moves)

    def is_poor_hand(self, rules: RuleValues, dealt: Cards) -> bool:  # noqa: ARG002
        return set(JOKERS).isdisjoint(dealt)

    def start(
        self, rules: RuleValues, seats: Sequence[int], deck: Cards, stream: Stream, carried: Carried
    ) -> Round:
        return turns.start(rules, seats, deck, stream, carried.get(scoring.DEAD_DEALS, 0))

    def dealt(self, state: Round, seat: int) -> Cards:
        return state.dealt[seat]

    def phase(self, state: Round) -> str:
        return state.phase

    def turn(self, state: Round) -> int:
        return state.turn

    def waiting_for(self, state: Round) -> tuple[int, ...]:
        return state.waiting_for

    def actions(self, state: Round, seat: int) -> Sequence[Action]:
        actions = checks.offers(state, seat)
        if state.phase == "playing" and seat in state.waiting_for:
            actions.append(Action("hint"))
        return actions

    def apply(self, state: Round, move: Move) -> tuple[Round, Move]:
        return turns.apply(state, move)

    def timeout_move(self, state: Round, seat: int) -> Move:
        return turns.timeout_move(state, seat)

    def outcome(self, state: Round) -> Outcome | None:
        return scoring.outcome(state)

    def public_round(self, state: Round, ended: bool) -> view.DoudizhuRound:  # noqa: ARG002
        return view.public_round(state)

    def public_player(self, state: Round, seat: int, ended: bool) -> view.DoudizhuPlayer:
        return view.public_player(state, seat, ended)

    def private(self, state: Round, seat: int, ended: bool) -> view.DoudizhuYou:
        return view.private(state, seat, ended)

    def combinations(
        self, state: Round, seat: int, cards: Cards | None, *, answers: bool
    ) -> Combinations:
        if answers:
            return combinations.answers_in_hand(state, seat)
        if cards is None:
            return combinations.of_hand(state, seat)
        return combinations.of_pick(state, seat, cards)

    def public_moves(self, state: Round) -> Sequence[Move]:
        if state.phase == "doubling":
            return [move for move in state.moves if move.type != "double"]
        return state.moves

    def sides(self, state: Round) -> tuple[str, ...]:  # noqa: ARG002
        return "landlord", "peasants"

    def takes_predictions(self, state: Round) -> bool:
        return state.landlord is not None and state.in_first_trick

    def measures_skill(self, rules: RuleValues) -> bool:
        """docs/bots.md has the measurements behind this."""
        return rules["players"] != 4 and not rules["second_wild"] and rules["shuffle"] == "fair"

    # The bot and the critic are imported on first use: dealing starts faster without them.

    def analyse(self, opening: Round, moves: Sequence[Move]) -> Analysis:
        from game.doudizhu import critic

        return critic.analyse(self, opening, moves)

    def choose(self, sight: Sight, seed: int, level: Level = "strong") -> Move:
        from game.doudizhu import bot

        return bot.choose(sight, seed, level)

    def advise(self, sight: Sight, made: Move | None = None) -> Advice:
        from game.doudizhu import advice

        return advice.advise(sight, made)
