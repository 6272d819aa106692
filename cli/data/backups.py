"""A backup is one SQLite file: the database, with one more table for the secret key.

From format 2 on, the SHA-256 of the file follows its last page, where SQLite does not look.
"""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings

from cli.commands import CommandError
from cli.data.copying import copy_out_of_postgresql
from cli.data.databases import sqlite_file
from cli.data.migrating import DataTooNew
from config import data_folder
from config.disk import replace_durably

FORMAT = 2
FORMAT_WITHOUT_CHECKSUM = 1
PAGE_UNIT_BYTES = 512  # every page size of SQLite's is a multiple of this
BUSY_SECONDS = 30


@contextmanager
def _private_file_beside(neighbour: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".paizhuo-", dir=neighbour.parent) as folder:
        file = Path(folder, neighbour.name)
        data_folder.keep_private(file)
        yield file


def scratch_file() -> AbstractContextManager[Path]:
    """An empty file in the data folder, where nobody else reads. It is deleted afterwards."""
    return _private_file_beside(settings.DATA_FOLDER / data_folder.DATABASE_FILE)


@contextmanager
def drafting(destination: Path) -> Iterator[Path]:
    """Gives an empty private file, which becomes `destination` in one step if all goes well."""
    with _private_file_beside(destination) as draft:
        yield draft
        replace_durably(draft, destination)


def back_up(key: str, backup: Path) -> int:
    """Fills the empty file `backup` from the database, of either kind, and counts its rooms."""
    if database := sqlite_file():
        return pack(database, key, backup)
    with scratch_file() as copy:
        copy_out_of_postgresql(copy)
        return pack(copy, key, backup)


def pack(database: Path, key: str, backup: Path) -> int:
    """Fills the empty file `backup` from one moment of a database in use, and counts its rooms."""
    with closing(sqlite3.connect(database, timeout=BUSY_SECONDS)) as source:
        # Unlike a copy of the pages, this leaves behind what has been deleted.
        source.execute("VACUUM INTO ?", [str(backup)])
    with closing(sqlite3.connect(backup)) as copy, copy:
        copy.execute("CREATE TABLE paizhuo_backup (format INTEGER, secret_key TEXT)")
        copy.execute("INSERT INTO paizhuo_backup VALUES (?, ?)", [FORMAT, key])
        count = int(copy.execute("SELECT count(*) FROM paizhuo_room").fetchone()[0])
    checksum = _checksum(backup)
    with backup.open("ab") as file:
        file.write(checksum)
    return count


def as_bytes(key: str) -> bytes:
    """A backup for a download."""
    with scratch_file() as draft:
        back_up(key, draft)
        return draft.read_bytes()


def unpack(copy: Path, name: str) -> str:
    """Turns a copy of the backup called `name` back into a database, and gives the secret key."""
    damaged = CommandError(f"{name} is not a whole backup made by `paizhuo backup`.")
    checksum = _cut_off_checksum(copy)
    if checksum and checksum != _checksum(copy):
        raise damaged
    try:
        with closing(sqlite3.connect(copy)) as database, database:
            row = database.execute("SELECT format, secret_key FROM paizhuo_backup").fetchone()
            if row is None or database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise damaged
            format_, key = row
            if isinstance(format_, int) and format_ > FORMAT:
                raise DataTooNew(f"{name} is from a newer Paizhuo. Upgrade to restore it.")
            if not checksum and not (
                format_ == FORMAT_WITHOUT_CHECKSUM and _looks_whole(copy, database)
            ):
                raise damaged
            database.execute("DROP TABLE paizhuo_backup")
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise  # the disk is at fault, and not the backup
        raise damaged from None
    return str(key)


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _cut_off_checksum(copy: Path) -> bytes:
    """Takes away what follows the last whole page: a checksum, or a page that was cut short."""
    with copy.open("rb+") as file:
        file.seek(-(copy.stat().st_size % PAGE_UNIT_BYTES), os.SEEK_END)
        pages_end = file.tell()
        rest = file.read()
        file.truncate(pages_end)
    return rest


def _looks_whole(file: Path, database: sqlite3.Connection) -> bool:
    """What can be known of a backup that has no checksum, beyond SQLite's check of its structure.

    A changed digit goes unnoticed, but lost or zeroed bytes do not.
    """
    (size,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    if size != file.stat().st_size or database.execute("PRAGMA foreign_key_check").fetchone():
        return False
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in [("sqlite_master",), *tables]:
        quoted = table.replace('"', '""')
        rows = database.execute(f'SELECT * FROM "{quoted}"')
        if not all(_is_sound(value) for row in rows for value in row):
            return False
    return True


def _is_sound(value: object) -> bool:
    """The first format stored JSON in every blob, and a zero byte in no text."""
    if isinstance(value, bytes):
        try:
            json.loads(value.decode())
        except ValueError:
            return False
    return not (isinstance(value, str) and "\0" in value)
