"""Delete the rooms in which nothing has happened for long, with their records."""

import argparse
import math

from cli.commands.options import add_data_option
from cli.data.databases import name_chosen_database
from cli.data.migrating import open_current_data
from cli.data.opening import running_django
from cli.terminal.language import add_language_option, translator
from game.text import N_
from rooms.clock import now_ms

DAY_MS = 24 * 60 * 60 * 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--older-than",
        type=days,
        required=True,
        metavar="DAYS",
        help="how long a room must have been idle; 0 deletes every room",
    )
    add_data_option(parser)
    add_language_option(parser)


def days(text: str) -> float:
    try:
        count = float(text)
    except ValueError:
        count = math.nan
    if not 0 <= count < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of days, from 0 up")
    return count


def run(args: argparse.Namespace) -> int:
    _ = translator(args.lang)
    with running_django(args.data):
        from rooms.store import deleting  # needs Django to be set up

        open_current_data()
        name_chosen_database(_)
        count = deleting.delete_idle_rooms(int(max(now_ms() - args.older_than * DAY_MS, 0)))
    print(_(N_("Rooms deleted: %(count)s")) % {"count": count})
    return 0
