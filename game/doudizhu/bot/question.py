"""A position of the plain three-player game as a program describes it, checked by the rules."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct, json

from game.cards import DECK, Card, Cards
from game.doudizhu import Doudizhu
from game.doudizhu.bidding import Auction
from game.doudizhu.faces import sort_cards
from game.doudizhu.state import Round
from game.doudizhu.variants import variant_for
from game.interface import Sight
from game.moves import Move
from game.referee.interface import TypedCards
from game.referee.typed import read_cards
from game.refusal import Refusal
from game.replay import sight_from
from game.shuffle import open_stream
from game.spelling import misnamed, verify_spelling
from game.text import N_

_GAME = Doudizhu()
_RULES = _GAME.complete_rules({"landlord": "random"})
_VARIANT = variant_for(_RULES)
_SEATS = range(_VARIANT.players)
_PASSES = ("", "pass", "过", "不出", "不要", "要不起")


# A list of cards, or one text that holds them all. Either is read as `judge` reads it.
Written: TypeAlias = str | tuple[str, ...]


class Laid(Struct, frozen=True):
    seat: int
    cards: Written  # none for a pass


class Question(Struct, frozen=True):
    seat: int
    landlord: int
    hand: Written
    bottom: Written
    plays: tuple[Laid, ...] = ()


class _Position(Struct, frozen=True):
    """A question whose cards have been read, and all have suits."""

    seat: int
    landlord: int
    hand: Cards
    bottom: Cards
    plays: list[tuple[int, Cards]]


class ImpossibleTurn(Exception):
    """The turn with this number, counted from 1, breaks the rules."""

    def __init__(self, number: int, refusal: Refusal) -> None:
        self.number = number
        self.refusal = refusal


def read_question(text: str) -> Question:
    """Raises msgspec's `DecodeError`, or `Refusal` for a misspelt key. Other keys are ignored."""
    fields = json.decode(text, type=dict[str, object])
    verify_spelling(fields, Question.__struct_fields__)
    if "plays" not in fields:
        # It alone may be left out, so turns under any other name would be dropped in silence.
        for key, value in fields.items():
            if isinstance(value, list) and any(map(_is_turn, value)):
                raise misnamed(key, "plays")
    # Not strict, since tools for data write a seat as 1.0 or "1".
    return json.decode(text, type=Question, strict=False)


def _is_turn(value: object) -> bool:
    return isinstance(value, dict) and "cards" in value and "seat" in value


def sight_for(question: Question) -> Sight:
    """What the asking seat sees. Raises `Refusal` or `ImpossibleTurn` if no game leads there."""
    position = _read_position(question)
    state = _first_turn(position)
    for number, (seat, cards) in enumerate(position.plays, start=1):
        move = Move(seat, "play", cards=cards) if cards else Move(seat, "pass")
        try:
            state, _ = _GAME.apply(state, move)
        except Refusal as refusal:
            raise ImpossibleTurn(number, refusal) from None
    if not state.waiting_for:
        raise _bad(N_("The round is over: seat %(seat)s has no cards left."), seat=state.winner)
    if question.seat not in state.waiting_for:
        raise _bad(N_("It is the turn of seat %(seat)s."), seat=state.waiting_for[0])
    return sight_from(_GAME, _RULES, state, _SEATS, question.seat)


def as_written(cards: Cards, question: Question) -> TypedCards:
    """Cards of the asker's hand, without the suits that the question left out."""
    hand = _read(question.hand)
    return tuple(card if card in hand else card[0] for card in cards)


def _read_position(question: Question) -> _Position:
    seats = [question.seat, *(turn.seat for turn in question.plays)]
    for seat in (question.landlord, *seats):
        if seat not in _SEATS:
            raise _bad(N_("There is no seat %(seat)s. The seats are 0, 1 and 2."), seat=seat)
    held = [_read(question.hand), *(_read(turn.cards) for turn in question.plays)]
    bottom = _read(question.bottom)

    # Suits do not matter in this game, so a face without one takes any that is free. The bottom
    # cards are named twice, as they are also the landlord's, and must get the same suit both times.
    named = {card for cards in held for card in cards}
    free = [card for card in DECK if card not in named and card not in bottom]
    free_in_bottom = [card for card in bottom if card in DECK and card not in named]
    held = [
        _with_suits(cards, free_in_bottom if seat == question.landlord else [], free)
        for seat, cards in zip(seats, held, strict=True)
    ]
    landlords = [
        card
        for seat, cards in zip(seats, held, strict=True)
        for card in cards
        if seat == question.landlord and card not in bottom
    ]
    plays = list(zip(seats[1:], held[1:], strict=True))
    bottom = _with_suits(bottom, landlords, free)
    return _Position(question.seat, question.landlord, held[0], bottom, plays)


def _read(written: Written) -> TypedCards:
    if isinstance(written, str):
        return () if written.strip().lower() in _PASSES else read_cards(written)
    return tuple(
        card for text in written for card in ((text,) if text in DECK else read_cards(text))
    )


def _with_suits(cards: TypedCards, preferred: list[Card], free: list[Card]) -> Cards:
    """Each bare face is replaced by a card that is taken out of `preferred`, or else of `free`."""

    def take(face: str) -> Card:
        for supply in (preferred, free):
            for card in supply:
                if card[0] == face:
                    supply.remove(card)
                    return card
        raise _bad(N_("There are more than four of %(face)s."), face=face.replace("T", "10"))

    return tuple(card if card in DECK else take(card) for card in cards)


def _first_turn(question: _Position) -> Round:
    """A deal that fits the question. Unseen cards go anywhere, as the bot is not shown them."""
    landlord, bottom = question.landlord, question.bottom
    hands: dict[int, list[Card]] = {seat: [] for seat in _SEATS}
    hands[question.seat] += question.hand
    for seat, cards in question.plays:
        hands[seat] += cards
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
        auction=Auction(asked=None, leader=landlord),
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
