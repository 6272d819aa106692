"""Bring a backup back. Rounds that were in play are void, and every next deal gets a new secret."""

import argparse
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

from cli import backups
from cli.commands import CommandError
from cli.commands.options import add_data_option
from cli.management import open_existing_data, running_django, writing_data
from cli.migrating import migrate
from cli.serving.database_lock import lock_database
from cli.terminal.language import add_language_option, translator
from config import data_folder, environment
from game.party import Restore, UnreadableRoom, apply
from game.text import N_

STILL_SERVING = "A server is using this data. Stop it before you restore."
RESTORED = N_("Rooms restored: %(count)s. Rounds in play that are now void: %(voided)s.")
OTHER_KEY = N_(
    "PAIZHUO_SECRET_KEY is not the backup's key. Unset it, or nobody will be recognised."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a file made by `paizhuo backup`"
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
            count, voided = restore_file(args.file, force=args.force)
            key = data_folder.secret_key(settings.DATA_FOLDER)
            if environment.text("PAIZHUO_SECRET_KEY") not in (None, key):
                print(_(OTHER_KEY), file=sys.stderr)
    print(_(RESTORED) % {"count": count, "voided": voided})
    return 0


def restore_in_place() -> tuple[int, int]:
    open_existing_data()
    with lock_database(shared=False, refusal=STILL_SERVING):
        return renew_rooms()


def restore_file(backup: Path, *, force: bool) -> tuple[int, int]:
    """The present data stays until the backup has been checked and made safe to play on."""
    database = backups.database_file()
    verify_readable(backup)
    with writing_data():
        data_folder.create(settings.DATA_FOLDER)
    with writing_data(), lock_database(shared=False, refusal=STILL_SERVING):
        if not force:
            verify_nothing_there(database)
        with backups.drafting(database) as draft:
            shutil.copyfile(backup, draft)
            key = backups.unpack(draft, str(backup))
            with using_database(draft):
                counts = renew_rooms()
            clear_journal(database)
        # Last, since the present key is the only copy, and must stay if the database does.
        data_folder.store_key(settings.DATA_FOLDER, key)
    return counts


def verify_readable(file: Path) -> None:
    try:
        file.open("rb").close()
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None


def verify_nothing_there(database: Path) -> None:
    for file in database, settings.DATA_FOLDER / data_folder.KEY_FILE:
        if file.exists():
            raise CommandError(
                f"{file} exists already. Choose another folder with --data, "
                "or add --force to replace what is there."
            )


@contextmanager
def using_database(file: Path) -> Iterator[None]:
    usual = connection.settings_dict["NAME"]
    connection.settings_dict["NAME"] = file
    try:
        yield
        # Only the file is kept, and closing would not report a log that failed to reach it.
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.close()
        connection.settings_dict["NAME"] = usual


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
