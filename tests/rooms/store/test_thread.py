import pytest
from django.db import connection

from rooms.store.store import Store

pytestmark = pytest.mark.django_db(transaction=True)

SQLITE_FULL = 2


def pragma(name):
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {name}").fetchone()[0]


@pytest.fixture
async def store():
    store = Store()
    yield store
    store.close()


async def test_sqlite_syncs_every_commit_to_disk_on_a_mac_too(store):
    """No `kill -9` shows this: only a power cut would."""
    assert await store._writer.run(lambda: pragma("synchronous")) == SQLITE_FULL
    assert await store._writer.run(lambda: pragma("fullfsync")) == 1


async def test_only_the_writer_makes_checkpoints(store):
    assert await store._writer.run(lambda: pragma("wal_autocheckpoint")) > 0
    assert await store.read(lambda: pragma("wal_autocheckpoint")) == 0
