"""Coming back in another browser by a PIN, with no host.

Hashing is slow and needs Django, so the server does it between two commands of its own. The room
never holds a PIN.
"""

import unicodedata
from math import ceil
from typing import Self

from msgspec.structs import replace

from game.party.commands.base import (
    AboutMember,
    Command,
    Sender,
    ServerCommand,
    not_allowed,
    refuse_if,
)
from game.party.draft import Draft, named_member
from game.party.people import browsers, presence
from game.party.state import Member
from game.refusal import Refusal
from game.text import N_

WRONG_PIN = N_("That PIN is wrong.")
# After so many wrong PINs, each further try waits twice as long as the one before, from a second.
FREE_TRIES = 4
LONGEST_WAIT_MS = 900_000


def _clean_pin(typed: str | int) -> str:
    pin = "".join(unicodedata.normalize("NFKC", str(typed)).split())
    if not (pin.isascii() and pin.isdigit() and 4 <= len(pin) <= 8):
        raise Refusal("bad_message", N_("A PIN is 4 to 8 digits."))
    return pin


class SetPin(Command, frozen=True):
    type = "set_pin"
    stores = False

    pin: str | int | None

    def cleaned(self) -> Self:
        return self if self.pin is None else replace(self, pin=_clean_pin(self.pin))


class Return(AboutMember, frozen=True):
    type = "return"
    role = "anyone"
    stores = False
    or_former = True

    pin: str | int

    def cleaned(self) -> Self:
        return replace(self, pin=_clean_pin(self.pin))

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if sender.member is not None:
            return not_allowed(browsers.ALREADY_MEMBER)
        nobody = not any(map(_has_pin, sender.room.members))
        return refuse_if(nobody, N_("Nobody here has a PIN. Ask the host to give you the seat."))


class StorePin(ServerCommand, frozen=True):
    guest: str
    pin_hash: str | None

    def perform(self, draft: Draft) -> bool:
        if (member := draft.room.member_for(self.guest)) is None:
            raise not_allowed(N_("Sit down first."))
        draft.update_member(member.id, pin_hash=self.pin_hash, wrong_pins=0)
        return True


class CountPinTry(ServerCommand, frozen=True):
    """A try counts as wrong before it is checked, so that many at once are slowed too."""

    member: str

    def perform(self, draft: Draft) -> bool:
        member = _returning(draft, self.member)
        now_ms, wrong = draft.moment.now_ms, member.wrong_pins
        wait_ms = 0 if wrong < FREE_TRIES else min(1000 << wrong - FREE_TRIES, LONGEST_WAIT_MS)
        if 0 <= now_ms - member.pin_tried_ms < wait_ms:
            template = N_("Too many wrong PINs. Try again in %(seconds)s seconds, or ask the host.")
            seconds = ceil((member.pin_tried_ms + wait_ms - now_ms) / 1000)
            raise Refusal("rate_limited", template, {"seconds": seconds})
        draft.update_member(member.id, wrong_pins=wrong + 1, pin_tried_ms=now_ms)
        return True


class PinAccepted(ServerCommand, frozen=True):
    member: str
    guest: str
    pin_hash: str  # that the PIN was checked against

    def perform(self, draft: Draft) -> bool:
        room = draft.room
        if named_member(room, self.member, or_former=True).pin_hash != self.pin_hash:
            raise not_allowed(WRONG_PIN)
        member = _returning(draft, self.member)
        browsers.verify_may_become_member(room, self.guest)
        browsers.transfer(draft, replace(member, wrong_pins=0, by_request=False), self.guest)
        draft.announce("return", about=member)
        return True


def _has_pin(member: Member) -> bool:
    return member.pin_hash is not None and member.presence != "removed"


def _returning(draft: Draft, member_id: str) -> Member:
    member = named_member(draft.room, member_id, or_former=True)
    if not _has_pin(member):
        template = N_("%(name)s has no PIN that works. Ask the host to give you the seat.")
        raise not_allowed(template, name=member.name)
    if presence.is_connected(draft, member.id):
        template = N_("%(name)s is connected in another browser. Close that one first.")
        raise not_allowed(template, name=member.name)
    return member
