"""A round of Niu: grab, bet and show, with everyone acting at once in each phase."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.cards import DECK, JOKERS, Cards
from game.moves import Action, Move
from game.niu.bankers import MODES, NoBanker, Phase
from game.niu.hands import Hand, evaluate, evaluate_pick
from game.niu.rankings import HAND_SIZE
from game.options import RuleValues
from game.refusal import Refusal
from game.shuffle import Stream, deal_hands
from game.text import N_

GRABS = (0, 1, 2, 3, 4)
BETS = (1, 2, 3, 4, 5)
PHASES: tuple[Phase, ...] = ("grabbing", "betting", "showing", "done")

_OFFERS: dict[Phase, Action] = {
    "grabbing": Action("grab", GRABS),
    "betting": Action("bet", BETS),
    "showing": Action("show"),
}
_DEFAULT_CHOICES = {"grab": GRABS[0], "bet": BETS[0]}


class Round(Struct, frozen=True):
    rules: RuleValues
    mode: NoBanker
    best: dict[int, Hand]  # the most that each seat's cards can make
    hands: dict[int, Hand]  # the same, unless a seat has shown less under `find`
    places: dict[int, int]  # from 1; equal hands share one
    stream: Stream
    banker: int | None
    phase: Phase
    waiting_for: tuple[int, ...] = ()
    moves: tuple[Move, ...] = ()
    grabs: dict[int, int] = {}
    bets: dict[int, int] = {}
    contenders: tuple[int, ...] = ()  # those among whom the bank was drawn


def deck_for(rules: RuleValues) -> Cards:
    cards = DECK if rules["jokers"] else tuple(card for card in DECK if card not in JOKERS)
    return cards * int(rules["decks"])


def start(
    rules: RuleValues, seats: Sequence[int], deck: Cards, stream: Stream, carried: int | None
) -> Round:
    mode = MODES[str(rules["banker"])]
    dealt = deal_hands(deck, seats, HAND_SIZE)
    hands = {seat: evaluate(cards, rules) for seat, cards in dealt.items()}
    banker = mode.first_banker(seats, carried)
    state = Round(rules, mode, hands, hands, _places(hands), stream, banker, mode.first_phase)
    return _open_phase(state, mode.first_phase)


def _places(hands: Mapping[int, Hand]) -> dict[int, int]:
    strengths = {seat: hand.strength for seat, hand in hands.items()}
    best_first = sorted(strengths.values(), reverse=True)
    return {seat: best_first.index(strength) + 1 for seat, strength in strengths.items()}


def offers(state: Round, seat: int) -> list[Action]:
    return [_OFFERS[state.phase]] if seat in state.waiting_for else []


def timeout_move(state: Round, seat: int) -> Move:
    move_type = _OFFERS[state.phase].type
    if move_type == "show" and state.rules["find"]:
        return Move(seat, move_type, cards=state.best[seat].pick)
    return Move(seat, move_type, _DEFAULT_CHOICES.get(move_type))


def public_moves(state: Round) -> list[Move]:
    """Grabs and bets stay secret until their phase ends."""
    secret = {"grabbing": "grab", "betting": "bet"}.get(state.phase)
    return [move for move in state.moves if move.type != secret]


def apply(state: Round, move: Move) -> tuple[Round, Move]:
    """The next state, and the move as it is recorded."""
    if not any(action.type == move.type for action in offers(state, move.seat)):
        raise Refusal("not_allowed", _why_not(state, move))
    if move.type == "show":
        state, move = _show(state, move)
    chosen = {move.seat: move.choice or 0}
    state = replace(
        state,
        moves=(*state.moves, move),
        waiting_for=tuple([seat for seat in state.waiting_for if seat != move.seat]),
        grabs=state.grabs | chosen if move.type == "grab" else state.grabs,
        bets=state.bets | chosen if move.type == "bet" else state.bets,
    )
    if state.waiting_for:
        return state, move
    if state.phase == "grabbing":
        state = _give_bank(state)
    return _open_phase(state, PHASES[PHASES.index(state.phase) + 1]), move


def _show(state: Round, move: Move) -> tuple[Round, Move]:
    if not state.rules["find"]:
        return state, replace(move, cards=None, reading=None)
    cards, picked = state.best[move.seat].cards, move.cards or ()
    hand = evaluate_pick(cards, _positions(cards, picked), state.rules)
    if hand is None:
        raise _illegal("no_niu", N_("Those three do not add up to 10, 20 or 30. Try again."))
    hands = state.hands | {move.seat: hand}
    recorded = replace(move, cards=picked, reading=None)
    return replace(state, hands=hands, places=_places(hands)), recorded


def _positions(cards: Cards, picked: Cards) -> list[int]:
    if len(picked) not in (0, 3):
        raise _illegal("not_three", N_("Pick three cards, or say that you have no niu."))
    left: list[str | None] = list(cards)
    for card in picked:
        if card not in left:
            raise _illegal("not_your_cards", N_("Those cards are not in your hand."))
        left[left.index(card)] = None
    return [at for at, card in enumerate(left) if card is None]


def _illegal(reason: str, text: str) -> Refusal:
    return Refusal("illegal_play", text, details={"reason": reason})


def _why_not(state: Round, move: Move) -> str:
    if state.phase == "done" or move.type != _OFFERS[state.phase].type:
        return N_("That move is not open at this point of the round.")
    if move.type == "show":
        return N_("You have already shown your cards.")
    if move.type == "bet" and move.seat == state.banker:
        return N_("The banker does not bet.")
    return N_("You have already chosen.")


def _give_bank(state: Round) -> Round:
    highest = max(state.grabs.values())
    tied = tuple(seat for seat in state.hands if state.grabs[seat] == highest)
    banker, stream = state.stream.among(tied)
    return replace(state, banker=banker, stream=stream, contenders=tied if len(tied) > 1 else ())


def _open_phase(state: Round, phase: Phase) -> Round:
    excused = state.banker if phase == "betting" else None
    awaited = () if phase == "done" else tuple(seat for seat in state.hands if seat != excused)
    return replace(state, phase=phase, waiting_for=awaited)
