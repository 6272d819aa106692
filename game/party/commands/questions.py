"""Commands that ask about the round in play. They tell nothing that views have not shown."""

from collections.abc import Sequence

from game.interface import Combinations
from game.moves import Move
from game.party.commands.base import NO_ROUND, Command, Sender, Stepped, refuse_if
from game.party.commands.play import GameMove
from game.refusal import Refusal
from game.text import N_

_NO_COMBINATIONS = N_("This game has no combinations to pick.")


class ListCombinations(Stepped, frozen=True):
    type = "combinations"
    stores = False

    cards: tuple[str, ...] | None = None
    answers: bool = False

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        has_none = not sender.table.rulebook.has_combinations
        return GameMove.why_not(sender) or refuse_if(has_none, _NO_COMBINATIONS)

    def answer(self, sender: Sender) -> Combinations:
        table = sender.table
        assert table.round is not None
        seat = table.seats[sender.me.id]
        found = table.rulebook.combinations(
            table.round.state, seat, self.cards, answers=self.answers
        )
        assert found is not None
        return found


class ListMoves(Command, frozen=True):
    type = "moves"
    role = "anyone"
    stores = False

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        round_ = sender.table.live_round
        return refuse_if(round_ is None or round_.unplayable, NO_ROUND)

    def answer(self, sender: Sender) -> Sequence[Move]:
        table = sender.table
        assert table.round is not None
        return table.rulebook.public_moves(table.round.state)
