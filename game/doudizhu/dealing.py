"""From the shuffled deck to the hands, in the fair way or in clumps (docs/fair-deal.md)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import Card, Cards
from game.doudizhu.variants import Variant
from game.shuffle import Stream, deal_hands, shuffle

_NEW_PILE_ODDS = 3  # one card in so many leaves the others of its face


class Deal(NamedTuple):
    hands: dict[int, Cards]
    bottom: Cards
    stream: Stream  # for the draws that follow


def deal_fairly(variant: Variant, seats: Sequence[int], deck: Cards, stream: Stream) -> Deal:
    return Deal(deal_hands(deck, seats, variant.hand_size), deck[-variant.bottom_size :], stream)


def deal_in_clumps(variant: Variant, seats: Sequence[int], deck: Cards, stream: Stream) -> Deal:
    """不洗牌: cards gather in piles by face, and each hand is one stretch of the stacked piles."""
    piles: list[list[Card]] = []
    latest: dict[str, list[Card]] = {}
    for card in deck:
        draw, stream = stream.below(_NEW_PILE_ODDS)
        if draw == 0 or card[0] not in latest:
            latest[card[0]] = []
            piles.append(latest[card[0]])
        latest[card[0]].append(card)
    stacked, stream = shuffle(piles, stream)
    deck, size = tuple(card for pile in stacked for card in pile), variant.hand_size
    # The first stretch begins with a whole pile and so is a little better. Anyone may get it.
    hands, stream = shuffle([deck[at * size :][:size] for at in range(len(seats))], stream)
    return Deal(dict(zip(seats, hands, strict=True)), deck[-variant.bottom_size :], stream)


DEALS: dict[str, Callable[[Variant, Sequence[int], Cards, Stream], Deal]] = {
    "fair": deal_fairly,
    "clumped": deal_in_clumps,
}


def draw_wilds(variant: Variant, stream: Stream) -> tuple[str, str]:
    """The wild face and the second one, whether or not the rules use them."""
    faces = variant.ranking.suited_faces
    index, stream = stream.below(len(faces))
    others = faces.replace(faces[index], "")
    return faces[index], others[stream.below(len(others))[0]]
