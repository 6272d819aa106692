"""The `paizhuo` command. It imports only the command that was asked for, so `deal` starts fast."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from cli.commands import CommandError
from cli.terminal.output import printable

COMMANDS = {
    "serve": "start the card table, and show the address for phones",
    "deal": "deal a game in the terminal",
    "judge": "name a hand or a play, and compare it with another",
    "hint": "give the Doudizhu bot's move for positions on standard input",
    "verify": "check the record of a round, or a room's export",
    "host": "print a link that makes a browser a room's opener again",
    "prune": "delete rooms that have been idle for long",
    "backup": "copy the database and the secret key into one file",
    "restore": "bring a backup back",
}
FAILED = 1
MISUSED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class OneLineParser(argparse.ArgumentParser):
    """Names the mistake, where argparse would print the whole usage first."""

    def error(self, message: str) -> NoReturn:
        report(self.prog, message)
        sys.exit(MISUSED)


def main(arguments: Sequence[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    prepare_output()
    try:
        status = dispatch(name, rest)
        sys.stdout.flush()
    except CommandError as error:
        report("paizhuo", str(error))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def prepare_output() -> None:
    """A folder or a name that the terminal cannot encode must not end the command."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def dispatch(name: str, arguments: list[str]) -> int:
    if name == "help" and arguments:
        return dispatch(arguments[0], ["--help"])
    if name in ("help", "--help", "-h"):
        print(overview())
        return 0
    if name in ("version", "--version"):
        from cli.version import version

        print("paizhuo", version())
        return 0
    if name not in COMMANDS:
        from cli.django_commands import run_django_command

        return run_django_command(name, arguments, own_commands=COMMANDS)
    command = import_module(f"cli.commands.{name}")
    parser = OneLineParser(prog=f"paizhuo {name}", description=command.__doc__)
    command.add_arguments(parser)
    intermixed = getattr(command, "FLAGS_MAY_INTERRUPT", False)
    parse = parser.parse_intermixed_args if intermixed else parser.parse_args
    status: int = command.run(parse(arguments))
    return status


def overview() -> str:
    commands = "\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: paizhuo COMMAND [OPTIONS]\n\n{commands}\n\n"
        "`paizhuo COMMAND --help` lists a command's options.\n"
        "Django's own commands work too, such as `paizhuo check --deploy`."
    )


def report(program: str, message: str) -> None:
    """Prints one line, in which nothing that was typed can steer the terminal."""
    line = printable(" ".join(message.split()))
    print(f"{program}: {line}", file=sys.stderr)
