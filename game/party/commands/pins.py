"""Coming back in another browser by a PIN, with no host.

Hashing is slow and needs Django, so the server does it between two commands of its own. The room
never holds a PIN.
"""

import unicodedata
from typing import Self

from msgspec.structs import replace

from game.party import membership, seat_moves
from game.party.commands.base import AboutMember, Command, Sender, ServerCommand, not_allowed
from game.party.draft import Draft, named_member
from game.party.state import Member, SeatRequest
from game.refusal import Refusal
from game.text import N_

WRONG_PIN = N_("That PIN is wrong.")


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
    def why_not(cls, sender: Sender) -> str | None:
        return None if sender.member is None else seat_moves.ALREADY_MEMBER


class StorePin(ServerCommand, frozen=True):
    guest: str
    pin_hash: str | None

    def perform(self, draft: Draft) -> bool:
        if (member := draft.room.member_for(self.guest)) is None:
            raise not_allowed(N_("Sit down first."))
        draft.update_member(member.id, pin_hash=self.pin_hash, wrong_pins=0)
        return True


class CountPinTry(ServerCommand, frozen=True):
    """A try counts as wrong before it is checked, so that many at once get no more than five."""

    member: str

    def perform(self, draft: Draft) -> bool:
        member = _returning(draft, self.member)
        if not member.has_pin:
            template = N_("%(name)s has no PIN that works. Ask the host to give you the seat.")
            raise not_allowed(template, name=member.name)
        draft.update_member(member.id, wrong_pins=member.wrong_pins + 1)
        return True


class PinAccepted(ServerCommand, frozen=True):
    member: str
    guest: str
    pin_hash: str  # that the PIN was checked against

    def perform(self, draft: Draft) -> bool:
        room, member = draft.room, _returning(draft, self.member)
        if member.pin_hash != self.pin_hash:
            raise not_allowed(WRONG_PIN)
        seat_moves.verify_may_become_member(room, self.guest)
        if member in room.former and not membership.has_free_place(room):
            raise membership.room_is_full()
        draft.update_member(member.id, wrong_pins=0)
        others = seat_moves.requests_of_others(room, member.id, self.guest)
        ask_id = f"r{draft.next_serial()}"
        ask = SeatRequest(
            ask_id, member.id, self.guest, approved=True, owner_away=True, by_pin=True
        )
        room.requests = (*others, ask)
        draft.announce("return", about=member)
        return True


def _returning(draft: Draft, member_id: str) -> Member:
    member = named_member(draft.room, member_id, or_former=True)
    if draft.is_online(member_id):
        template = N_("%(name)s is connected in another browser. Close that one first.")
        raise not_allowed(template, name=member.name)
    return member
