"""Reads a room's ended rounds and adjustments. Every function here blocks.

A round's position counts all the room's rounds in the order that they ended, from 1.

Long reads go a batch at a time, with no cursor or transaction held between two batches.
"""

import heapq
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import msgspec
from django.db.models import Max
from msgspec.structs import replace

from game.records.format import Adjustment
from game.records.standings import Summary
from rooms.models import AdjustmentRow, RoundRow

ROWS_A_BATCH = 50
LARGEST_NUMBER = 2**31 - 1  # what the column holds

_summaries = msgspec.json.Decoder(Summary)
_adjustments = msgspec.json.Decoder(Adjustment)


class StoredAdjustment(NamedTuple):
    id: int
    adjustment: Adjustment


def last_position(code: str) -> int:
    """How many rounds have ended, at all tables together."""
    rows = RoundRow.objects.filter(room=code)
    last: int | None = rows.aggregate(last=Max("position"))["last"]
    return last or 0


last_number = last_position  # TRANSITION


def encoded_record(code: str, table: int, number: int) -> bytes | None:
    if max(abs(table), number) > LARGEST_NUMBER:
        return None
    rows = RoundRow.objects.filter(room=code, table_number=table, number=number)
    data = rows.values_list("data", flat=True).first()
    return None if data is None else bytes(data)


def encoded_records(code: str, after: int, through: int) -> Iterator[bytes]:
    return (data for _, data in _rows(code, after, through))


def summaries(code: str, after: int, through: int) -> Iterator[Summary]:
    for position, data in _rows(code, after, through):
        yield replace(_summaries.decode(data), position=position)


def _rows(code: str, after: int, through: int) -> Iterator[tuple[int, bytes]]:
    while after < through:
        rows = RoundRow.objects.filter(room=code, position__gt=after, position__lte=through)
        batch = list(rows.order_by("position").values_list("position", "data")[:ROWS_A_BATCH])
        yield from ((position, bytes(data)) for position, data in batch)
        after = batch[-1][0] if batch else through


def adjustments(code: str, through: int, after_id: int = 0) -> Iterator[StoredAdjustment]:
    """Those made before the round after `through` ended, in order."""
    stored = _adjustments_after(code, after_id)
    return takewhile(lambda each: each.adjustment.after_round <= through, stored)


def timeline(code: str, after: int = 0, after_id: int = 0) -> Iterator[Summary | StoredAdjustment]:
    """Rounds and adjustments in the order that they happened, up to the last round as of now."""
    through = last_position(code)
    return heapq.merge(
        summaries(code, after, through), adjustments(code, through, after_id), key=_position
    )


def _position(event: Summary | StoredAdjustment) -> tuple[int, int]:
    return (event.position, 0) if isinstance(event, Summary) else (event.adjustment.after_round, 1)


def _adjustments_after(code: str, after_id: int) -> Iterator[StoredAdjustment]:
    while True:
        rows = AdjustmentRow.objects.filter(room=code, id__gt=after_id).order_by("id")
        batch = list(rows.values_list("id", "data")[:ROWS_A_BATCH])
        yield from (StoredAdjustment(key, _adjustments.decode(data)) for key, data in batch)
        if len(batch) < ROWS_A_BATCH:
            return
        after_id = batch[-1][0]
