"""Deleting rooms. Every function here blocks."""

from django.db import transaction

from rooms.models import RoomRow


def delete_room(code: str) -> None:
    """Delete a room with its records."""
    _delete(code=code)


def delete_idle_rooms(before_ms: int) -> int:
    """Delete the rooms that last changed before this time, and say how many."""
    idle = RoomRow.objects.filter(updated_ms__lt=before_ms).values_list("code", flat=True)
    # One short transaction each, so that a running server's moves get in between.
    return sum(_delete(code=code, updated_ms__lt=before_ms) for code in list(idle))


def _delete(**conditions: object) -> bool:
    with transaction.atomic():
        # The lock keeps a round from ending between the deletion of the records and of the room.
        row = RoomRow.objects.select_for_update().filter(**conditions).only("code").first()
        if row:
            row.delete()
    return row is not None
