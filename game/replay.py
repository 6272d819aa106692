"""From a secret and some moves to a game's state: the one way for rooms and records alike."""

from collections.abc import Iterable, Sequence

from msgspec import to_builtins

from game.cards import NUMBERS
from game.interface import Carried, Game, Sight, State
from game.moves import Move, MoveShape
from game.options import RuleValues, is_among, quoted
from game.refusal import Refusal
from game.shuffle import Cut, open_stream, shuffle
from game.text import N_


def start_round(
    game: Game[State],
    rules: RuleValues,
    seats: Sequence[int],
    secret: bytes,
    cuts: Iterable[Cut],
    carried: Carried,
) -> State:
    deck, stream = shuffle(game.deck(rules), open_stream(secret, cuts))
    return game.start(rules, seats, deck, stream, carried)


def verify_shape(shape: MoveShape, move: Move) -> None:
    """Refuse a move that no state could accept."""
    if shape.choices and not is_among(move.choice, shape.choices):
        raise Refusal(
            "bad_message",
            N_("The choice must be one of: %(choices)s."),
            {"choices": ", ".join(map(quoted, shape.choices))},
        )
    if shape.cards and move.cards is None and not shape.cards_optional:
        raise Refusal("bad_message", N_("This move needs its cards."))
    if (not shape.choices and move.choice is not None) or (
        not shape.cards and (move.cards is not None or move.reading is not None)
    ):
        raise Refusal("bad_message", N_("This move carries a field that it does not take."))
    for card in move.cards or ():
        if card not in NUMBERS:
            raise Refusal("bad_message", N_("%(card)s is not a card."), {"card": quoted(card)})


def play_move(game: Game[State], state: State, move: Move) -> tuple[State, Move]:
    """`Game.apply` for a move that nobody has checked, by a seat that was dealt in."""
    shape = game.moves.get(move.type)
    if shape is None:
        raise Refusal("not_allowed", N_("This game has no such move."))
    verify_shape(shape, move)
    return game.apply(state, move)


def sight_from(
    game: Game[State], rules: RuleValues, state: State, seats: Sequence[int], seat: int
) -> Sight:
    """What one seat knows, from the same calls that build its views."""
    return Sight(
        game=game.name,
        rules=rules,
        seat=seat,
        phase=game.phase(state),
        round=to_builtins(game.public_round(state, False)),
        players={other: to_builtins(game.public_player(state, other, False)) for other in seats},
        you=to_builtins(game.private(state, seat, False)),
        actions=to_builtins(game.actions(state, seat)),
        moves=game.public_moves(state),
    )
