"""From the bytes that a browser sent to a typed command."""

from typing import Any

import msgspec
from msgspec.structs import replace

from game.catalog import GAMES
from game.moves import Move, Reading
from game.options import quoted
from game.refusal import Refusal
from game.replay import verify_shape
from game.room.commands import BY_NAME, EMOTES, Command, Emote, GameMove, Named, Stepped
from game.room.names import clean_name
from game.text import N_

MAX_NESTING = 8
MAX_ID_LENGTH = 64

_TOO_DEEP = N_("The message is nested more than %(limit)s deep.")
_NO_SEAT = -1
# Games that share a move's name give it the same shape.
_SHAPES = {name: shape for game in GAMES.values() for name, shape in game.moves.items()}


class _MoveFields(Stepped, frozen=True):
    choice: int | bool | None = None
    cards: tuple[str, ...] | None = None
    reading: Reading | None = None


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
    if not isinstance(name, str) or (name not in _SHAPES and name not in BY_NAME):
        raise Refusal("bad_message", N_("There is no command %(type)s."), {"type": quoted(name)})
    try:
        if name in _SHAPES:
            return _game_move(name, msgspec.convert(fields, _MoveFields))
        command = msgspec.convert(fields, BY_NAME[name])
    except msgspec.ValidationError as error:
        raise Refusal(
            "bad_message",
            N_("This %(type)s command is malformed: %(cause)s."),
            {"type": name, "cause": str(error)},
        ) from None
    if isinstance(command, Named):
        return replace(command, name=clean_name(command.name))
    if isinstance(command, Emote) and command.emote not in EMOTES:
        raise Refusal(
            "bad_message", N_("There is no emote %(emote)s."), {"emote": quoted(command.emote)}
        )
    return command


def _game_move(name: str, fields: _MoveFields) -> GameMove:
    shape = _SHAPES[name]
    if shape.cards:
        move = Move(_NO_SEAT, name, cards=fields.cards, reading=fields.reading)
    else:
        move = Move(_NO_SEAT, name, choice=fields.choice if shape.choices else None)
    verify_shape(shape, move)
    return GameMove(fields.step, move)
