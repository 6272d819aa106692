"""Carries rooms between PostgreSQL and a SQLite file, which is what every backup is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder

from cli.data.databases import OWN_PREFIX, table_names
from cli.data.migrating import apply_migration, pending_migrations
from config import environment


@contextmanager
def using_sqlite(file: Path) -> Iterator[None]:
    """Meanwhile all that this thread asks of Django's database goes to `file`."""
    usual = connections[DEFAULT_DB_ALIAS]
    stand_in = DatabaseWrapper({**usual.settings_dict, **environment.sqlite_database(file)})
    connections[DEFAULT_DB_ALIAS] = stand_in
    try:
        yield
        # Only the file is kept, and closing would not report a log that failed to reach it.
        with stand_in.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        stand_in.close()
        connections[DEFAULT_DB_ALIAS] = usual


def copy_out_of_postgresql(file: Path) -> None:
    """Fills the empty `file` from one moment of the database, as far migrated as that is."""
    applied = set(MigrationRecorder(connection).applied_migrations())
    with using_sqlite(file):
        for migration in pending_migrations():
            if migration in applied:
                apply_migration(migration)
    with transaction.atomic(), closing(sqlite3.connect(file)) as target, target:
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        for table in own_tables():
            with connection.chunked_cursor() as rows:
                rows.execute(f'SELECT * FROM "{table}"')
                columns = [column[0] for column in rows.description]
                target.executemany(insertion(table, columns, "?"), rows)


def copy_into_postgresql(file: Path) -> None:
    """Replaces all rows with those of `file`, in one transaction. Both must be fully migrated."""
    with (
        closing(sqlite3.connect(file)) as source,
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        tables = own_tables()
        cursor.execute(f"TRUNCATE {quoted(tables)}")
        for table in tables:
            rows = source.execute(f'SELECT * FROM "{table}"')
            # SQLite gives 0 and 1 for a truth value, which PostgreSQL accepts only as text.
            values = [[str(v) if isinstance(v, int) else v for v in row] for row in rows]
            columns = [column[0] for column in rows.description]
            cursor.executemany(insertion(table, columns, "%s"), values)
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


def own_tables() -> list[str]:
    return [name for name in table_names() if name.startswith(OWN_PREFIX)]


def insertion(table: str, columns: list[str], placeholder: str) -> str:
    placeholders = ", ".join([placeholder] * len(columns))
    return f'INSERT INTO "{table}" ({quoted(columns)}) VALUES ({placeholders})'


def quoted(names: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
