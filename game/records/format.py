"""The records of ended rounds and matches, and of changes to the scores (docs/records.md)."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.cards import Cards
from game.interface import Carried, Feat
from game.match.plan import Plan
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
    par: float | UnsetType = UNSET  # these two are as in `Figures`, and come with `critic`
    skill: float | UnsetType = UNSET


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
    match: int | UnsetType = UNSET  # the number of the match that it was played in
    stage: int | UnsetType = UNSET
    # In a match that is ranked by skill: the version of the critic, once it has judged the round.
    critic: int | UnsetType = UNSET


class RealPlayer(Struct, frozen=True):
    seat: int
    member: str
    name: str
    points: int


class RealRound(Struct, frozen=True):
    """A round that was played with a real deck, as someone at its table reported it."""

    format: int
    room: str
    table: int
    number: int
    ended: int
    game: str
    real_cards: bool
    by: str  # the name of who kept the score
    players: tuple[RealPlayer, ...]
    void: bool = False
    lead: int | UnsetType = UNSET
    undoes: int | UnsetType = UNSET  # the number of the round whose points this one takes back
    counted: int | UnsetType = UNSET  # its number among the table's rounds that count this evening


class Standing(Struct, frozen=True, omit_defaults=True):
    member: str
    name: str
    place: int | None  # None for someone who was removed, or played no deal
    points: int | float  # by the match's way of scoring
    deals: int  # played
    wins: int
    final: int | float | None = None  # a finalist's points in the final
    won: int | None = None  # where `points` is skill, the points that they really won
    average: float | None = None  # points per deal, which rank a timed match


class MatchRecord(Struct, frozen=True):
    number: int
    plan: Plan
    began: int
    ended: int
    after_round: int  # as for an adjustment
    standings: tuple[Standing, ...]


class Adjustment(Struct, frozen=True, omit_defaults=True):
    type: Literal["set_score", "reset_scores"]
    at: int
    after_round: int  # how many rounds had ended, at all tables together
    by: str  # the host's name
    member: str | None = None
    name: str | None = None
    previous: int | None = None
    score: int | None = None
    earlier_ids: tuple[str, ...] = ()  # other ids of this member, whose points `previous` includes
