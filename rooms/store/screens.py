"""TVs that wait for a room. They are stored so that any process can answer. All here blocks."""

import secrets

from django.db.models import QuerySet

from rooms.clock import now_ms
from rooms.codes import new_code
from rooms.models import ScreenRow

CODE_LENGTH = 4
WAIT_MS = 15 * 60 * 1000


def add_screen() -> tuple[str, str]:
    """The code that it shows, and the secret with which it asks whether a room has come."""
    ScreenRow.objects.filter(shown_ms__lte=now_ms() - WAIT_MS).delete()
    fields = {"secret": secrets.token_urlsafe(), "shown_ms": now_ms()}
    while True:
        row, is_new = ScreenRow.objects.get_or_create(code=new_code(CODE_LENGTH), defaults=fields)
        if is_new:
            return row.code, row.secret


def send(code: str, destination: str) -> bool:
    """Tells a screen what to show. False if none waits with this code. Twice does no harm."""
    unused = _recent(code).filter(destination__in=["", destination])
    return unused.update(destination=destination) == 1


def destination_of(code: str, secret: str) -> str | None:
    """Empty while the screen waits, and None once its code has run out."""
    row = _recent(code).first()
    if row and secrets.compare_digest(row.secret.encode(), secret.encode()):
        return row.destination
    return None


def _recent(code: str) -> QuerySet[ScreenRow]:
    return ScreenRow.objects.filter(code=code, shown_ms__gt=now_ms() - WAIT_MS)
