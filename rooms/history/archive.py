"""Reads a room's ended rounds and adjustments. Every function here blocks.

Long reads go a batch at a time, with no cursor or transaction held between two batches.
"""

import heapq
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import msgspec
from django.db.models import Max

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


def last_number(code: str) -> int:
    """The number of the last round that has ended, or 0."""
    last: int | None = RoundRow.objects.filter(room=code).aggregate(last=Max("number"))["last"]
    return last or 0


def encoded_record(code: str, number: int) -> bytes | None:
    if number > LARGEST_NUMBER:
        return None
    return next(encoded_records(code, after=number - 1, through=number), None)


def encoded_records(code: str, after: int, through: int) -> Iterator[bytes]:
    while after < through:
        rows = RoundRow.objects.filter(room=code, number__gt=after, number__lte=through)
        batch = list(rows.order_by("number").values_list("number", "data")[:ROWS_A_BATCH])
        yield from (bytes(data) for _, data in batch)
        after = batch[-1][0] if batch else through


def summaries(code: str, after: int, through: int) -> Iterator[Summary]:
    return map(_summaries.decode, encoded_records(code, after, through))


def adjustments(code: str, through: int, after_id: int = 0) -> Iterator[StoredAdjustment]:
    """Those made before the round after `through` ended, in order."""
    stored = _adjustments_after(code, after_id)
    return takewhile(lambda each: each.adjustment.after_round <= through, stored)


def timeline(code: str, after: int = 0, after_id: int = 0) -> Iterator[Summary | StoredAdjustment]:
    """Rounds and adjustments in the order that they happened, up to the last round as of now."""
    through = last_number(code)
    return heapq.merge(
        summaries(code, after, through), adjustments(code, through, after_id), key=_position
    )


def _position(event: Summary | StoredAdjustment) -> tuple[int, int]:
    return (event.number, 0) if isinstance(event, Summary) else (event.adjustment.after_round, 1)


def _adjustments_after(code: str, after_id: int) -> Iterator[StoredAdjustment]:
    while True:
        rows = AdjustmentRow.objects.filter(room=code, id__gt=after_id).order_by("id")
        batch = list(rows.values_list("id", "data")[:ROWS_A_BATCH])
        yield from (StoredAdjustment(key, _adjustments.decode(data)) for key, data in batch)
        if len(batch) < ROWS_A_BATCH:
            return
        after_id = batch[-1][0]
