"""The shuffle that anyone can repeat from a round's secret and cuts (docs/fair-deal.md)."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct

from game.cards import Cards

Item = TypeVar("Item")

SECRET_BYTES = 32
_WORDS_IN_BLOCK = 8
_WORD_RANGE = 2**32


class Cut(Struct, frozen=True):
    seat: int
    entropy: str  # 32 hex digits


class Stream(Struct, frozen=True):
    """A place in a deal's random words. A draw returns the stream that follows it."""

    key: bytes
    position: int = 0

    def below(self, limit: int) -> tuple[int, "Stream"]:
        """Draw evenly from 0 to `limit - 1`."""
        position = self.position
        while True:
            index, offset = divmod(position, _WORDS_IN_BLOCK)
            block = sha256(self.key + index.to_bytes(4, "big")).digest()
            word = int.from_bytes(block[4 * offset : 4 * offset + 4], "big")
            position += 1
            if word < _WORD_RANGE - _WORD_RANGE % limit:
                return word % limit, Stream(self.key, position)

    def among(self, seats: Iterable[int]) -> tuple[int, "Stream"]:
        """Draw one of some seats. A single candidate uses up no word."""
        candidates = sorted(seats)
        if len(candidates) == 1:
            return candidates[0], self
        index, rest = self.below(len(candidates))
        return candidates[index], rest


def commitment_to(secret: bytes) -> str:
    return sha256(secret).hexdigest()


def open_stream(secret: bytes, cuts: Iterable[Cut] = ()) -> Stream:
    in_order = sorted(cuts, key=lambda cut: cut.seat)
    joined = b"".join(bytes([cut.seat]) + bytes.fromhex(cut.entropy) for cut in in_order)
    return Stream(sha256(secret + joined).digest())


def shuffle(deck: Sequence[Item], stream: Stream) -> tuple[tuple[Item, ...], Stream]:
    cards = list(deck)
    for index in range(len(cards) - 1, 0, -1):
        other, stream = stream.below(index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    return tuple(cards), stream


def deal_hands(deck: Cards, seats: Sequence[int], size: int) -> dict[int, Cards]:
    """Deal `size` cards to each of the rising `seats`, one card at a time."""
    count = len(seats)
    return {seat: deck[turn : count * size : count] for turn, seat in enumerate(seats)}
