"""The versioned write. Every function here blocks."""

from collections.abc import Sequence
from functools import cache
from typing import Self

import msgspec
from django.db import DatabaseError, DataError, IntegrityError, connections, transaction
from django.db.backends.utils import CursorWrapper

from game.party import Change, Room, dump_room
from rooms.clock import now_ms

WRITES_A_COMMIT = 200  # four parameters each, and an old SQLite takes 999
LOCK_NOT_AVAILABLE = "55P03"  # PostgreSQL's code


class Write(msgspec.Struct, frozen=True):
    """One change to one room. It lands whole, and only on the version that it was made from."""

    code: str
    from_version: int
    version: int
    snapshot: bytes
    records: Sequence[tuple[int, bytes]] = ()
    adjustments: Sequence[bytes] = ()
    new_guests: Sequence[str] = ()

    @classmethod
    def of(cls, before: Room, change: Change) -> Self:
        room = change.room
        return cls(
            room.code,
            before.version,
            room.version,
            dump_room(room),
            [(record.number, msgspec.json.encode(record)) for record in change.records],
            [msgspec.json.encode(adjustment) for adjustment in change.adjustments],
            () if room.members is before.members else list(_guests(room) - _guests(before)),
        )

    @property
    def adds_rows(self) -> bool:
        return bool(self.records or self.adjustments or self.new_guests)


# True: stored. False: the room is gone or at another version. An error: the database refused it.
Outcome = bool | Exception


class _Outdated(Exception):
    """Rolls back a shared statement in which some room was not at the expected version."""


def save_change(before: Room, change: Change) -> bool:
    """Store one change. False if the room is no longer at the version of `before`."""
    (outcome,) = commit([Write.of(before, change)])
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def commit(writes: Sequence[Write]) -> list[Outcome]:
    """Store writes in one commit, each failing alone. Raises if the database as a whole fails."""
    connection = connections["default"]
    with connection.cursor() as cursor:
        try:
            if len(writes) == 1 and not writes[0].adds_rows:
                return [_update(cursor, writes)]
            with transaction.atomic():
                if connection.vendor == "postgresql" and len(writes) > 1:
                    _lock_in_order(cursor, writes)
                if not _update(cursor, writes):
                    raise _Outdated
                for write in writes:
                    _add_rows(cursor, write)
            return [True] * len(writes)
        except _Outdated:
            pass
        except DatabaseError as error:
            if not _concerns_one_room(error):
                raise
            if len(writes) == 1:
                return [error]
        outcomes: list[Outcome] = [False] * len(writes)
        with transaction.atomic():
            if connection.vendor == "postgresql":
                cursor.execute("SET LOCAL lock_timeout = 200")
            for index, write in sorted(enumerate(writes), key=lambda entry: entry[1].code):
                outcomes[index] = _write_alone(cursor, write)
        return outcomes


def _write_alone(cursor: CursorWrapper, write: Write) -> Outcome:
    try:
        with transaction.atomic():
            if not _update(cursor, [write]):
                return False
            _add_rows(cursor, write)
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


def _update(cursor: CursorWrapper, writes: Sequence[Write]) -> bool:
    """One statement for all: each call into the database has to win the GIL back afterwards."""
    parameters: list[str | int | bytes] = [now_ms()]
    for write in writes:
        parameters += (write.code, write.from_version, write.version, write.snapshot)
    cursor.execute(_update_statement(len(writes)), parameters)
    return bool(cursor.rowcount == len(writes))


@cache
def _update_statement(count: int) -> str:
    rows = ", ".join(["(%s, %s, %s, %s)"] * count)
    return (
        "UPDATE paizhuo_room SET updated_ms = %s, version = new.column3, snapshot = new.column4"
        f" FROM (VALUES {rows}) AS new WHERE code = new.column1 AND version = new.column2"
    )


def _add_rows(cursor: CursorWrapper, write: Write) -> None:
    for number, record in write.records:
        cursor.execute(
            "INSERT INTO paizhuo_round (room_id, number, data) VALUES (%s, %s, %s)",
            [write.code, number, record],
        )
    for adjustment in write.adjustments:
        cursor.execute(
            "INSERT INTO paizhuo_adjustment (room_id, data) VALUES (%s, %s)",
            [write.code, adjustment],
        )
    for guest in write.new_guests:
        cursor.execute(
            "INSERT INTO paizhuo_membership (room_id, guest) VALUES (%s, %s)"
            " ON CONFLICT DO NOTHING",
            [write.code, guest],
        )


def _guests(room: Room) -> set[str]:
    return {member.guest for member in room.members if member.guest}
