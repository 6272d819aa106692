"""A recorded round as a row of frames for a replay, with every hand open."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from msgspec.structs import asdict

from game.interface import Sight
from game.moves import Move
from game.records.format import Record
from game.records.rerun import Rerun
from game.replay import play_move, sight_from

Frame = dict[str, object]


def replay_of(record: Record) -> dict[str, object]:
    """All that a page needs to show the round again."""
    return {"record": record, "frames": frames_of(record)}


def frames_of(record: Record) -> list[Frame]:
    """The deal, and then the table after each move. Raises `Flaw`."""
    rerun = Rerun(record)
    steps: list[tuple[Any, Move | None]] = [(rerun.opening, None), *rerun.steps()]
    following: list[Move | None] = [*record.moves, None]
    return [
        _frame(rerun, state, move, ended=coming is None)
        | {"advisable": coming is not None and _is_advisable(rerun, state, coming)}
        for (state, move), coming in zip(steps, following, strict=True)
    ]


class Decision:
    """The moment before one of a record's moves, to put to the bot."""

    def __init__(self, record: Record, index: int) -> None:
        """Raises `LookupError` if there is no such move."""
        self._rerun = rerun = Rerun(record)
        self._made = record.moves[index]
        self._state = rerun.opening
        for state, _ in islice(rerun.steps(), index):
            self._state = state

    def is_advisable(self) -> bool:
        return _is_advisable(self._rerun, self._state, self._made)

    def sight(self) -> Sight:
        """What that seat could see then: the bot gets no look at the open hands."""
        rerun = self._rerun
        return sight_from(rerun.game, rerun.rules, self._state, rerun.seats, self._made.seat)

    def as_seen(self) -> Frame:
        """The same for a page: the public `round`, and the seat's own `hand`."""
        sight = self.sight()
        players = [{"seat": seat, **player} for seat, player in sight.players.items()]
        return {"round": {**sight.round, "players": players}, "hand": sight.you["hand"]}

    def instead(self, move: Move) -> Frame:
        """The frame that this move would have led to, and whether it is the `same` as the real."""
        state, recorded = play_move(self._rerun.game, self._state, move)
        frame = _frame(self._rerun, state, recorded, ended=False)
        return frame | {"same": _apart_from_suits(recorded) == _apart_from_suits(self._made)}


def _is_advisable(rerun: Rerun, state: Any, move: Move) -> bool:
    """A game whose bot is not even trusted with a seat on auto has no advice worth showing."""
    return rerun.game.bot_plays_auto and move.seat in rerun.game.waiting_for(state)


def _frame(rerun: Rerun, state: Any, move: Move | None, ended: bool) -> Frame:
    game = rerun.game
    players = [
        {
            "seat": seat,
            **asdict(game.public_player(state, seat, ended)),
            "own": game.private(state, seat, True),
        }
        for seat in rerun.seats
    ]
    waiting_for: Sequence[int] = () if ended else game.waiting_for(state)
    return {
        "move": move,
        "phase": "done" if ended else game.phase(state),
        "round": {
            **asdict(game.public_round(state, ended)),
            "waiting_for": waiting_for,
            "players": players,
        },
    }


def _apart_from_suits(move: Move) -> object:
    return move.type, move.choice, move.reading, sorted(card[0] for card in move.cards or ())
