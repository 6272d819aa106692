"""On the wire, the room's fields and a game's fields of one thing stand in one flat object."""

from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, defstruct
from msgspec.structs import astuple, fields

RoomsPart = TypeVar("RoomsPart", bound=Struct)


def joined(rooms_part: RoomsPart, games_part: Struct) -> RoomsPart:
    """One Struct with the fields of both. The two must have no field name in common."""
    both = _joined_class(type(rooms_part), type(games_part))
    return both(*astuple(rooms_part), *astuple(games_part))  # type: ignore[no-any-return]


@cache
def _joined_class(rooms_class: type[Struct], games_class: type[Struct]) -> Any:
    both = [*fields(rooms_class), *fields(games_class)]
    if len({field.name for field in both}) < len(both):
        raise TypeError(f"{games_class.__name__} repeats a field of {rooms_class.__name__}.")
    return defstruct(
        games_class.__name__,
        [(field.name, field.type) for field in both],
        rename={field.name: field.encode_name for field in both},
        frozen=True,
    )
