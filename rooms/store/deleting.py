"""Deleting rooms, with every row that refers to them. Every function here blocks."""

import time
from collections.abc import Iterator

from django.db import transaction
from django.db.models import Count, QuerySet

from rooms.models import RoomRow

ROWS_A_TRANSACTION = 400  # rooms and their rounds
# SQLite has one write lock and no queue for it: a waiting server tries again every 100 ms at most.
PAUSE_SECONDS = 0.12


def delete_room(code: str) -> None:
    _delete(RoomRow.objects.filter(code=code))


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
