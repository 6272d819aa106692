"""The versioned write. Every function here blocks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple, Self

import msgspec
from django.db import DatabaseError, DataError, Error, IntegrityError, connections, transaction
from django.db.backends.utils import CursorWrapper

from game.party import Change, Room, Snapshot, dump_room
from game.records.format import MatchRecord, Record
from rooms.clock import now_ms

WRITES_A_COMMIT = 160  # with a move at all 40 tables each, still under SQLite's 32,766 parameters
LOCK_NOT_AVAILABLE = "55P03"  # PostgreSQL's code


class EndedRound(NamedTuple):
    position: int
    table: int
    number: int
    record: bytes


class Write(msgspec.Struct, frozen=True):
    """One change to one room. It lands whole, and only on the version that it was made from."""

    code: str
    from_version: int
    snapshot: Snapshot  # only what has changed
    rounds: Sequence[EndedRound] = ()
    adjustments: Sequence[bytes] = ()
    new_guests: Sequence[str] = ()
    matches: Sequence[bytes] = ()
    corrections: Sequence[Record | MatchRecord] = ()

    @classmethod
    def of(cls, before: Room, change: Change) -> Self:
        room = change.room
        return cls(
            room.code,
            before.version,
            dump_room(room, before),
            [
                EndedRound(position, record.table, record.number, msgspec.json.encode(record))
                for position, record in enumerate(change.records, start=before.rounds_ended + 1)
            ],
            [msgspec.json.encode(adjustment) for adjustment in change.adjustments],
            () if room.members is before.members else list(_guests(room) - _guests(before)),
            [msgspec.json.encode(match) for match in change.matches],
            change.corrections,
        )


# True: stored. False: the room is gone or at another version. An error: the database refused it.
WriteResult = bool | Exception


class _Outdated(Exception):
    """Rolls back a shared statement in which some room was not at the expected version."""


def save_change(before: Room, change: Change) -> bool:
    """Store one change. False if the room is no longer at the version of `before`."""
    (outcome,) = commit([Write.of(before, change)])
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def commit(writes: Sequence[Write]) -> list[WriteResult]:
    """Store writes in one commit, each failing alone. Raises if the database as a whole fails.

    Call it outside any transaction.
    """
    connection = connections["default"]
    with connection.cursor() as cursor:
        try:
            with _plain_transaction(cursor, connection.vendor):
                if connection.vendor == "postgresql" and len(writes) > 1:
                    _lock_in_order(cursor, writes)
                if not _raise_versions(cursor, writes):
                    raise _Outdated
                _write_rows(cursor, writes)
            return [True] * len(writes)
        except _Outdated:
            if len(writes) == 1:
                return [False]
        except DatabaseError as error:
            if not _concerns_one_room(error):
                raise
            if len(writes) == 1:
                return [error]
        outcomes: list[WriteResult] = [False] * len(writes)
        with transaction.atomic():
            if connection.vendor == "postgresql":
                cursor.execute("SET LOCAL lock_timeout = 200")
            for index, write in sorted(enumerate(writes), key=lambda entry: entry[1].code):
                outcomes[index] = _write_alone(cursor, write)
        return outcomes


@contextmanager
def _plain_transaction(cursor: CursorWrapper, vendor: str) -> Iterator[None]:
    """Every move passes here, and `transaction.atomic` costs it more than its statements do."""
    cursor.execute("BEGIN IMMEDIATE" if vendor == "sqlite" else "BEGIN")
    try:
        yield
        cursor.execute("COMMIT")
    except BaseException:
        with suppress(Error):  # the failure may have ended the transaction, or the connection
            cursor.execute("ROLLBACK")
        raise


def _write_alone(cursor: CursorWrapper, write: Write) -> WriteResult:
    try:
        with transaction.atomic():
            if not _raise_versions(cursor, [write]):
                return False
            _write_rows(cursor, [write])
    except DatabaseError as error:
        if not _concerns_one_room(error):
            raise
        return error
    return True


def _concerns_one_room(error: DatabaseError) -> bool:
    row_is_locked = getattr(error.__cause__, "sqlstate", None) == LOCK_NOT_AVAILABLE
    return row_is_locked or isinstance(error, IntegrityError | DataError)


def _lock_in_order(cursor: CursorWrapper, writes: Sequence[Write]) -> None:
    """Two processes that lock rooms in the same order cannot deadlock."""
    cursor.execute(
        "SELECT 1 FROM paizhuo_room WHERE code = ANY(%s) ORDER BY code FOR NO KEY UPDATE",
        [[write.code for write in writes]],
    )


def _raise_versions(cursor: CursorWrapper, writes: Sequence[Write]) -> bool:
    """One statement for all: each call into the database has to win the GIL back afterwards."""
    if len(writes) == 1:  # the usual case, which needs no temporary table of values
        (write,) = writes
        cursor.execute(
            "UPDATE paizhuo_room SET updated_ms = %s, version = %s"
            " WHERE code = %s AND version = %s",
            [now_ms(), write.snapshot.version, write.code, write.from_version],
        )
        return bool(cursor.rowcount == 1)
    parameters: list[str | int] = [now_ms()]
    for write in writes:
        parameters += (write.code, write.from_version, write.snapshot.version)
    cursor.execute(
        "UPDATE paizhuo_room SET updated_ms = %s, version = new.column3"
        f" FROM ({_values(len(writes), 3)}) AS new"
        " WHERE code = new.column1 AND version = new.column2",
        parameters,
    )
    return bool(cursor.rowcount == len(writes))


def _write_rows(cursor: CursorWrapper, writes: Sequence[Write]) -> None:
    tables: list[str | int | bytes] = []
    moves: list[str | int | bytes] = []
    for write in writes:
        code, snapshot = write.code, write.snapshot
        for number, table in snapshot.tables.items():
            tables += (code, number, snapshot.version, table)
        for made in snapshot.moves:
            moves += (code, made.table, made.position, snapshot.version, made.data)
        _write_rare_rows(cursor, write)
    if tables:
        cursor.execute(
            "INSERT INTO paizhuo_table (room_id, number, version, snapshot)"
            f" {_values(len(tables) // 4, 4)} ON CONFLICT (room_id, number)"
            " DO UPDATE SET version = excluded.version, snapshot = excluded.snapshot",
            tables,
        )
    if moves:
        cursor.execute(
            'INSERT INTO paizhuo_move (room_id, table_number, "position", version, data)'
            f' {_values(len(moves) // 5, 5)} ON CONFLICT (room_id, table_number, "position")'
            " DO UPDATE SET version = excluded.version, data = excluded.data",
            moves,
        )


@lru_cache(maxsize=2 * WRITES_A_COMMIT)
def _values(rows: int, columns: int) -> str:
    row = f"({', '.join(['%s'] * columns)})"
    return f"VALUES {', '.join([row] * rows)}"


def _write_rare_rows(cursor: CursorWrapper, write: Write) -> None:
    """Write the room's snapshot, records and memberships. An ordinary move has none of these."""
    if write.snapshot.room is not None:
        cursor.execute(
            "UPDATE paizhuo_room SET snapshot = %s, snapshot_version = version WHERE code = %s",
            [write.snapshot.room, write.code],
        )
    for ended in write.rounds:
        cursor.execute(
            'INSERT INTO paizhuo_round (room_id, "position", table_number, number, data)'
            " VALUES (%s, %s, %s, %s, %s)",
            [write.code, *ended],
        )
    for adjustment in write.adjustments:
        cursor.execute(
            "INSERT INTO paizhuo_adjustment (room_id, data) VALUES (%s, %s)",
            [write.code, adjustment],
        )
    for match in write.matches:
        cursor.execute(
            "INSERT INTO paizhuo_match (room_id, data) VALUES (%s, %s)", [write.code, match]
        )
    for record in write.corrections:
        _correct(cursor, write.code, record)
    for guest in write.new_guests:
        cursor.execute(
            "INSERT INTO paizhuo_membership (room_id, guest) VALUES (%s, %s)"
            " ON CONFLICT DO NOTHING",
            [write.code, guest],
        )


def _correct(cursor: CursorWrapper, code: str, record: Record | MatchRecord) -> None:
    data = msgspec.json.encode(record)
    if isinstance(record, Record):
        cursor.execute(
            "UPDATE paizhuo_round SET data = %s"
            " WHERE room_id = %s AND table_number = %s AND number = %s",
            [data, code, record.table, record.number],
        )
    else:  # a room's matches are numbered from 1, in the order of their rows
        cursor.execute(
            "UPDATE paizhuo_match SET data = %s WHERE id ="
            " (SELECT id FROM paizhuo_match WHERE room_id = %s ORDER BY id LIMIT 1 OFFSET %s)",
            [data, code, record.number - 1],
        )


def _guests(room: Room) -> set[str]:
    return {member.guest for member in room.members if member.guest}
