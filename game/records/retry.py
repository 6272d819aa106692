"""An ended round, taken up again at one of its moves. Nothing of it is ever stored."""

from collections.abc import Sequence
from itertools import islice

from game.cards import Cards
from game.interface import Combinations, Sight
from game.moves import Action, Move
from game.party.commands.play import with_hint
from game.records.format import Record
from game.records.frames import Frame, frame_of
from game.records.rerun import Rerun
from game.refusal import Refusal
from game.replay import play_move
from game.text import N_


class Retry:
    """One seat plays on from the moment before the record's move at `index`, against bots."""

    def __init__(self, record: Record, index: int, seat: int, since: Sequence[Move]) -> None:
        """`since` has every seat's moves from there on.

        Raises `LookupError` if the record has no such move or seat, and `Refusal` for a bad move.
        """
        self._rerun = rerun = Rerun(record)
        if not 0 <= index < len(record.moves) or seat not in rerun.seats:
            raise LookupError(index, seat)
        self._game, self._seat, self._state = rerun.game, seat, rerun.opening
        for state, _ in islice(rerun.steps(), index):
            self._state = state
        for move in since:
            self._apply(move)

    def play(self, move: Move) -> Frame:
        """Makes a move, and gives the table after it. Raises `Refusal`."""
        recorded = self._apply(move)
        outcome = self._game.outcome(self._state)
        frame = frame_of(self._rerun, self._state, recorded, outcome.points if outcome else None)
        return frame | {"void": bool(outcome and outcome.redeal)}

    def bots_sight(self) -> Sight | None:
        """For the bot that is to move. None if the table waits for the seat, or for nobody."""
        awaited = self._game.waiting_for(self._state)
        if not awaited or self._seat in awaited:
            return None
        return self._rerun.sight(self._state, awaited[0])

    def actions(self) -> list[Action]:
        return with_hint(self._game.actions(self._state, self._seat), allowed=True)

    def sight_for_hint(self) -> Sight:
        if Action("hint") not in self.actions():
            raise Refusal("not_allowed", N_("There is no hint for you just now."))
        return self._rerun.sight(self._state, self._seat)

    def combinations(self, cards: Cards | None, *, answers: bool) -> Combinations:
        found = self._game.combinations(self._state, self._seat, cards, answers=answers)
        if found is None:
            raise Refusal("not_allowed", N_("This game has no combinations to pick."))
        return found

    def _apply(self, move: Move) -> Move:
        if move.seat not in self._rerun.seats:
            raise Refusal("not_allowed", N_("That seat was not dealt in."))
        if self._game.outcome(self._state):
            raise Refusal("not_allowed", N_("The round was already over."))
        self._state, recorded = play_move(self._game, self._state, move)
        return recorded
