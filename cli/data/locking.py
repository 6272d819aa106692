"""Keeps apart the processes that must not use one database at the same time."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

from cli.commands import CommandError
from cli.data.databases import sqlite_file
from cli.data.opening import writing_data
from config import data_folder

# A server that was just told to stop may still be closing its sockets.
WAIT_SECONDS = 2


class DatabaseTaken(CommandError):
    pass


@contextmanager
def lock_database(*, shared: bool, refusal: str) -> Iterator[None]:
    """Holds the database's lock, or raises `DatabaseTaken`, whose text is `refusal`.

    Servers that tell each other of changes through Redis may share it. Any other server, and
    `restore`, must hold it alone.
    """
    with ExitStack() as stack:
        try:
            with writing_data():
                lock = data_folder.lock(lock_file(), wait_seconds=WAIT_SECONDS, shared=shared)
                stack.enter_context(lock)
        except data_folder.Locked:
            raise DatabaseTaken(refusal) from None
        yield


def lock_file() -> Path:
    if file := sqlite_file():
        return Path(f"{file}.lock")
    address = repr([connection.settings_dict[key] for key in ("HOST", "PORT", "NAME")])
    digest = hashlib.sha256(address.encode()).hexdigest()[:12]
    return Path(settings.DATA_FOLDER, f"postgresql-{digest}.lock")
