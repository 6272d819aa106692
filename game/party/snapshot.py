"""A room as it is stored: JSON for the room, with a format number, and JSON for each table.

A table that has changed by moves alone is not stored again: its moves are added to it.
A game's state is left out, and worked out again from the round's secret and moves. So a game can
change its insides freely, and the stored format holds no more than a record does.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.catalog import GAMES
from game.party.resuming import resume_table
from game.party.state import DealtTable, RealTable, Room, Table
from game.party.stored_moves import StoredMoves, moves_between, with_moves

SNAPSHOT_FORMAT = 3


class UnreadableRoom(Exception):
    """The stored bytes are no room that this version knows. The text holds nothing secret."""


class Snapshot(Struct, frozen=True):
    """One version of a room: whole, or only the parts that differ from an earlier version."""

    version: int
    room: bytes | None
    tables: dict[int, bytes]
    moves: Sequence[StoredMoves] = ()  # made after those tables, in order


class _Envelope(Struct):
    format: int
    tables: list[int] = []  # the open ones
    room: msgspec.Raw = msgspec.Raw(b"null")


_encode = msgspec.json.Encoder().encode
_decode_envelope = msgspec.json.Decoder(_Envelope).decode
_decode_room = msgspec.json.Decoder(Room).decode
_decode_table = msgspec.json.Decoder(DealtTable | RealTable).decode


def dump_room(room: Room, stored: Room | None = None) -> Snapshot:
    """Encodes a room: all of it, or only what differs from the version that is `stored`."""
    earlier, shared = stored.tables if stored else {}, room.shared_part()
    tables, moves = {}, []
    for number, table in room.tables.items():
        if table is (before := earlier.get(number)):
            continue
        if before and (made := moves_between(before, table)):
            moves.append(made)
        else:
            stateless = table.round and replace(table, round=replace(table.round, state=None))
            tables[number] = _encode(stateless or table)
    if stored and earlier.keys() == room.tables.keys() and stored.shared_part() == shared:
        return Snapshot(room.version, None, tables, moves)
    envelope = {"format": SNAPSHOT_FORMAT, "tables": list(room.tables), "room": shared}
    return Snapshot(room.version, _encode(envelope), tables, moves)


def load_room(snapshot: Snapshot, known: Room | None = None) -> Room:
    """An earlier version, if `known`, gives the parts left out and spares playing moves again."""
    try:
        room, numbers = _load_shared_part(snapshot, known)
        earlier = known.tables if known else {}
        tables = {number: _load_table(number, snapshot, earlier.get(number)) for number in numbers}
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UnreadableRoom(f"it is damaged: {error}") from None
    return replace(room, version=snapshot.version, tables=tables)


def _load_shared_part(snapshot: Snapshot, known: Room | None) -> tuple[Room, list[int]]:
    if snapshot.room is None and known:
        return known, list(known.tables)
    envelope = _decode_envelope(snapshot.room or b"")
    if envelope.format != SNAPSHOT_FORMAT:
        raise UnreadableRoom(f"its format is {envelope.format}, not {SNAPSHOT_FORMAT}")
    return _decode_room(envelope.room), envelope.tables


def _load_table(number: int, snapshot: Snapshot, known: Table | None) -> Table:
    data = snapshot.tables.get(number)
    table: Table | None = known if data is None else _decode_table(data)
    for moves in snapshot.moves:
        if table and moves.table == number:
            table = with_moves(table, moves)
    if table is None:
        raise UnreadableRoom(f"it is damaged: table {number} is missing, or some of its moves are")
    if table is known:
        return table
    if table.game not in GAMES:
        raise UnreadableRoom(f"its game {table.game!r} is unknown")
    resume_table(table, known.round if known else None)
    return table
