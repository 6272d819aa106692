"""From the bytes that a browser sent to a typed command."""

from typing import Any

import msgspec

from game.catalog import GAMES
from game.options import quoted
from game.party.commands import BY_NAME
from game.party.commands.base import Command
from game.party.commands.play import GameMove
from game.refusal import Refusal
from game.text import N_

MAX_NESTING = 8
MAX_ID_LENGTH = 64

_TOO_DEEP = N_("The message is nested more than %(limit)s deep.")


def read_command(data: bytes | str) -> tuple[str | None, Command | Refusal]:
    """The command's id, if one can be read, and the command or why it is none."""
    command_id = None
    try:
        fields = _read_object(data)
        command_id = _read_id(fields)
        if _nests_deeper(fields, MAX_NESTING):
            raise Refusal("bad_message", _TOO_DEEP, {"limit": MAX_NESTING})
        return command_id, _read_fields(fields)
    except Refusal as refusal:
        return command_id, refusal


def _read_object(data: bytes | str) -> dict[str, Any]:
    try:
        text = data if isinstance(data, str) else data.decode()
        fields = msgspec.json.decode(text.removeprefix("\ufeff"))
    except RecursionError:
        raise Refusal("bad_message", _TOO_DEEP, {"limit": MAX_NESTING}) from None
    except (msgspec.DecodeError, UnicodeError):
        fields = None
    if not isinstance(fields, dict):
        raise Refusal("bad_message", N_("A command must be a JSON object."))
    return fields


def _read_id(fields: dict[str, Any]) -> str:
    command_id = fields.get("id")
    if not isinstance(command_id, str) or len(command_id) > MAX_ID_LENGTH:
        raise Refusal(
            "bad_message",
            N_("A command needs an id: a string of up to %(limit)s characters."),
            {"limit": MAX_ID_LENGTH},
        )
    return command_id


def _nests_deeper(value: dict[str, Any] | list[Any], levels: int) -> bool:
    if levels == 0:
        return True
    for child in value.values() if isinstance(value, dict) else value:
        if isinstance(child, (dict, list)) and _nests_deeper(child, levels - 1):
            return True
    return False


def _read_fields(fields: dict[str, Any]) -> Command:
    name = fields.get("type")
    shape = _shape_named(name) if isinstance(name, str) else None
    if shape is None:
        raise Refusal("bad_message", N_("There is no command %(type)s."), {"type": quoted(name)})
    try:
        command = msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise Refusal(
            "bad_message",
            N_("This %(type)s command is malformed: %(cause)s."),
            {"type": name, "cause": str(error)},
        ) from None
    return command.cleaned()


def _shape_named(name: str) -> type[Command] | None:
    if name in BY_NAME:
        return BY_NAME[name]
    return GameMove if any(name in game.moves for game in GAMES.values()) else None
