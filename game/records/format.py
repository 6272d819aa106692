"""The record of an ended round, and of a host's change to the scores (docs/records.md)."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.cards import Cards
from game.interface import Carried, Feat
from game.moves import Move
from game.options import RuleValues
from game.shuffle import Cut

RECORD_FORMAT = 1


class RecordedPlayer(Struct, frozen=True, omit_defaults=True):
    seat: int
    member: str
    name: str
    dealt: Cards
    points: int
    bot: bool = False
    feat: Feat | UnsetType = UNSET


class Record(Struct, frozen=True):
    format: int
    room: str
    number: int
    ended: int
    game: str
    rules: RuleValues
    void: bool
    commitment: str
    secret: str
    cuts: tuple[Cut, ...]
    carried: Carried
    players: tuple[RecordedPlayer, ...]
    moves: tuple[Move, ...]
    table: int = 1  # `number` counts the rounds of this table
    lead: int | UnsetType = UNSET  # the landlord's or banker's seat


class Adjustment(Struct, frozen=True, omit_defaults=True):
    type: Literal["set_score", "reset_scores"]
    at: int
    after_round: int  # how many rounds had ended, at all tables together
    by: str  # the host's name
    member: str | None = None
    name: str | None = None
    previous: int | None = None
    score: int | None = None
