"""Bring a backup back. Rounds that were in play are void, and every next deal gets a new secret."""

import argparse
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO

from django.conf import settings

from cli.commands import CommandError
from cli.commands.options import add_data_option
from cli.data import backups, keys
from cli.data.copying import copy_into_postgresql, using_sqlite
from cli.data.databases import (
    database_name,
    name_chosen_database,
    sqlite_file,
    table_names,
    verify_ours,
)
from cli.data.locking import lock_database
from cli.data.migrating import migrate
from cli.data.opening import open_existing_data, running_django, writing_data
from cli.terminal.language import add_language_option, translator
from config import data_folder
from game.party import Restore, UnreadableRoom, apply
from game.text import N_

STILL_SERVING = "A server is using this data. Stop it before you restore."
RESTORED = N_("Rooms restored: %(count)s. Rounds in play that are now void: %(voided)s.")
OTHER_KEY = N_(
    "The backup holds another key than the server's PAIZHUO_SECRET_KEY. If these rooms were played "
    "with that variable, keep it. If not, put the key from %(file)s in its place, or nobody will "
    "be recognised."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "file", nargs="?", metavar="FILE", help="made by `paizhuo backup`; - is standard input"
    )
    source.add_argument(
        "--in-place",
        action="store_true",
        help="for a database that you brought back by other means, such as pg_restore",
    )
    parser.add_argument(
        "--force", action="store_true", help="replace the database and the key that are there now"
    )
    add_data_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    _ = translator(args.lang)
    with running_django(args.data):
        if args.in_place:
            count, voided = restore_in_place()
        else:
            count, voided, key_fits = restore_file(args.file, force=args.force)
            if not key_fits:
                file = settings.DATA_FOLDER / data_folder.KEY_FILE
                print(_(OTHER_KEY) % {"file": file}, file=sys.stderr)
        name_chosen_database(_)
    print(_(RESTORED) % {"count": count, "voided": voided})
    return 0


def restore_in_place() -> tuple[int, int]:
    open_existing_data()
    with lock_database(shared=False, refusal=STILL_SERVING):
        return renew_rooms()


def restore_file(name: str, *, force: bool) -> tuple[int, int, bool]:
    """Counts the rooms and the void rounds, and says whether the server will use the backup's key.

    The present data stays until the backup has been checked and made safe to play on.
    """
    database = sqlite_file()
    verify_ours(to_replace=database is not None)
    with open_backup(name) as backup, writing_data():
        data_folder.create(settings.DATA_FOLDER)
        with lock_database(shared=False, refusal=STILL_SERVING):
            if not force:
                verify_nothing_there(database)
            with backups.drafting(database) if database else backups.scratch_file() as draft:
                with draft.open("wb") as copy:
                    shutil.copyfileobj(backup, copy)
                key = backups.unpack(draft, "The input" if name == "-" else name)
                with using_sqlite(draft):
                    count, voided = renew_rooms()
                if database:
                    clear_journal(database)
                else:
                    migrate()
                    copy_into_postgresql(draft)
            # Last, since the present key is the only copy, and must stay if the database does.
            return count, voided, keys.adopt_key(key)


def open_backup(name: str) -> BinaryIO:
    try:
        return sys.stdin.buffer if name == "-" else Path(name).open("rb")
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


def verify_nothing_there(database: Path | None) -> None:
    key = settings.DATA_FOLDER / data_folder.KEY_FILE
    has_database = database.exists() if database else bool(table_names())
    if has_database or key.exists():
        raise CommandError(
            f"{database_name() if has_database else key} exists already. Choose another folder "
            "with --data, or add --force to replace what is there."
        )


def clear_journal(database: Path) -> None:
    """A killed server leaves its last moves in a journal, which must not reach the new file."""
    if database.exists():
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(database)) as old:
            old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in "-wal", "-shm":
        Path(f"{database}{suffix}").unlink(missing_ok=True)


def renew_rooms() -> tuple[int, int]:
    """Play since the backup may have revealed any secret in it. Counts rooms and void rounds."""
    # These need Django to be set up.
    from rooms.live.service import fresh_moment
    from rooms.models import RoomRow
    from rooms.store import snapshots, writes

    migrate()
    count = voided = 0
    for code in list(RoomRow.objects.values_list("code", flat=True)):
        try:
            room = snapshots.read_room(code)
        except UnreadableRoom as error:
            print(
                f"paizhuo: Room {code} cannot be read, and is left as it is: {error}",
                file=sys.stderr,
            )
            continue
        if room and writes.save_change(room, apply(room, None, Restore(), fresh_moment())):
            count += 1
            voided += sum(table.in_play for table in room.tables.values())
    return count, voided
