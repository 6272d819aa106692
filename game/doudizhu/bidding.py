"""The ways to find a landlord."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from game.moves import Move

BIDS = (0, 1, 2, 3)
_MOST_YESES_OF_TWO = 4


class Auction(Struct, frozen=True):
    """Where the bidding stands. It is over when nobody is asked."""

    asked: int | None
    leader: int | None  # the landlord if it ended now
    stake: int = 1
    yeses: int = 0  # the call and the robs

    @property
    def robs(self) -> int:
        return max(self.yeses - 1, 0)


# From the seats, beginning with the drawn one, and the answers so far.
Procedure: TypeAlias = Callable[[Sequence[int], Sequence[Move]], Auction]


def by_draw(order: Sequence[int], _answers: Sequence[Move]) -> Auction:
    return Auction(asked=None, leader=order[0])


def by_points(order: Sequence[int], answers: Sequence[Move]) -> Auction:
    leader, stake = None, 0
    for answer in answers:
        if answer.choice:
            leader, stake = answer.seat, answer.choice
    over = stake == BIDS[-1] or len(answers) == len(order)
    return Auction(None if over else order[len(answers)], leader, stake)


def by_robbing(order: Sequence[int], answers: Sequence[Move]) -> Auction:
    yeses = [answer.seat for answer in answers if answer.choice]
    asked = None
    if len(answers) < len(order):
        asked = order[len(answers)]
    elif len(answers) == len(order) and len(yeses) > 1:
        asked = yeses[0]
    return Auction(asked, yeses[-1] if yeses else None, yeses=len(yeses))


def by_robbing_in_turn(order: Sequence[int], answers: Sequence[Move]) -> Auction:
    """For two. As at a larger table, whoever would not call may not rob."""
    yeses = [answer.seat for answer in answers if answer.choice]
    declined = len(yeses) < len(answers) and len(answers) >= len(order)
    over = declined or len(yeses) == _MOST_YESES_OF_TWO
    asked = None if over else order[len(answers) % len(order)]
    return Auction(asked, yeses[-1] if yeses else None, yeses=len(yeses))


def was_asked_to_call(moves: Sequence[Move], seat: int) -> bool:
    """Whether nobody had said yes before the seat's latest answer under `rob`."""
    asked_to_call = called = False
    for answer in moves:
        if answer.type != "rob":
            break
        if answer.seat == seat:
            asked_to_call = not called
        called = called or bool(answer.choice)
    return asked_to_call
