"""Deals a recorded round again and plays its moves through the rules."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from game.catalog import game_named
from game.interface import Game, Sight
from game.moves import Move
from game.options import RuleValues, quoted
from game.records.flaw import Flaw
from game.records.format import Record
from game.refusal import Refusal
from game.replay import play_move, sight_from, start_round
from game.shuffle import commitment_to
from game.text import N_

_SECRET = re.compile("[0-9a-f]{64}")
_ENTROPY = re.compile("[0-9a-fA-F]{32}")


class Rerun:
    """A record's round, dealt afresh from its secret. Making or playing one raises `Flaw`."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.seats = tuple(player.seat for player in record.players)
        self._bots = {player.seat for player in record.players if player.bot}
        try:
            self.game: Game[Any] = game_named(record.game)
            self.rules: RuleValues = self.game.complete_rules(record.rules)
        except Refusal as refusal:
            raise Flaw("%(cause)s", cause=refusal) from None
        self._verify_seats()
        self._verify_cuts()
        self._verify_carried()
        self.opening = start_round(
            self.game, self.rules, self.seats, self._secret(), record.cuts, record.carried
        )

    def steps(self) -> Iterator[tuple[Any, Move]]:
        """The state after each move, and the move as the rules record it."""
        state = self.opening
        for number, move in enumerate(self.record.moves, start=1):
            try:
                state, recorded = self._play(state, move)
            except (Flaw, Refusal) as cause:
                raise Flaw(
                    N_("Move %(number)s (seat %(seat)s) does not hold. %(cause)s"),
                    number=number,
                    seat=move.seat + 1,
                    cause=cause,
                ) from None
            yield state, recorded

    def sight(self, state: Any, seat: int) -> Sight:
        """What a seat could see of a state, which is all that the bot is ever given."""
        return sight_from(self.game, self.rules, state, self.seats, seat)

    def _play(self, state: Any, move: Move) -> tuple[Any, Move]:
        if move.seat not in self.seats:
            raise Flaw(N_("That seat was not dealt in."))
        if move.type not in self.game.moves:
            raise Flaw(N_("This game has no move %(type)s."), type=quoted(move.type))
        if self.game.outcome(state) is not None:
            raise Flaw(N_("The round was already over."))
        after, recorded = play_move(self.game, state, move)
        if move.reading is not None and move.reading != recorded.reading:
            raise Flaw(N_("Its cards do not have the reading that it states."))
        if move.by is None and move.seat in self._bots:
            raise Flaw(N_("That seat is a bot's, yet the move is marked as a person's."))
        if move.by is not None and move.seat not in self.game.waiting_for(state):
            raise Flaw(N_("The table moves only for a seat that it is waiting for."))
        if move.by == "clock" and _gist(move) != _gist(self.game.timeout_move(state, move.seat)):
            raise Flaw(N_("It is not the move that the clock makes."))
        return after, recorded

    def _secret(self) -> bytes:
        if not _SECRET.fullmatch(self.record.secret):
            raise Flaw(N_("The secret is not 64 lower-case hex digits."))
        secret = bytes.fromhex(self.record.secret)
        if commitment_to(secret) != self.record.commitment:
            raise Flaw(N_("The secret does not match the commitment."))
        return secret

    def _verify_seats(self) -> None:
        counts = self.game.player_counts(self.rules)
        if len(self.seats) not in counts:
            raise Flaw(N_("These rules are not for %(count)s players."), count=len(self.seats))
        if not _rises_within(self.seats, range(counts[-1])):
            raise Flaw(N_("The players are not in different seats of this table, in rising order."))

    def _verify_cuts(self) -> None:
        if not _rises_within([cut.seat for cut in self.record.cuts], self.seats):
            raise Flaw(N_("The cuts are not from different players, in rising order of seats."))
        for cut in self.record.cuts:
            if not _ENTROPY.fullmatch(cut.entropy):
                raise Flaw(N_("The cut of seat %(seat)s is not 32 hex digits."), seat=cut.seat + 1)

    def _verify_carried(self) -> None:
        carried = self.record.carried
        seats = {carried[key] for key in self.game.carried_seats if key in carried}
        if not self.game.may_carry(self.rules, carried) or not seats.issubset(self.seats):
            raise Flaw(N_("No earlier round can have left it what 'carried' holds."))


def _rises_within(seats: Sequence[int], allowed: Sequence[int]) -> bool:
    return list(seats) == sorted(set(seats)) and all(seat in allowed for seat in seats)


def _gist(move: Move) -> object:
    return move.type, move.choice, move.cards and sorted(move.cards)
