"""Deleting rooms, with every row that refers to them. Every function here blocks."""

import time
from collections.abc import Iterator

from django.db import connection, transaction
from django.db.models import Count, QuerySet

from rooms.models import RoomRow

ROWS_A_TRANSACTION = 400  # rooms and their rounds
# SQLite has one write lock and no queue for it: a waiting server tries again every 100 ms at most.
PAUSE_SECONDS = 0.12
# Moves wait while the log is being emptied, so that waits only this long for those who read.
LOG_WAIT_MS = 1000


def delete_room(code: str) -> None:
    _delete(RoomRow.objects.filter(code=code))
    _empty_log()


def delete_idle_rooms(before_ms: int) -> int:
    """Delete the rooms that last changed before this time, and say how many.

    It pauses between short transactions, so that a running server can store its moves.
    """
    idle = RoomRow.objects.filter(updated_ms__lt=before_ms)
    deleted = 0
    for index, codes in enumerate(_batches(idle)):
        if index:
            time.sleep(PAUSE_SECONDS)
        deleted += _delete(idle.filter(code__in=codes))
    if deleted:
        _empty_log()
    return deleted


def _batches(rooms: QuerySet[RoomRow]) -> Iterator[list[str]]:
    """A room is never split, so one with more rounds than a batch holds is a batch by itself."""
    codes: list[str] = []
    rows = 0
    for code, rounds in list(rooms.values_list("code").annotate(Count("rounds"))):
        if codes and rows + 1 + rounds > ROWS_A_TRANSACTION:
            yield codes
            codes, rows = [], 0
        codes.append(code)
        rows += 1 + rounds
    if codes:
        yield codes


def _delete(rooms: QuerySet[RoomRow]) -> int:
    with transaction.atomic():
        # The lock keeps a round from ending between the deletion of the records and of the room.
        # It is taken in the order of the codes, as for moves, so that the two cannot deadlock.
        codes = list(rooms.select_for_update().order_by("code").values_list("code", flat=True))
        RoomRow.objects.filter(code__in=codes).only("code").delete()
    return len(codes)


def _empty_log() -> None:
    """SQLite has zeroed the rows, but their earlier copies are in its log until that is emptied.

    This kind of checkpoint takes the write lock first, so the "WAL-reset bug", which needs a write
    during a checkpoint, does not touch it.
    """
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            (usual_ms,) = cursor.execute("PRAGMA busy_timeout").fetchone()
            cursor.execute(f"PRAGMA busy_timeout = {LOG_WAIT_MS}")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            cursor.execute(f"PRAGMA busy_timeout = {usual_ms}")
