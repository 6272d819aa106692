"""Moves as they are stored between two snapshots of their table."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.moves import Move
from game.party.state import DealtTable, Table


class StoredMoves(Struct, frozen=True):
    """What one write added to a round in play: nearly always a single move."""

    table: int
    position: int  # how many moves of the round came before
    data: bytes


class _Play(Struct, array_like=True):
    """The stored form: the new moves, and the fields of `Table` that a move sets."""

    moves: tuple[Move, ...]
    turn: int
    deadline: int | None
    last_progress_ms: int
    predictions_until: int | None


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(_Play).decode


def moves_between(before: Table, after: Table) -> StoredMoves | None:
    """The moves that lead from `before` to `after`, or None if anything else has changed too."""
    if before.round is None or not isinstance(after, DealtTable) or after.round is None:
        return None
    position = len(before.round.moves)
    moves = after.round.moves[position:]
    play = _Play(moves, after.turn, after.deadline, after.last_progress_ms, after.predictions_until)
    # They are tried out as they will be read, so that no other change can ever go unstored.
    if not play.moves or _played(before, play, after.round.state) != after:
        return None
    return StoredMoves(after.number, position, _encode(play))


def with_moves(table: Table, stored: StoredMoves) -> Table | None:
    """The table after these moves, without its game's state. None if they do not follow on."""
    if table.round is None or len(table.round.moves) != stored.position:
        return None
    return _played(table, _decode(stored.data), state=None)


def _played(table: Table, play: _Play, state: object) -> Table:
    assert table.round is not None
    return replace(
        table,
        round=replace(table.round, moves=table.round.moves + play.moves, state=state),
        turn=play.turn,
        deadline=play.deadline,
        last_progress_ms=play.last_progress_ms,
        predictions_until=play.predictions_until,
    )
