"""Reading one ended round. The function here blocks."""

from rooms.models import RoundRow

LARGEST_NUMBER = 2**31 - 1  # what the column holds


def encoded_record(code: str, table: int, number: int) -> bytes | None:
    if number > LARGEST_NUMBER:
        return None
    rows = RoundRow.objects.filter(room=code, table_number=table, number=number)
    data = rows.values_list("data", flat=True).first()
    return None if data is None else bytes(data)
