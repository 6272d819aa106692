"""Commands that ask about the round in play. They tell nothing that views have not shown."""

from collections.abc import Sequence

from game.interface import Combinations
from game.moves import Move
from game.party.commands.base import Command, Sender, Stepped, not_allowed
from game.party.commands.play import NO_ROUND, GameMove
from game.text import N_


class ListCombinations(Stepped, frozen=True):
    type = "combinations"
    stores = False
    listed = False  # or every view would grow by it

    cards: tuple[str, ...] | None = None
    answers: bool = False

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return GameMove.why_not(sender)

    def answer(self, sender: Sender) -> Combinations:
        table = sender.table
        assert table.round is not None
        seat = table.seats[sender.me.id]
        found = table.rulebook.combinations(
            table.round.state, seat, self.cards, answers=self.answers
        )
        if found is None:
            raise not_allowed(N_("This game has no combinations to pick."))
        return found


class ListMoves(Command, frozen=True):
    type = "moves"
    role = "anyone"
    stores = False
    listed = False

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        round_ = sender.table.live_round
        return NO_ROUND if round_ is None or round_.unplayable else None

    def answer(self, sender: Sender) -> Sequence[Move]:
        table = sender.table
        assert table.round is not None
        return table.rulebook.public_moves(table.round.state)
