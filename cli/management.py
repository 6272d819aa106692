"""Starts Django for a command, and turns an error that an operator can fix into one line."""

import os
import sqlite3
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.core import management
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, InterfaceError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from cli.commands import CommandError
from config import data_folder

OLDEST_SQLITE = (3, 33)
MIGRATION_WAIT_SECONDS = 600
MIGRATION_LOCK_ID = int.from_bytes(b"paizhuo")


class DataNotWritable(CommandError):
    pass


class DataTooNew(CommandError):
    pass


@contextmanager
def running_django(data: str | None = None) -> Iterator[None]:
    """`data` is the `--data` option, which workers then inherit through the environment."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if data:
        os.environ["PAIZHUO_DATA"] = data
    try:
        django.setup()
        yield
    except ImproperlyConfigured as error:
        raise CommandError(str(error)) from None
    except (DatabaseError, InterfaceError) as error:
        raise CommandError(f"Cannot use the database {database_name()}: {error}") from None


def database_name() -> str:
    return str(connection.settings_dict["NAME"])


def sqlite_file() -> Path | None:
    return Path(database_name()) if connection.vendor == "sqlite" else None


@contextmanager
def writing_data() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise DataNotWritable(
            f"Cannot write to the data folder {settings.DATA_FOLDER}: {reason}. "
            "Choose another with --data."
        ) from None


def open_data_folder() -> None:
    """Makes the folder, the key and an empty database file, where they are missing."""
    with writing_data():
        data_folder.create(settings.DATA_FOLDER)
        str(settings.SECRET_KEY)
        if file := sqlite_file():
            data_folder.keep_private(file)
    if file and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CommandError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Paizhuo needs 3.33 or later."
        )


def open_existing_data() -> None:
    """For a command that looks after rooms: a mistyped folder must not pass for an empty one."""
    file = sqlite_file()
    if file and not os.path.exists(file):  # noqa: PTH110 - Path.exists raises for a closed folder
        raise CommandError(f"There is no database at {file}. Name the server's folder with --data.")
    open_data_folder()


def pending_migrations() -> list[tuple[str, str]]:
    """In order, each as its app and name. Refuses a database that a later version has migrated."""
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


def run_django_command(name: str, arguments: list[str], own_commands: Collection[str]) -> int:
    with running_django():
        if name not in management.get_commands():
            raise CommandError(f"There is no command {name!r}. Try: {', '.join(own_commands)}.")
        open_data_folder()
        if name == "migrate" and not arguments:
            migrate()
            print(f"The database {database_name()} is up to date.")
        else:
            management.execute_from_command_line([sys.argv[0], name, *arguments])
    return 0
