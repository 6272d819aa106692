"""Finds out whether the database could store a move. It blocks."""

import os

from django.db import transaction

from rooms.models import RoomRow

# More than a move writes, so that a nearly full disk cannot pass while moves fail.
PROBE_BYTES = 32 * 1024


def verify_writable() -> None:
    """Raises the database's own error. A full disk or a read-only database still answers reads."""
    filler = os.urandom(PROBE_BYTES)  # PostgreSQL would compress anything more regular
    with transaction.atomic():
        # No room has an empty code, and nobody else ever sees this one.
        RoomRow.objects.create(code="", version=0, snapshot=filler, updated_ms=0)
        RoomRow.objects.filter(code="").delete()
