"""A move in any game, as it is applied, stored and recorded."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.cards import Cards


class Reading(Struct, frozen=True):
    """One way to read cards that have several. `faces` has one of "3456789TJQKA2BR" a card."""

    kind: str
    faces: str


class Move(Struct, frozen=True, omit_defaults=True):
    seat: int
    type: str
    choice: int | bool | None = None
    cards: Cards | None = None
    reading: Reading | None = None
    by: Literal["bot", "clock"] | None = None


class MoveShape(Struct, frozen=True):
    """What a type of move carries, whatever the state: one of `choices`, cards, or nothing."""

    choices: tuple[int | bool, ...] = ()
    cards: bool = False
    cards_optional: bool = False


class Action(Struct, frozen=True):
    """An entry of `you.actions`."""

    type: str
    choices: tuple[int | bool | str, ...] | UnsetType = UNSET
