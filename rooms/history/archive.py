"""Reads a room's ended rounds, adjustments and matches. Every function here blocks.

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

from game.records.format import Adjustment, MatchRecord
from game.records.honours import PlayedRound
from game.records.tally import Summary
from rooms.models import AdjustmentRow, MatchRow, RoundRow

ROWS_A_BATCH = 50

_summaries = msgspec.json.Decoder(Summary)
_played_rounds = msgspec.json.Decoder(PlayedRound)
_adjustments = msgspec.json.Decoder(Adjustment)
_matches = msgspec.json.Decoder(MatchRecord)


class StoredAdjustment(NamedTuple):
    id: int
    adjustment: Adjustment


class Span(NamedTuple):
    """A stretch of a room's history: rounds by their positions, and adjustments by their ids."""

    after: int
    through: int
    after_id: int
    through_id: int


def last_position(code: str) -> int:
    """How many rounds have ended, at all tables together."""
    rows = RoundRow.objects.filter(room=code)
    last: int | None = rows.aggregate(last=Max("position"))["last"]
    return last or 0


def encoded_records(code: str, after: int, through: int) -> Iterator[bytes]:
    return (data for _, data in _rows(code, after, through))


def summaries(code: str, after: int, through: int) -> Iterator[Summary]:
    for position, data in _rows(code, after, through):
        yield replace(_summaries.decode(data), position=position)


def played_rounds(code: str, after: int, through: int) -> Iterator[PlayedRound]:
    return map(_played_rounds.decode, encoded_records(code, after, through))


def _rows(code: str, after: int, through: int) -> Iterator[tuple[int, bytes]]:
    while after < through:
        rows = RoundRow.objects.filter(room=code, position__gt=after, position__lte=through)
        batch = list(rows.order_by("position").values_list("position", "data")[:ROWS_A_BATCH])
        yield from ((position, bytes(data)) for position, data in batch)
        after = batch[-1][0] if batch else through


def adjustments(code: str, through: int, after_id: int = 0) -> Iterator[StoredAdjustment]:
    """The adjustments made before the round after `through` ended, in order."""
    rows = _rows_by_id(AdjustmentRow, code, after_id)
    stored = (StoredAdjustment(key, _adjustments.decode(data)) for key, data in rows)
    return takewhile(lambda each: each.adjustment.after_round <= through, stored)


def adjustments_of(code: str, span: Span) -> Iterator[StoredAdjustment]:
    stored = adjustments(code, span.through, span.after_id)
    return takewhile(lambda each: each.id <= span.through_id, stored)


def matches(code: str, through: int) -> Iterator[MatchRecord]:
    """The matches that ended before the round after `through` did, in order."""
    stored = (_matches.decode(data) for _, data in _rows_by_id(MatchRow, code, 0))
    return takewhile(lambda match: match.after_round <= through, stored)


def timeline(code: str, after: int = 0, after_id: int = 0) -> Iterator[Summary | StoredAdjustment]:
    """Rounds and adjustments in the order that they happened, up to the last round as of now."""
    through = last_position(code)
    return heapq.merge(
        summaries(code, after, through), adjustments(code, through, after_id), key=_position
    )


def timeline_of(code: str, span: Span) -> Iterator[Summary | StoredAdjustment]:
    rounds = summaries(code, span.after, span.through)
    return heapq.merge(rounds, adjustments_of(code, span), key=_position)


def _position(event: Summary | StoredAdjustment) -> tuple[int, int]:
    return (event.position, 0) if isinstance(event, Summary) else (event.adjustment.after_round, 1)


def _rows_by_id(
    model: type[AdjustmentRow | MatchRow], code: str, after_id: int
) -> Iterator[tuple[int, bytes]]:
    while True:
        rows = model.objects.filter(room=code, id__gt=after_id).order_by("id")
        batch = list(rows.values_list("id", "data")[:ROWS_A_BATCH])
        yield from ((key, bytes(data)) for key, data in batch)
        if len(batch) < ROWS_A_BATCH:
            return
        after_id = batch[-1][0]
