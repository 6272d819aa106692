"""Give a room back to its opener: print a link that works once, in any browser."""

import argparse
import re

from django.conf import settings

from cli.commands import CommandError
from cli.commands.options import add_data_option
from cli.data import keys
from cli.data.migrating import open_current_data
from cli.data.opening import running_django
from cli.serving import last_address
from cli.serving.qr import print_qr
from cli.terminal.language import add_language_option, translator
from game.party import Room, UnreadableRoom
from game.text import N_
from rooms import links
from rooms.addresses import Binding
from rooms.codes import read_code

HOW_TO_USE = N_("Open it in the browser that is to run the table. It works once, within an hour.")
LINK_ORIGIN = re.compile(r"https?://[\w.:\[\]-]+", re.ASCII | re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="+", metavar="CODE", help="the room's code, or its link")
    add_data_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    _ = translator(args.lang)
    with running_django(args.data):
        typed = " ".join(args.code)
        room = find_room(typed)
        keys.verify_servers_key()
        path = links.reopen_path(room.code, room.reopenings)
        best, *others = (origin + path for origin in origins(typed))
    print(best)
    print_qr(best)
    print(_(HOW_TO_USE))
    if others:
        print(_(N_("If phones cannot open it, try:")), *others, sep="\n")
    return 0


def find_room(typed: str) -> Room:
    from rooms.store import snapshots  # needs Django to be set up

    code = read_code(typed)
    if code is None:
        raise CommandError(f"{typed[:40]!r} is not a room code, which is six letters and digits.")
    open_current_data()
    try:
        room = snapshots.read_room(code)
    except UnreadableRoom as error:
        raise CommandError(f"Room {code} cannot be read: {error}") from None
    if room is None:
        raise CommandError(f"There is no room {code}.")
    return room


def origins(typed: str) -> list[str]:
    """Where a phone finds the server. In a container, only the link that was typed can tell."""
    last = last_address.load()
    if public_url := settings.PUBLIC_URL or last.public_url:
        return [public_url]
    if settings.IN_CONTAINER:
        if link := LINK_ORIGIN.search(typed):
            return [link[0]]
        raise CommandError(
            "A container does not know its address. Give the room's whole link in place of its "
            "code, such as http://192.168.1.5:8000/r/K7M4QX/."
        )
    binding = Binding(last.host, last.port)
    return [*binding.origins(), *filter(None, [last.tunnel])] or [binding.own_origin()]
