"""A new command needs a line in several places. These tests name the one that was forgotten."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

from game.party import Command, commands
from rooms.live.commands import _UNSTORED

PROTOCOL = Path(__file__).parents[1] / "docs" / "protocol.md"


def test_every_command_class_is_listed():
    modules = pkgutil.iter_modules(commands.__path__, f"{commands.__name__}.")
    found = {
        value
        for module in modules
        for value in vars(import_module(module.name)).values()
        if isinstance(value, type) and issubclass(value, Command) and hasattr(value, "type")
    }
    assert found == set(commands.BY_NAME.values())


def test_every_command_that_stores_nothing_has_a_handler():
    assert {one for one in commands.BY_NAME.values() if not one.stores} == set(_UNSTORED)


def test_the_protocol_names_every_command():
    named = re.findall(r"`(\w+)[ `]", PROTOCOL.read_text("utf-8"))
    assert commands.BY_NAME.keys() - named == set()
