from contextlib import ExitStack, suppress

import psutil
import psycopg
import pytest
from django.db import connection

from rooms.store.store import Store
from tests.support.client import Guest, seat_table
from tests.support.server import eventually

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


def test_play_goes_on_when_postgresqls_backends_freeze(start_server, postgres):
    url = postgres.new_database()
    prelude = "from rooms.store import thread; thread.STUCK_SECONDS = 1"
    server = start_server(env={"DATABASE_URL": url}, prelude=prelude)
    code, (ann,) = seat_table(server, "niu", names=["Ann"])
    ann.do("add_bot")
    with psycopg.connect(postgres.url) as admin:
        query = "SELECT pid FROM pg_stat_activity WHERE datname = %s"
        pids = admin.execute(query, [url.rpartition("/")[2]]).fetchall()
    frozen = [
        each for each in psutil.Process(postgres.process.pid).children() if (each.pid,) in pids
    ]
    assert frozen
    with ExitStack() as thawing:
        for backend in frozen:
            with suppress(psutil.NoSuchProcess):
                backend.suspend()
                thawing.callback(backend.resume)
        eventually(lambda: ann.catch_up().ask("add_bot")["type"] != "error", seconds=30)
        assert Guest(server).http.get("/healthz").status_code == 200
        assert len(Guest(server).connect(code).table["members"]) == 3
