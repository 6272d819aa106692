"""Reading single ended rounds. Every function here blocks."""

import msgspec

from game.records.format import Record
from game.records.tally import Summary
from rooms.models import RoundRow

LARGEST_NUMBER = 2**31 - 1  # what the column holds


def encoded_record(code: str, table: int, number: int) -> bytes | None:
    if number > LARGEST_NUMBER:
        return None
    rows = RoundRow.objects.filter(room=code, table_number=table, number=number)
    data = rows.values_list("data", flat=True).first()
    return None if data is None else bytes(data)


def deal_of(code: str, table: int, number: int) -> list[Record]:
    """A match's round, and then the void rounds of that match that came just before it."""
    records: list[Record] = []
    while encoded := encoded_record(code, table, number - len(records)):
        summary = msgspec.json.decode(encoded, type=Summary)
        if records and not (summary.void and summary.match == records[0].match):
            break
        records.append(msgspec.json.decode(encoded, type=Record))
    return records
