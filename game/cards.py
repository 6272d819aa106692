"""Cards as the protocol spells them: a face and a suit such as "TH", or "BJ" and "RJ"."""

from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

FACES = "A23456789TJQK"
SMALL_JOKER = "BJ"
BIG_JOKER = "RJ"
JOKERS = (SMALL_JOKER, BIG_JOKER)


def _suit(suit: str) -> Cards:
    return tuple(face + suit for face in FACES)


# The order before a shuffle. Every stored deal depends on it.
DECK: Cards = (*_suit("S"), *JOKERS, *_suit("C"), *_suit("D"), *_suit("H"))
NUMBERS: dict[Card, int] = {card: number for number, card in enumerate(DECK, start=1)}
