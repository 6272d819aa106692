"""Creating and reading whole rooms. Every function here blocks."""

import logging
from collections.abc import Iterator, Sequence

from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from game.party import Room, Snapshot, StoredMoves, UnreadableRoom, dump_room, load_room
from rooms.clock import now_ms
from rooms.models import MembershipRow, RoomRow, TableRow

logger = logging.getLogger(__name__)

CODES_A_QUERY = 900  # an old SQLite takes 999 parameters


def create_room(room: Room) -> bool:
    """Store a new room. False if its code is taken."""
    snapshot = dump_room(room)
    try:
        with transaction.atomic():
            row = RoomRow.objects.create(
                code=room.code,
                version=room.version,
                snapshot=snapshot.room or b"",
                snapshot_version=room.version,
                updated_ms=now_ms(),
            )
            TableRow.objects.bulk_create(
                TableRow(room=row, number=number, version=room.version, snapshot=table)
                for number, table in snapshot.tables.items()
            )
            MembershipRow.objects.bulk_create(
                MembershipRow(guest=member.guest, room=row)
                for member in room.members
                if member.guest
            )
    except IntegrityError:
        return False
    return True


def room_exists(code: str) -> bool:
    return RoomRow.objects.filter(code=code).exists()


def read_snapshot(code: str) -> Snapshot | None:
    return read_snapshot_unless(code, version=-1)[1]


def read_snapshot_unless(code: str, version: int) -> tuple[bool, Snapshot | None]:
    """Whether a room is no longer at this version, and if so what was written since.

    That is None if the room is gone. It is one statement, so its rows are all of one version, and
    plain SQL, since with several processes nearly every move is read this way.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 0, version, -1, CASE WHEN snapshot_version > %s THEN snapshot END"
            " FROM paizhuo_room WHERE code = %s"
            " UNION ALL SELECT number, version, -1, snapshot FROM paizhuo_table"
            " WHERE room_id = %s AND version > %s"
            ' UNION ALL SELECT table_number, version, "position", data FROM paizhuo_move'
            " WHERE room_id = %s AND version > %s ORDER BY 1, 2",
            [version, code, code, version, code, version],
        )
        rows = cursor.fetchall()
    if not rows or rows[0][0] != 0:
        return True, None
    (_, stored_version, _, room), *rows = rows
    if stored_version == version:
        return False, None
    tables, written_at, moves = {}, {}, []
    for number, row_version, position, data in rows:
        if position < 0:
            tables[number], written_at[number] = bytes(data), row_version
        else:
            moves.append((row_version, StoredMoves(number, position, bytes(data))))
    # A table's own row holds the moves that are older than it, or they are an earlier round's.
    later = [made for made_at, made in moves if made_at > written_at.get(made.table, version)]
    return True, Snapshot(stored_version, None if room is None else bytes(room), tables, later)


def read_room(code: str) -> Room | None:
    """Raises `UnreadableRoom`."""
    snapshot = read_snapshot(code)
    return None if snapshot is None else load_room(snapshot)


def read_room_if_readable(code: str) -> Room | None:
    """Reads a room for a page that can do without it. A damaged one is logged, and gives None."""
    try:
        return read_room(code)
    except UnreadableRoom as error:
        logger.warning("Room %s cannot be read: %s", code, error)
        return None


def read_versions(codes: Sequence[str]) -> dict[str, int]:
    """The stored version of each of these rooms that exists."""
    versions: dict[str, int] = {}
    with connection.cursor() as cursor:  # the ORM would hold the GIL for 10 µs a code
        for start in range(0, len(codes), CODES_A_QUERY):
            some = codes[start : start + CODES_A_QUERY]
            gaps = ", ".join(["%s"] * len(some))
            cursor.execute(f"SELECT code, version FROM paizhuo_room WHERE code IN ({gaps})", some)
            versions.update(cursor.fetchall())
    return versions


def rooms_of(guest: str, limit: int = 20) -> Iterator[tuple[Room, int]]:
    """The rooms in which a guest is a member, each with when it last changed, latest first."""
    latest = _latest(RoomRow.objects.filter(memberships__guest=guest), limit)
    return ((room, updated_ms) for room, updated_ms in latest if room.member_for(guest))


def latest_rooms(limit: int = 20) -> Iterator[tuple[Room, int]]:
    """Everyone's rooms, each with when it last changed, latest first. Only the operator may ask."""
    return _latest(RoomRow.objects.all(), limit)


def _latest(rows: QuerySet[RoomRow], limit: int) -> Iterator[tuple[Room, int]]:
    for code, updated_ms in rows.order_by("-updated_ms").values_list("code", "updated_ms")[:limit]:
        if room := read_room_if_readable(code):
            yield room, updated_ms
