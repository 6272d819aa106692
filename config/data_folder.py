"""The folder that holds the secret key and the SQLite file, which only their owner may read."""

import secrets
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from config.disk import replace_durably

DATABASE_FILE = "paizhuo.sqlite3"
KEY_FILE = "secret-key"
OWNER_ONLY = 0o600
KEY_WAIT_SECONDS = 30


class Locked(Exception):
    """Another process holds the lock."""


@contextmanager
def lock(path: Path, *, wait_seconds: float, shared: bool = False) -> Iterator[None]:
    """Holds a lock between processes, or raises `Locked`. It ends with its holder, even if killed.

    An empty SQLite file gives shared and exclusive locks that work alike on every system.
    """
    keep_private(path)
    with closing(sqlite3.connect(path, timeout=wait_seconds, isolation_level=None)) as holder:
        try:
            holder.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            holder.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Locked(path) from None
            raise
        yield


def create(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def keep_private(path: Path) -> None:
    """Creates the file if it is missing, and closes it to everyone but its owner."""
    if not path.exists():
        path.touch(OWNER_ONLY)
    elif path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        path.chmod(OWNER_ONLY)


def secret_key(folder: Path) -> str:
    """The folder's key, which is made once however many processes ask at the same moment."""
    create(folder)
    path = folder / KEY_FILE
    with lock(folder / f"{KEY_FILE}.lock", wait_seconds=KEY_WAIT_SECONDS):
        keep_private(path)
        key = stored_key(folder)
        if not key:
            key = secrets.token_urlsafe(48)
            store_key(folder, key)
    return key


def stored_key(folder: Path) -> str | None:
    path = folder / KEY_FILE
    if not path.exists():
        return None
    return path.read_text("utf-8-sig", errors="replace").strip() or None


def store_key(folder: Path, key: str) -> None:
    """Replaces the key in one step, so that a power cut cannot leave half of it."""
    draft = folder / f"{KEY_FILE}.new"
    keep_private(draft)
    draft.write_text(f"{key}\n", encoding="utf-8")
    replace_durably(draft, folder / KEY_FILE)
