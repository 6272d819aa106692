"""Copy the database and the secret key into one file. The server may be running."""

import argparse
import shutil
import sqlite3
import sys
from contextlib import redirect_stdout
from pathlib import Path

from django.conf import settings

from cli.commands import CommandError
from cli.commands.options import add_data_option
from cli.data import backups, keys
from cli.data.databases import database_name, name_chosen_database, sqlite_file
from cli.data.opening import open_existing_data, running_django
from cli.terminal.language import add_language_option, translator
from config.data_folder import KEY_FILE
from game.text import N_

SAVED = N_("Saved %(file)s. Rooms: %(count)s. It holds the secret key, so keep it to yourself.")
WRITTEN = N_("Rooms saved: %(count)s. The backup holds the secret key, so keep it to yourself.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the backup to make; - is standard output")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    add_data_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    _ = translator(args.lang)
    piped = args.file == "-"
    with running_django(args.data):
        open_existing_data()
        keys.verify_servers_key()
        key = str(settings.SECRET_KEY)
        try:
            count = write_out(key) if piped else save(key, Path(args.file), force=args.force)
        except OSError as error:
            raise CommandError(f"Cannot write {args.file}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise CommandError(f"Cannot copy {database_name()} to {args.file}: {error}.") from None
        with redirect_stdout(sys.stderr if piped else sys.stdout):
            name_chosen_database(_)
            print(_(WRITTEN if piped else SAVED) % {"file": args.file, "count": count})
    return 0


def write_out(key: str) -> int:
    if sys.stdout.isatty():
        raise CommandError(
            "A terminal would garble the backup. Send it to a file with >, and give docker -T."
        )
    with backups.scratch_file() as draft:
        count = backups.back_up(key, draft)
        with draft.open("rb") as backup:
            shutil.copyfileobj(backup, sys.stdout.buffer)
    sys.stdout.flush()
    return count


def save(key: str, file: Path, *, force: bool) -> int:
    verify_free(file, force=force)
    with backups.drafting(file) as draft:
        return backups.back_up(key, draft)


def verify_free(file: Path, *, force: bool) -> None:
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Name the file to make.")
    own_files = [settings.DATA_FOLDER / KEY_FILE]
    if database := sqlite_file():
        own_files += database, Path(f"{database}-wal")
    if file.resolve() in (own.resolve() for own in own_files):
        raise CommandError(f"{file} is the server's own file. Name another.")
    if file.exists() and not force:
        raise CommandError(f"{file} exists already. Name another file, or add --force.")
