"""A position of the plain three-player game as a program describes it, checked by the rules."""

from collections.abc import Iterable

from msgspec import Struct

from game.cards import DECK, NUMBERS, Card, Cards
from game.doudizhu import Doudizhu
from game.doudizhu.bidding import Standing
from game.doudizhu.faces import sort_cards
from game.doudizhu.state import Round
from game.doudizhu.variants import variant_for
from game.interface import Sight
from game.moves import Move
from game.options import quoted
from game.referee.typed import read_cards
from game.refusal import Refusal
from game.replay import sight_from
from game.shuffle import open_stream
from game.text import N_

_GAME = Doudizhu()
_RULES = _GAME.complete_rules({"landlord": "random"})
_VARIANT = variant_for(_RULES)
_SEATS = range(_VARIANT.players)


class Laid(Struct, frozen=True):
    seat: int
    cards: Cards  # none for a pass


class Question(Struct, frozen=True):
    seat: int
    landlord: int
    hand: Cards
    bottom: Cards
    plays: tuple[Laid, ...] = ()


class ImpossibleTurn(Exception):
    """The turn with this number, counted from 1, breaks the rules."""

    def __init__(self, number: int, refusal: Refusal) -> None:
        self.number = number
        self.refusal = refusal


def sight_for(question: Question) -> Sight:
    """What the asking seat sees. Raises `Refusal` or `ImpossibleTurn` if no game leads there."""
    question = _cleaned(question)
    state = _first_turn(question)
    for number, laid in enumerate(question.plays, start=1):
        move = Move(laid.seat, "play", cards=laid.cards) if laid.cards else Move(laid.seat, "pass")
        try:
            state, _ = _GAME.apply(state, move)
        except Refusal as refusal:
            raise ImpossibleTurn(number, refusal) from None
    if not state.waiting_for:
        raise _bad(N_("The round is over: seat %(seat)s has no cards left."), seat=state.winner)
    if question.seat not in state.waiting_for:
        raise _bad(N_("It is the turn of seat %(seat)s."), seat=state.waiting_for[0])
    return sight_from(_GAME, _RULES, state, _SEATS, question.seat)


def _cleaned(question: Question) -> Question:
    for seat in (question.seat, question.landlord, *(laid.seat for laid in question.plays)):
        if seat not in _SEATS:
            raise _bad(N_("There is no seat %(seat)s. The seats are 0, 1 and 2."), seat=seat)
    return Question(
        question.seat,
        question.landlord,
        tuple(map(_read_card, question.hand)),
        tuple(map(_read_card, question.bottom)),
        tuple(Laid(laid.seat, tuple(map(_read_card, laid.cards))) for laid in question.plays),
    )


def _read_card(text: str) -> Card:
    cards = (text,) if text in NUMBERS else read_cards(text)
    if len(cards) != 1 or cards[0] not in NUMBERS:
        raise _bad(N_("%(card)s is not a card."), card=quoted(text))
    return cards[0]


def _first_turn(question: Question) -> Round:
    """A deal that fits the question. The unseen cards go anywhere: the sight leaves them out."""
    landlord, bottom = question.landlord, question.bottom
    hands: dict[int, list[Card]] = {seat: [] for seat in _SEATS}
    hands[question.seat] += question.hand
    for laid in question.plays:
        hands[laid.seat] += laid.cards
    _verify_distinct(bottom)
    if len(bottom) != _VARIANT.bottom_size:
        raise _bad(N_("There must be 3 bottom cards, not %(count)s."), count=len(bottom))
    missing = [card for card in bottom if card not in hands[landlord]]
    if missing and question.seat == landlord:
        raise _bad(N_("The landlord's cards lack the bottom card %(card)s."), card=missing[0])
    hands[landlord] += missing
    seen = [card for hand in hands.values() for card in hand]
    _verify_distinct(seen)

    sizes = {seat: _VARIANT.hand_size + len(bottom) * (seat == landlord) for seat in _SEATS}
    for seat, size in sizes.items():
        if len(hands[seat]) > size or (seat == question.seat and len(hands[seat]) < size):
            raise _bad(
                N_(
                    "Seat %(seat)s began with %(size)s cards, but this position gives it %(count)s."
                ),
                seat=seat,
                size=size,
                count=len(hands[seat]),
            )
    unseen = [card for card in DECK if card not in seen]
    for seat, hand in hands.items():
        hand += [unseen.pop() for _ in range(sizes[seat] - len(hand))]

    return Round(
        _RULES,
        _VARIANT,
        order=tuple(_SEATS),
        dealt={},
        hands={seat: sort_cards(hand) for seat, hand in hands.items()},
        bottom=bottom,
        stream=open_stream(b""),
        dead_deals=0,
        standing=Standing(asked=None, leader=landlord),
        phase="playing",
        waiting_for=(landlord,),
        landlord=landlord,
    )


def _verify_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise _bad(N_("%(card)s is in two places at once."), card=card)
        seen.add(card)


def _bad(template: str, **values: object) -> Refusal:
    return Refusal("bad_message", template, values)
