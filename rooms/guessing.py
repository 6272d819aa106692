"""The limit on guessing room codes, for pages, sockets and polls alike.

A code is all that lets a stranger in, so wrong ones are counted for each address. Once an address
has no tries left, a right code is refused like a wrong one, or the guessing could go on. A room's
members are still let in, so that one prankster cannot lock a party out of its own room.
"""

from collections.abc import Callable
from typing import Literal

from game.party import Room
from rooms import limits
from rooms.store import snapshots

Attempt = Literal["found", "wrong", "shut_out"]


def wrong_code(address: str) -> Attempt:
    """Count a code that names no room."""
    return "wrong" if limits.wrong_codes.spend(address) else "shut_out"


def right_code(address: str, guest: str | None, room: Callable[[], Room | None]) -> Attempt:
    """`room` is called only for an address that has no tries left."""
    if not limits.wrong_codes.is_spent(address):
        return "found"
    found = room()
    return "found" if found and found.member_for(guest) else "shut_out"


def try_code(address: str, guest: str | None, code: str) -> Attempt:
    """Look a code up in the database. This blocks."""
    if not snapshots.room_exists(code):
        return wrong_code(address)
    return right_code(address, guest, lambda: snapshots.read_room(code))
