"""Copy the SQLite database and the secret key into one file. The server may be running."""

import argparse
import sqlite3
from pathlib import Path

from django.conf import settings

from cli import backups
from cli.commands import CommandError
from cli.commands.options import add_data_option
from cli.management import open_existing_data, running_django
from cli.terminal.language import add_language_option, translator
from config.data_folder import KEY_FILE
from game.text import N_

SAVED = N_("Saved %(file)s. Rooms: %(count)s. It holds the secret key, so keep it to yourself.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to make")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    add_data_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    _ = translator(args.lang)
    with running_django(args.data):
        database = backups.database_file()
        open_existing_data()
        try:
            verify_free(args.file, database, force=args.force)
            with backups.drafting(args.file) as draft:
                count = backups.pack(database, str(settings.SECRET_KEY), draft)
        except OSError as error:
            raise CommandError(f"Cannot write {args.file}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise CommandError(f"Cannot copy {database} to {args.file}: {error}.") from None
    print(_(SAVED) % {"file": args.file, "count": count})
    return 0


def verify_free(file: Path, database: Path, *, force: bool) -> None:
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Name the file to make.")
    own_files = (database, Path(f"{database}-wal"), settings.DATA_FOLDER / KEY_FILE)
    if file.resolve() in (own.resolve() for own in own_files):
        raise CommandError(f"{file} is the server's own file. Name another.")
    if file.exists() and not force:
        raise CommandError(f"{file} exists already. Name another file, or add --force.")
