"""Niu (斗牛): five cards each, three to make a multiple of ten and two that count."""

from collections.abc import Sequence

from game.cards import Cards
from game.interface import Advice, Carried, Game, Level, Outcome, Sight
from game.moves import Action, Move, MoveShape
from game.niu import bot, house_rules, pictures, scorepad, scoring, turns, view
from game.niu.bankers import MODES
from game.niu.hands import evaluate
from game.niu.referee import NiuReferee
from game.niu.turns import Round
from game.options import RuleValues
from game.pictures import Picture
from game.scorepad import Scorepad
from game.shuffle import Stream
from game.text import N_

_PLAYERS_A_DECK = 10


class Niu(Game[Round]):
    name = "niu"
    label = N_("Niu")
    round_seconds = 45
    basics = house_rules.BASICS
    kinds = house_rules.KINDS
    options = house_rules.OPTIONS
    presets = house_rules.PRESETS
    suggested_presets = ("grab_seen", "rotate", "showdown")
    second_deck = {"decks": 2}
    moves = {
        "grab": MoveShape(choices=turns.GRABS),
        "bet": MoveShape(choices=turns.BETS),
        "show": MoveShape(cards=True, cards_optional=True),
    }
    carried_seats = frozenset({scoring.BANKER})
    bot_plays_auto = False
    referee = NiuReferee()

    def is_poor_hand(self, rules: RuleValues, dealt: Cards) -> bool:
        return evaluate(dealt, rules).kind == "none"

    def pictures(self, rules: RuleValues) -> list[Picture]:
        return pictures.pictures(rules)

    def score_real_round(self, rules: RuleValues, pad: Scorepad) -> dict[int, int] | None:
        return scorepad.score(rules, pad)

    def player_counts(self, rules: RuleValues) -> range:
        return range(2, _PLAYERS_A_DECK * int(rules["decks"]) + 1)

    def deck(self, rules: RuleValues) -> Cards:
        return turns.deck_for(rules)

    def may_carry(self, rules: RuleValues, carried: Carried) -> bool:
        keeps_bank = MODES[str(rules["banker"])].keeps_bank
        seats = range(self.player_counts(rules)[-1]) if keeps_bank else ()
        return not carried or carried in [{scoring.BANKER: seat} for seat in seats]

    def start(
        self, rules: RuleValues, seats: Sequence[int], deck: Cards, stream: Stream, carried: Carried
    ) -> Round:
        return turns.start(rules, seats, deck, stream, carried.get(scoring.BANKER))

    def dealt(self, state: Round, seat: int) -> Cards:
        return state.hands[seat].cards

    def phase(self, state: Round) -> str:
        return state.phase

    def turn(self, state: Round) -> int:
        return turns.PHASES.index(state.phase)

    def waiting_for(self, state: Round) -> tuple[int, ...]:
        return state.waiting_for

    def actions(self, state: Round, seat: int) -> Sequence[Action]:
        return turns.offers(state, seat)

    def apply(self, state: Round, move: Move) -> tuple[Round, Move]:
        return turns.apply(state, move)

    def timeout_move(self, state: Round, seat: int) -> Move:
        return turns.timeout_move(state, seat)

    def outcome(self, state: Round) -> Outcome | None:
        return scoring.outcome(state)

    def public_round(self, state: Round, ended: bool) -> view.NiuRound:
        return view.public_round(state, ended)

    def public_player(self, state: Round, seat: int, ended: bool) -> view.NiuPlayer:
        return view.public_player(state, seat, ended)

    def private(self, state: Round, seat: int, ended: bool) -> view.NiuYou:
        return view.private(state, seat, ended)

    def public_moves(self, state: Round) -> Sequence[Move]:
        return turns.public_moves(state)

    def sides(self, state: Round) -> tuple[int, ...]:
        return tuple(state.hands)

    def takes_predictions(self, state: Round) -> bool:
        return not state.moves or state.moves[-1].type != "show"

    def choose(self, sight: Sight, seed: int, level: Level = "strong") -> Move:
        return bot.choose(sight, seed, level)

    def advise(self, sight: Sight, made: Move | None = None) -> Advice:
        return bot.advise(sight, made)
