"""Passes a command that is not one of Paizhuo's on to Django."""

import sys
from collections.abc import Collection

from django.core import management

from cli.commands import CommandError
from cli.data.databases import database_name
from cli.data.migrating import migrate
from cli.data.opening import open_data_folder, running_django


def run_django_command(name: str, arguments: list[str], own_commands: Collection[str]) -> int:
    with running_django():
        if name not in management.get_commands():
            raise CommandError(f"There is no command {name!r}. Try: {', '.join(own_commands)}.")
        open_data_folder()
        if name == "migrate" and not arguments:
            migrate()
            print(f"The database {database_name()} is up to date.")
        else:
            management.execute_from_command_line([sys.argv[0], name, *arguments])
    return 0
