"""The pictures with which the rules sheet explains a game. Each game makes its own."""

from msgspec import Struct

from game.cards import Cards


class Example(Struct, frozen=True):
    cards: Cards
    label: str = ""
    kind: str | None = None
    group: int = 0  # this many of the first cards belong together
    pays: int = 1


class Picture(Struct, frozen=True):
    title: str
    text: str
    examples: tuple[Example, ...]
