"""A room's code is all that lets a stranger in, so wrong ones are counted for each address."""

from django.http import HttpRequest

from rooms import limits
from rooms.guests import guest_of
from rooms.pages.asking import address_of
from rooms.store import snapshots


def count_miss(request: HttpRequest) -> None:
    limits.wrong_codes.spend(address_of(request))


def is_shut_out(request: HttpRequest, code: str) -> bool:
    """Past the limit a right code is refused like a wrong one, except to the room's members."""
    if not limits.wrong_codes.is_spent(address_of(request)):
        return False
    room = snapshots.read_room(code)
    return room is None or room.member_for(guest_of(request)) is None
