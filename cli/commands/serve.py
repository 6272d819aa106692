"""Start the card table, and show the address that phones can reach."""

import argparse
import os
import signal
import socket
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from django.conf import settings
from msgspec.structs import replace

from cli.commands import CommandError
from cli.commands.options import add_data_option, whole_number
from cli.data import backups, keys
from cli.data.databases import is_safe_for_several_processes
from cli.data.locking import DatabaseTaken, lock_database
from cli.data.migrating import migrate
from cli.data.opening import open_data_folder, running_django
from cli.serving import cloudflared, last_address, workers
from cli.serving.banner import print_banner, print_tunnel
from cli.serving.listener import HIGHEST_PORT, is_taken, listen, listen_near, raise_file_limit
from cli.serving.operator_page import open_page
from cli.serving.sharing import Sharing
from cli.terminal.language import add_language_option, translator
from config import environment
from game.text import N_
from rooms.addresses import Binding
from rooms.operator.powers import powers
from rooms.tunnel import tunnel

MOST_WORKERS = 64
BROWSER_START_SECONDS = 10
DATABASE_TAKEN = (
    "Another Paizhuo is already using this data. Stop it, or choose another folder with --data. "
    "Several servers can share PostgreSQL, or SQLite 3.51.3 or later, with REDIS_URL set for each."
)
NO_CLOUDFLARED = N_("--share needs Cloudflare's cloudflared. Install it with: %(command)s")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
    parser.add_argument(
        "--port",
        type=whole_number(0, HIGHEST_PORT),
        default=8000,
        metavar="N",
        help="the port to listen on (default: 8000; 0 takes a free one)",
    )
    parser.add_argument(
        "--open",
        action="store_true",
        help="show the QR code in this computer's browser, and take another port if need be",
    )
    parser.add_argument(
        "--share",
        action="store_true",
        help="also get an https link for friends elsewhere, through the installed cloudflared",
    )
    add_data_option(parser)
    add_language_option(parser)
    parser.add_argument(
        "--workers",
        type=whole_number(1, MOST_WORKERS),
        default=1,
        metavar="N",
        help="how many processes share the port; more than one needs REDIS_URL",
    )
    parser.add_argument(
        "--metrics",
        type=metrics_address,
        metavar="[HOST:]PORT",
        help="serve Prometheus metrics there (default host: 127.0.0.1); needs the [metrics] extra",
    )
    parser.add_argument("--worker", nargs=3, type=int, help=argparse.SUPPRESS)


def metrics_address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    return host.strip("[]") or "127.0.0.1", whole_number(1, HIGHEST_PORT - MOST_WORKERS)(port)


def run(args: argparse.Namespace) -> int:
    raise_file_limit()
    with running_django(args.data):
        if args.worker:
            index, descriptor, ready_pipe = args.worker
            workers.end_with_parent()
            report_ready = partial(workers.report_ready, ready_pipe, index)
            serve(args, socket.socket(fileno=descriptor), report_ready, index)
        else:
            if args.share:
                verify_shareable(args)
            verify_possible(args)
            try:
                start(args)
            except DatabaseTaken:
                if not (args.open and show_running_server(args)):
                    raise
    return 0


def show_running_server(args: argparse.Namespace) -> bool:
    """Opens the page of the server that has the database. False if no server is what has it."""
    _ = translator(args.lang)
    last = last_address.load()
    if not is_taken(last.host, last.port):
        return False
    print(_(N_("Paizhuo is running already.")))
    open_page(Binding(last.host, last.port), _).join(BROWSER_START_SECONDS)
    return True


def verify_possible(args: argparse.Namespace) -> None:
    if args.workers > 1 and sys.platform == "win32":
        raise CommandError("--workers does not work on Windows. Leave it out.")
    if args.workers > 1 and not settings.REDIS_URL:
        raise CommandError(
            "--workers needs REDIS_URL: the workers hear of each other's moves there."
        )
    if args.workers > 1 and not is_safe_for_several_processes():
        raise CommandError(
            f"Several processes can lose moves on SQLite {sqlite3.sqlite_version}. Leave out "
            "--workers, name a PostgreSQL database in DATABASE_URL, or use SQLite 3.51.3 or later."
        )
    if args.metrics:
        environment.require_extra("metrics", "prometheus_client", needed_by="--metrics")
        # Try the ports here: a worker that found its port busy would be restarted for ever.
        host, first_port = args.metrics
        for port in range(first_port, first_port + args.workers):
            listen(host, port, "--metrics").close()


def why_not_shareable(args: argparse.Namespace) -> str | None:
    if settings.PUBLIC_URL:
        return "The server has a public address. Leave --share out, or unset PAIZHUO_PUBLIC_URL."
    if args.workers > 1:
        return "--share carries fewer guests than one process does. Leave it or --workers out."
    return None


def verify_shareable(args: argparse.Namespace) -> None:
    if reason := why_not_shareable(args):
        raise CommandError(reason)
    if not cloudflared.find():
        advice = translator(args.lang)(NO_CLOUDFLARED)
        raise CommandError(advice % {"command": cloudflared.install_command()})


def start(args: argparse.Namespace) -> None:
    with (listen_near if args.open else listen)(args.host, args.port) as listener:
        open_data_folder()
        shared = bool(settings.REDIS_URL) and is_safe_for_several_processes()
        with lock_database(shared=shared, refusal=DATABASE_TAKEN):
            keys.settle_servers_key()
            host, port = listener.getsockname()[:2]
            last_address.save(last_address.LastAddress(host, port, settings.PUBLIC_URL))
            migrate()
            announce = partial(tell_the_host, args, Binding(host, port))
            if args.workers > 1:
                workers.supervise(listener, args.workers, announce)
            else:
                with offering_to_share(args, Binding(host, port)):
                    serve(args, listener, announce)


@contextmanager
def offering_to_share(args: argparse.Namespace, binding: Binding) -> Iterator[None]:
    """Lets `--share` and the operator's page start a tunnel, and ends it on the way out."""

    def on_address(origin: str | None) -> None:
        # A full disk or a closed terminal must not end the tunnel.
        with suppress(CommandError, OSError):
            last_address.save(replace(last_address.load(), tunnel=origin))
            if origin:
                print_tunnel(origin, translator(args.lang), has_moved=tunnel.has_moved)

    sharing = Sharing(binding.own_origin(), on_address)
    powers.share = None if why_not_shareable(args) else sharing.switch
    try:
        yield
    finally:
        sharing.switch(False)


def tell_the_host(args: argparse.Namespace, binding: Binding) -> None:
    print_banner(binding, translator(args.lang), sharing=args.share)
    if args.share and powers.share:
        powers.share(True)
    if args.open:
        open_page(binding, translator(args.lang))


def serve(
    args: argparse.Namespace, listener: socket.socket, on_ready: Callable[[], None], index: int = 0
) -> None:
    from cli.serving.process import serve_on  # needs Django to be set up

    powers.back_up = partial(backups.as_bytes, str(settings.SECRET_KEY))
    if args.worker:
        powers.stop = partial(os.kill, os.getppid(), signal.SIGTERM)
    else:
        # On Windows, `os.kill` would end the process with no goodbye to the phones.
        powers.stop = partial(signal.raise_signal, signal.SIGTERM)
    metrics = (args.metrics[0], args.metrics[1] + index) if args.metrics else None
    serve_on(listener, metrics, on_ready)
