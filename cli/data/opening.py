"""Starts Django on the data folder, and turns an error that an operator can fix into one line."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, InterfaceError

from cli.commands import CommandError
from cli.data.databases import database_name, sqlite_file, verify_ours
from config import data_folder

OLDEST_SQLITE = (3, 33)


class DataNotWritable(CommandError):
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
    """Makes the folder and an empty database file, where they are missing."""
    verify_ours()
    with writing_data():
        data_folder.create(settings.DATA_FOLDER)
        if file := sqlite_file():
            data_folder.keep_private(file)
    if file and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CommandError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Paizhuo needs 3.33 or later."
        )


def open_existing_data() -> None:
    """Opens data that must exist, so that a mistyped folder does not pass for an empty one."""
    file = sqlite_file()
    if file and not os.path.exists(file):  # noqa: PTH110 - Path.exists raises for a closed folder
        raise CommandError(f"There is no database at {file}. Name the server's folder with --data.")
    open_data_folder()
