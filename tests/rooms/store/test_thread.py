import pytest
from django.db import connection

from rooms.store.thread import DatabaseThread

pytestmark = pytest.mark.django_db(transaction=True)

SQLITE_FULL = 2


async def test_sqlite_syncs_every_commit_to_disk():
    """No `kill -9` shows this: only a power cut would."""

    def synchronous():
        with connection.cursor() as cursor:
            return cursor.execute("PRAGMA synchronous").fetchone()[0]

    thread = DatabaseThread("writer")
    try:
        assert await thread.run(synchronous) == SQLITE_FULL
    finally:
        thread.stop()
