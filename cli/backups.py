"""A backup is one SQLite file: the database, with one more table for the secret key."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cli.commands import CommandError
from cli.management import sqlite_file
from config import data_folder

FORMAT = 1
BUSY_SECONDS = 30


def database_file() -> Path:
    file = sqlite_file()
    if file is None:
        raise CommandError("DATABASE_URL names PostgreSQL: use pg_dump and pg_restore for it.")
    return file


@contextmanager
def drafting(destination: Path) -> Iterator[Path]:
    """Gives an empty private file, which becomes `destination` in one step if all goes well."""
    with TemporaryDirectory(prefix=".paizhuo-", dir=destination.parent) as folder:
        draft = Path(folder, destination.name)
        data_folder.keep_private(draft)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(destination)


def pack(database: Path, key: str, backup: Path) -> int:
    """Fills the empty file `backup` from one moment of a database in use, and counts its rooms."""
    with closing(sqlite3.connect(database, timeout=BUSY_SECONDS)) as source:
        # Unlike a copy of the pages, this leaves behind what has been deleted.
        source.execute("VACUUM INTO ?", [str(backup)])
    with closing(sqlite3.connect(backup)) as copy, copy:
        copy.execute("CREATE TABLE paizhuo_backup (format INTEGER, secret_key TEXT)")
        copy.execute("INSERT INTO paizhuo_backup VALUES (?, ?)", [FORMAT, key])
        return int(copy.execute("SELECT count(*) FROM paizhuo_room").fetchone()[0])


def unpack(copy: Path, name: str) -> str:
    """Turns a copy of the backup called `name` back into a database, and gives the secret key."""
    damaged = CommandError(f"{name} is not a whole backup made by `paizhuo backup`.")
    try:
        with closing(sqlite3.connect(copy)) as database, database:
            row = database.execute("SELECT format, secret_key FROM paizhuo_backup").fetchone()
            if row is None or database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise damaged
            if row[0] != FORMAT:
                raise CommandError(f"{name} is from a newer Paizhuo. Upgrade to restore it.")
            database.execute("DROP TABLE paizhuo_backup")
    except sqlite3.DatabaseError:
        raise damaged from None
    return str(row[1])
