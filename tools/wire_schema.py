"""Prints the JSON Schema of all that the server and the pages send each other.

`make types` turns it into static/js/lib/wire.d.ts, against which tsc checks the scripts.
"""

import json
import operator
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from inspect import isclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import UNSET, Struct, UnsetType, defstruct
from msgspec.json import schema_components
from msgspec.structs import fields

from game.catalog import GAMES
from game.interface import Private, PublicPlayer
from game.party.commands import BY_NAME
from game.party.commands.base import Command
from game.party.commands.play import GameMove
from game.records.format import Record
from game.records.review import Judgement
from rooms.live import messages


def wire_schema() -> dict[str, object]:
    sent = [*_messages(), *_games_parts(), PublicPlayer, Private, Record, Judgement]
    moves = sorted({move for game in GAMES.values() for move in game.moves})
    commands = [_as_typed(shape, [name]) for name, shape in BY_NAME.items()]
    commands.append(_as_typed(GameMove, moves))
    references, definitions = schema_components([*commands, *map(as_sent, sent)])
    command = {"title": "Command", "anyOf": references[: len(commands)]}
    return {"anyOf": [command, *references[len(commands) :]], "$defs": definitions}


def _messages() -> list[type[Struct]]:
    return [each for each in vars(messages).values() if _is_struct(each) and each is not Struct]


def _games_parts() -> Iterator[type[Struct]]:
    for game in GAMES.values():
        for builder in (game.public_round, game.public_player, game.private):
            yield get_type_hints(builder)["return"]


def _is_struct(shape: object) -> bool:
    return isclass(shape) and issubclass(shape, Struct)


@cache
def as_sent(shape: Any) -> Any:
    """The type of what is encoded. Msgspec's own schema describes what could be decoded."""
    origin, inner = get_origin(shape), get_args(shape)
    if isclass(origin) and issubclass(origin, messages.EncodedOnce):
        return as_sent(inner[0])
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(as_sent, inner))
    if origin is tuple and ... not in inner:  # json-schema-to-typescript has no `prefixItems`
        return as_sent(list[reduce(operator.or_, inner)])  # type: ignore[misc]
    if origin is Annotated:
        return as_sent(inner[0])
    if isclass(origin):
        return origin[tuple(map(as_sent, inner))]  # type: ignore[index]
    if not _is_struct(shape):
        return Any if shape is object else shape
    config = shape.__struct_config__
    sent: list[Any] = []
    for field in fields(shape):
        kind, omitted = as_sent(field.type), config.omit_defaults and not field.required
        if omitted and field.default is None:
            kind = reduce(operator.or_, [each for each in get_args(kind) if each is not NoneType])
        may_lack = omitted or UnsetType in get_args(kind) or field.default is UNSET
        sent.append((field.encode_name, kind, UNSET) if may_lack else (field.encode_name, kind))
    return defstruct(shape.__name__, sent, kw_only=True, tag=config.tag)


def _as_typed(command: type[Command], names: Sequence[str]) -> type[Struct]:
    """A command as a script writes it: net/outbox.js adds its `id`, and its `step` if need be."""
    typed: list[Any] = [("type", Literal[tuple(names)])]
    for field in fields(command):
        if field.encode_name == "step":
            typed.append(("step", str, UNSET))
        elif field.encode_name != "type":
            default = [] if field.required else [UNSET]
            typed.append((field.encode_name, as_sent(field.type), *default))
    return defstruct(f"{command.__name__}Command", typed, kw_only=True)


if __name__ == "__main__":
    print(json.dumps(wire_schema()))
