"""Creating and reading whole rooms. Every function here blocks."""

import logging
from collections.abc import Iterator, Sequence

from django.db import IntegrityError, connection, transaction

from game.party import Room, UnreadableRoom, dump_room, load_room
from rooms.clock import now_ms
from rooms.models import MembershipRow, RoomRow

logger = logging.getLogger(__name__)

CODES_A_QUERY = 900  # an old SQLite takes 999 parameters


def create_room(room: Room) -> bool:
    """Store a new room. False if its code is taken."""
    try:
        with transaction.atomic():
            row = RoomRow.objects.create(
                code=room.code, version=room.version, snapshot=dump_room(room), updated_ms=now_ms()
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


def read_snapshot(code: str) -> bytes | None:
    return read_snapshot_unless(code, version=-1)[1]


def read_snapshot_unless(code: str, version: int) -> tuple[bool, bytes | None]:
    """Whether a room is no longer at this version, and if so its snapshot, or None if it is gone.

    Plain SQL, since with several processes nearly every move is read this way.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT CASE WHEN version <> %s THEN snapshot END FROM paizhuo_room WHERE code = %s",
            [version, code],
        )
        row = cursor.fetchone()
    if row is None:
        return True, None
    return (False, None) if row[0] is None else (True, bytes(row[0]))


def read_room(code: str) -> Room | None:
    """Raises `UnreadableRoom`."""
    snapshot = read_snapshot(code)
    return None if snapshot is None else load_room(snapshot)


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
    for row in RoomRow.objects.filter(memberships__guest=guest).order_by("-updated_ms")[:limit]:
        try:
            room = load_room(bytes(row.snapshot))
        except UnreadableRoom:
            logger.warning("Room %s cannot be read, so the lobby leaves it out.", row.code)
            continue
        if room.member_for(guest):
            yield room, row.updated_ms
