"""The limit on guessing codes, for the lobby's form."""

from django.http import HttpRequest

from rooms import guessing
from rooms.guests import guest_of
from rooms.pages.asking import address_of
from rooms.store import snapshots


def count_miss(request: HttpRequest) -> None:
    guessing.wrong_code(address_of(request))


def is_shut_out(request: HttpRequest, code: str) -> bool:
    address, guest = address_of(request), guest_of(request)
    return guessing.right_code(address, guest, lambda: snapshots.read_room(code)) == "shut_out"
