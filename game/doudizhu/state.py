"""A round of Doudizhu as it stands."""

from typing import Literal

from msgspec import Struct

from game.cards import Cards
from game.doudizhu.bidding import Auction
from game.doudizhu.plays import Play
from game.doudizhu.variants import Variant
from game.moves import Move
from game.options import RuleValues
from game.shuffle import Stream

Phase = Literal["bidding", "doubling", "playing", "done"]


class Laid(Struct, frozen=True):
    """A play on the table."""

    seat: int
    cards: Cards  # lined up with the play's faces
    play: Play


class Round(Struct, frozen=True):
    rules: RuleValues
    variant: Variant
    order: tuple[int, ...]  # the seats in the order of turns, from the drawn one
    dealt: dict[int, Cards]
    hands: dict[int, Cards]  # sorted
    bottom: Cards
    stream: Stream
    dead_deals: int  # how many deals in a row nobody wanted before this one
    auction: Auction
    phase: Phase = "bidding"
    turn: int = 0
    waiting_for: tuple[int, ...] = ()
    moves: tuple[Move, ...] = ()
    answers: dict[int, Move] = {}  # each seat's latest bid or rob
    landlord: int | None = None
    wild: str | None = None  # every wild face known so far; the second one comes last
    handicap: int = 0
    doubles: dict[int, bool | int] = {}  # each seat's choice
    open_hand: bool = False
    plays: tuple[Laid, ...] = ()
    played: str = ""  # their cards, joined
    bombs: tuple[Play, ...] = ()  # and rockets
    to_beat: Laid | None = None
    in_first_trick: bool = True  # until everyone has passed on a play
    latest: dict[int, Laid | None] = {}  # each seat's latest turn; None is a pass
    conceded: tuple[int, ...] = ()  # the seats that have given up, or offered to
    winner: int | None = None  # the seat that went out, or one of the side that did not give up

    def seat_after(self, seat: int) -> int:
        return self.order[(self.order.index(seat) + 1) % len(self.order)]

    def side_of(self, seat: int) -> list[int]:
        return [each for each in self.hands if (each == self.landlord) == (seat == self.landlord)]

    def has_conceded(self, seat: int) -> bool:
        """Whether all of the seat's side have given up, which ends the round."""
        return seat in self.conceded and all(each in self.conceded for each in self.side_of(seat))
