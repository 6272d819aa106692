"""Upgrading the first release's database: killed at each step, and by commands besides `serve`."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from config.data_folder import DATABASE_FILE, lock
from tests.support.client import Guest
from tests.support.operator import ROOT, complaint, paizhuo
from tests.support.server import Server

pytestmark = pytest.mark.slow  # It starts many processes.

OLD = ROOT / "tests" / "fixtures" / "format-1"
OLD_TABLES = "paizhuo_room", "paizhuo_round", "paizhuo_adjustment", "paizhuo_membership"
MANIFEST = json.loads((OLD / "rooms.json").read_text(encoding="utf-8"))
KEY = {"PAIZHUO_SECRET_KEY": MANIFEST["secret_key"]}

# Before the server starts, it migrates in child processes. Each is killed one write later than the
# one before, and starts from whatever that one left.
KILLED_AT_EACH_WRITE = """
import itertools, signal
from django.db import connection
from cli.data.migrating import migrate, pending_migrations

def migrate_until(allowed):
    writes = itertools.count()
    def count(execute, sql, *rest):
        if sql.split()[0] not in ("SELECT", "PRAGMA") and next(writes) == allowed:
            os.kill(os.getpid(), signal.SIGKILL)
        return execute(sql, *rest)
    with connection.execute_wrapper(count):
        migrate()
    os._exit(0)

while pending := pending_migrations():
    for allowed in itertools.count():
        connection.close()
        child = os.fork() or migrate_until(allowed)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) in (0, -signal.SIGKILL)
        if pending_migrations() != pending:
            break
    print("Kills:", allowed)
"""


def with_old_data(folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(OLD / "database.sqlite", folder / DATABASE_FILE)
    return folder


def assert_upgraded_whole(server):
    assert int(re.search(r"Kills: (\d+)", server.log)[1]) > 3
    for code, room in MANIFEST["rooms"].items():
        for stored in room["guests"]:
            guest = Guest(server)
            guest.http.cookies = stored["cookies"]
            view = guest.poll(code).json()
            assert " ".join(view["you"]["hand"]) == stored["hand"]
        assert {each["name"]: each["score"] for each in view["table"]["members"]} == room["scores"]
        old_export = json.loads((OLD / f"export-{code}.json").read_bytes())
        assert guest.http.get(f"/r/{code}/export.json").json()["rounds"] == old_export["rounds"]


def test_a_killed_migration_is_simply_run_again_on_sqlite(tmp_path):
    server = Server(tmp_path, env=KEY, prelude=KILLED_AT_EACH_WRITE)
    with_old_data(server.data)
    with server:
        assert_upgraded_whole(server)


def test_a_killed_migration_is_simply_run_again_on_postgresql(start_server, postgres, tmp_path):
    url = postgres.url_of("first_release")
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE first_release")
    assert paizhuo("migrate", "rooms", "0001", DATABASE_URL=url).returncode == 0
    file = with_old_data(tmp_path / "old") / DATABASE_FILE
    with closing(sqlite3.connect(file)) as source, psycopg.connect(url) as target:
        for table in OLD_TABLES:
            rows = source.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)

    assert_upgraded_whole(
        start_server(env={**KEY, "DATABASE_URL": url}, prelude=KILLED_AT_EACH_WRITE)
    )


def test_prune_upgrades_old_data_but_not_under_the_old_server(tmp_path):
    prune = ("prune", "--older-than", 0, "--data", with_old_data(tmp_path))
    with lock(tmp_path / f"{DATABASE_FILE}.lock", wait_seconds=0):
        assert "An older Paizhuo is serving" in complaint(*prune)
    assert paizhuo(*prune).stdout == f"Rooms deleted: {len(MANIFEST['rooms'])}\n"
