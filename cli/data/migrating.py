"""Brings the database up to date, safely beside other processes and through a kill."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from cli.commands import CommandError
from cli.data.databases import database_name
from cli.data.locking import lock_database
from cli.data.opening import DataNotWritable, open_existing_data, writing_data
from config import data_folder

MIGRATION_WAIT_SECONDS = 600
MIGRATION_LOCK_ID = int.from_bytes(b"paizhuo")
OLDER_SERVER = "An older Paizhuo is serving this data. Restart it with this version first."


class DataTooNew(CommandError):
    pass


def open_current_data() -> None:
    """Opens the data, and migrates an earlier version's unless that version still serves it."""
    open_existing_data()
    if pending_migrations():
        with lock_database(shared=False, refusal=OLDER_SERVER):
            migrate()


def pending_migrations() -> list[tuple[str, str]]:
    """The migrations to apply, as app and name, in order. Refuses a later version's database."""
    executor = MigrationExecutor(connection)
    known = executor.loader.graph
    if set(executor.loader.applied_migrations) - set(known.nodes):
        raise DataTooNew(
            f"The database {database_name()} is from a newer Paizhuo. "
            "Upgrade, or choose another folder with --data."
        )
    return [(each.app_label, each.name) for each, _ in executor.migration_plan(known.leaf_nodes())]


def migrate() -> None:
    """Brings the database up to date, and makes sure that it can be written to.

    Processes that start together take turns, so all but the first find nothing to do.
    """
    from rooms.store.probe import verify_writable  # needs Django to be set up

    with migration_lock():
        for migration in pending_migrations():
            apply_migration(migration)
        try:
            verify_writable()
        except DatabaseError as error:
            cause = str(error).partition("\n")[0]
            problem = f"Cannot write to the database {database_name()}: {cause}"
            raise DataNotWritable(problem) from None
    connection.close()


def apply_migration(migration: tuple[str, str]) -> None:
    """All or nothing, so that a migration that was killed is simply run again.

    By itself, Django commits a migration that adds an index, and only then records it as applied.
    """
    # A change of schema needs SQLite's foreign keys off, which cannot be set in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        MigrationExecutor(connection).migrate([migration])


@contextmanager
def migration_lock() -> Iterator[None]:
    if connection.vendor == "postgresql":
        # It ends with the connection, and holds between machines too.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK_ID])
        yield
        return
    path = Path(f"{database_name()}.migration.lock")
    with writing_data(), data_folder.lock(path, wait_seconds=MIGRATION_WAIT_SECONDS):
        yield
