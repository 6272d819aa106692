"""Judging typed hands, for both the `judge` command and the referee's page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from game.cards import JOKERS, Cards
from game.interface import Game
from game.options import RuleValues
from game.referee.interface import TypedCards, Verdict
from game.referee.sides import split_question
from game.referee.typed import read_cards, read_faces
from game.refusal import Refusal
from game.text import N_

MOST_HANDS = 20


def judge(
    game: Game[Any], rules: Mapping[str, object], hands: Sequence[str], wild: str | None = None
) -> Verdict:
    """Name each typed hand or play, and say which beats which. Raises `Refusal`.

    `rules` need only hold what differs from the defaults. All hands come from one deck.
    """
    complete = game.complete_rules(rules)
    wild_face = read_wild(game, complete, wild)
    _verify_count(len(hands))
    deck = game.deck(complete)
    cards = [read_cards(hand, deck) for hand in hands]
    _verify_supply(deck, cards)
    return game.referee.judge(complete, cards, wild_face)


def read_hands(game: Game[Any], rules: RuleValues, text: str) -> list[TypedCards]:
    """The hands in a question that is still being typed: any may be short or empty.

    Where hands have a fixed size, further cards begin the next. Raises `Refusal`.
    """
    deck = game.deck(rules)
    hands: list[TypedCards] = []
    for side in split_question(text, game.referee.hand_size):
        cards = read_cards(side, deck) if side.strip() else ()
        size = game.referee.hand_size or len(cards)
        hands += [cards[at : at + size] for at in range(0, len(cards), size)] if cards else [()]
    _verify_count(len(hands))
    _verify_supply(deck, hands)
    return hands


def read_wild(game: Game[Any], rules: RuleValues, text: str | None) -> str | None:
    """The wild faces, which must be named just when the rules draw any. Raises `Refusal`."""
    possible, count = game.referee.wild_faces(rules), game.referee.wild_count(rules)
    if text is not None and not count:
        raise Refusal("bad_message", N_("No face is wild under these rules."))
    faces = "" if text is None else read_faces(text)
    if len(faces) != count or len(set(faces)) != count:
        one, two = N_("Say which face is wild."), N_("Say which two different faces are wild.")
        raise Refusal("bad_message", one if count == 1 else two)
    for face in faces:
        if face not in possible:
            raise _missing(face)
    return faces or None


def _verify_count(hands: int) -> None:
    if not 1 <= hands <= MOST_HANDS:
        raise Refusal("bad_message", N_("Give 1 to %(limit)s hands."), {"limit": MOST_HANDS})


def _verify_supply(deck: Cards, hands: Sequence[TypedCards]) -> None:
    cards = tuple(card for hand in hands for card in hand)
    supply = _tally(deck)
    for name, count in _tally(cards).items():
        if not supply[name]:
            raise _missing(name)
        if count > supply[name]:
            raise Refusal(
                "bad_message",
                N_("The card %(card)s is here %(count)s times, but the deck has only %(supply)s."),
                {"count": count, "card": _spelled(name), "supply": supply[name]},
            )


def _tally(cards: TypedCards) -> Counter[str]:
    """How many there are of each face, and of each card whose suit is known."""
    faces = [card[0] for card in cards if card not in JOKERS]
    return Counter(faces + [card for card in cards if len(card) == 2])


def _missing(name: str) -> Refusal:
    return Refusal(
        "bad_message", N_("The deck has no %(card)s under these rules."), {"card": _spelled(name)}
    )


def _spelled(name: str) -> str:
    return name.replace("T", "10")
