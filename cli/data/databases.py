"""Tells Paizhuo's database from another program's, which the same DATABASE_URL may name."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.db import connection

from cli.commands import CommandError
from config import environment
from game.text import N_

OWN_PREFIX = "paizhuo_"
ROOMS_TABLE = "paizhuo_room"
MIGRATIONS_TABLE = "django_migrations"
SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
# The tables that a query can name, but for the system's own and those that an extension brings.
POSTGRESQL_TABLES = """
    SELECT relname FROM pg_class JOIN pg_namespace ON relnamespace = pg_namespace.oid
    WHERE relkind IN ('r', 'p') AND pg_table_is_visible(pg_class.oid) AND nspname <> 'pg_catalog'
    AND pg_class.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
"""


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def database_name() -> str:
    """A file's path, or where a PostgreSQL database is. It never holds a password."""
    if file := sqlite_file():
        return str(file.absolute())
    name, host, port = (connection.settings_dict[key] for key in ("NAME", "HOST", "PORT"))
    return f"{name} on PostgreSQL at {host or 'localhost'}:{port or 5432}"


def name_chosen_database(_: Callable[[str], str]) -> None:
    """Says so when DATABASE_URL puts the rooms somewhere other than the data folder."""
    if environment.text("DATABASE_URL"):
        print(_(N_("Database, from DATABASE_URL:")), database_name())


def verify_ours(*, to_replace: bool = False) -> None:
    """Refuses, without changing it, a database that DATABASE_URL names and others' tables fill.

    One that holds rooms beside other tables may be played on, but its file may not be replaced.
    """
    if not environment.text("DATABASE_URL"):
        return
    tables = table_names()
    foreign = sorted(name for name in tables if not is_own_table(name))
    if foreign and (to_replace or ROOMS_TABLE not in tables):
        raise not_ours(f"holds another program's tables, such as {foreign[0]}")


def is_own_table(name: str) -> bool:
    return name.startswith(OWN_PREFIX) or name == MIGRATIONS_TABLE


def table_names() -> list[str]:
    file = sqlite_file()
    if file is None:
        with connection.cursor() as cursor:
            cursor.execute(POSTGRESQL_TABLES)
            return [name for (name,) in cursor.fetchall()]
    if not os.path.exists(file):  # noqa: PTH110 - Path.exists raises for a closed folder
        return []
    # Django's connection would switch the file to WAL mode as it opens.
    try:
        with closing(sqlite3.connect(file)) as database:
            return [name for (name,) in database.execute(SQLITE_TABLES)]
    except sqlite3.Error as error:
        raise not_ours(f"cannot be read ({error})") from None


def not_ours(reason: str) -> CommandError:
    return CommandError(
        f"DATABASE_URL names {database_name()}, which {reason}. It is left as it is. "
        "Unset DATABASE_URL, or give Paizhuo a database of its own."
    )


def is_safe_for_several_processes() -> bool:
    """False for a SQLite with the "WAL-reset bug", by which several writers can lose commits."""
    version = sqlite3.sqlite_version_info
    mended = (
        version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)
    )
    return mended or sqlite_file() is None
