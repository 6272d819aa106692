"""Commands within a round: a move of any game, and asking for a hint."""

from collections.abc import Sequence

from game.moves import Action, Move, Reading
from game.party.commands.base import (
    NO_ROUND,
    PAUSED,
    Command,
    Sender,
    Stepped,
    not_allowed,
    refuse_if,
)
from game.party.draft import Draft
from game.party.matches import skill
from game.party.state import Table
from game.party.tables import rounds
from game.refusal import Refusal
from game.replay import verify_shape
from game.text import N_


class GameMove(Stepped, frozen=True, rename={"move": "type"}):
    """A move of any game. The table gives it its sender's seat, and its own game's shape."""

    listed = False  # the game lists its own

    move: str
    choice: int | bool | None = None
    cards: tuple[str, ...] | None = None
    reading: Reading | None = None

    def verify_fields(self, sender: Sender) -> None:
        """Only the table's own game can tell, since games may share the name of a move."""
        if shape := sender.table.rulebook.moves.get(self.move):
            verify_shape(shape, self._shaped(sender.table, seat=0))

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        """These are the room's conditions for a move. The game checks the rest."""
        round_ = sender.table.live_round
        if round_ is None or round_.unplayable:
            return not_allowed(NO_ROUND)
        if not sender.table.is_playing(sender.me.id):
            return not_allowed(N_("You are not playing in this round."))
        return refuse_if(sender.room.paused, PAUSED)

    def perform(self, draft: Draft, sender: Sender) -> None:
        table, me = draft.dealt(sender.table.number), sender.me
        if self.move not in table.rulebook.moves:
            raise not_allowed(N_("This game has no such move."))
        if me.auto or me.timeouts:
            draft.update_member(me.id, auto=False, timeouts=0)
        rounds.make_move(draft, table, self._shaped(table, table.seats[me.id]))

    def _shaped(self, table: Table, seat: int) -> Move:
        """The move without the fields that its type does not take, which are ignored."""
        shape = table.rulebook.moves[self.move]
        if shape.cards:
            return Move(seat, self.move, cards=self.cards, reading=self.reading)
        return Move(seat, self.move, choice=self.choice if shape.choices else None)


class Hint(Command, frozen=True):
    type = "hint"
    stores = False
    listed = False  # it comes and goes with the turn, like the moves

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if refusal := GameMove.why_not(sender):
            return refusal
        if not sender.room.settings.hints:
            return not_allowed(N_("The host has switched hints off."))
        if skill.is_measured_at(sender.room, sender.table):
            return not_allowed(N_("A match that is ranked by skill has no hints."))
        table = sender.table
        assert table.round is not None
        actions = table.rulebook.actions(table.round.state, table.seats[sender.me.id])
        offered = any(action.type == "hint" for action in with_hint(actions, allowed=True))
        return refuse_if(not offered, N_("There is no hint for you just now."))


def with_hint(actions: Sequence[Action], *, allowed: bool) -> list[Action]:
    """A game's actions, with `hint` wherever the game lists it or there is a choice to make."""
    moves = [action for action in actions if action.type != "hint"]
    useful = len(moves) < len(actions) or any(action.choices for action in moves)
    return [*moves, Action("hint")] if allowed and useful else moves
