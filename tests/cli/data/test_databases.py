"""Another project's DATABASE_URL is in the shell."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support.operator import ROOT, complaint

pytestmark = pytest.mark.slow

SERVE = ("serve", "--host", "127.0.0.1", "--port", 0)
RESTORE = ("restore", "--force", ROOT / "tests/fixtures/format-2/backup.paizhuo")


@pytest.mark.parametrize("command", [SERVE, RESTORE], ids=["serve", "restore"])
def test_another_programs_file_is_named_and_left_as_it_is(command, tmp_path):
    file = tmp_path / "shop.sqlite3"
    with closing(sqlite3.connect(file)) as shop:
        shop.execute("CREATE TABLE orders (item)")
    before = file.read_bytes(), file.stat().st_mode

    line = complaint(*command, "--data", tmp_path / "data", DATABASE_URL=f"sqlite:///{file}")

    assert f"{file}, which holds another program's tables, such as orders" in line
    assert (file.read_bytes(), file.stat().st_mode) == before
    assert list(tmp_path.iterdir()) == [file]


def test_another_programs_postgresql_gets_no_table_of_ours(postgres, tmp_path):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as shop:
        shop.execute("CREATE TABLE orders (item text)")
        for command in SERVE, RESTORE:
            assert "such as orders" in complaint(*command, "--data", tmp_path, DATABASE_URL=url)
        tables = shop.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("orders",)]
