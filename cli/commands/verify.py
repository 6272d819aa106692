"""Check a saved round or evening: the commitment, the deal, each move and the points."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from cli.commands import CommandError
from cli.terminal.language import Translate, add_language_option, translator
from game.records.checking import verify_real_round, verify_record
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.format import RealRound, Record
from game.records.reading import LARGEST_FILE_BYTES, Export, read_file, verify_size
from game.text import N_

LONG_FILE_ROUNDS = 200
PROGRESS_LINES = 10  # where standard error is a file or a pipe
ROUND_HOLDS = N_("Round %(number)s of room %(room)s holds: its deal, moves and points.")
TABLES_ROUND_HOLDS = N_(
    "Round %(number)s at table %(table)s of room %(room)s holds: its deal, moves and points."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="N.json or export.json; - for standard input")
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    translate = translator(args.lang)
    try:
        content = read_file(_read_bytes(args.file))
        if isinstance(content, RealRound):
            verify_real_round(content)
            text = N_("Round %(number)s was played with real cards. Its points add up to zero.")
            print(translate(text) % {"number": content.number})
        elif isinstance(content, Record):
            verify_record(content)
            text = ROUND_HOLDS if content.table == 1 else TABLES_ROUND_HOLDS
            values = {"number": content.number, "table": content.table, "room": content.room}
            print(translate(text) % values)
        else:
            void = sum(record.void for record in _with_progress(content, translate))
            text = N_("Room %(room)s holds. Rounds checked: %(rounds)s (%(void)s void).")
            values = {"room": content.room, "rounds": len(content.rounds), "void": void}
            print(translate(text) % values)
    except Flaw as flaw:
        raise CommandError(flaw.message(translate)) from None
    return 0


def _read_bytes(name: str) -> bytes:
    try:
        if name != "-":
            verify_size(Path(name).stat().st_size)
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            # A pipe or a device has no size to ask for.
            return file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        reason = error.strerror or error
        raise Flaw(N_("Cannot read %(file)s: %(reason)s."), file=name, reason=reason) from None


def _with_progress(export: Export, translate: Translate) -> Iterator[Record | RealRound]:
    records, total = verify_export(export), len(export.rounds)
    if total < LONG_FILE_ROUNDS:
        yield from records
    elif sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        label = translate(N_("Checking"))
        yield from track(records, label, total, console=Console(stderr=True), transient=True)
    else:
        text = translate(N_("Checked %(done)s of %(total)s rounds"))
        for done, record in enumerate(records, start=1):
            if done % (total // PROGRESS_LINES) == 0:
                print(text % {"done": done, "total": total}, file=sys.stderr)
            yield record
