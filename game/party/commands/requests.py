"""Commands by which a member comes to be in another browser."""

import unicodedata

from msgspec.structs import replace

from game.party.commands.base import ONLY_HOST, AboutMember, Command, Sender, not_allowed, refuse_if
from game.party.draft import Draft, named_member
from game.party.people import browsers, host_role, presence
from game.party.state import Room, SeatRequest
from game.refusal import Refusal
from game.text import N_

MAX_REQUESTS = 50

_NO_REQUEST = N_("That request is no longer open.")


class Transfer(Command, frozen=True):
    type = "transfer"
    stores = False


class RequestSeat(AboutMember, frozen=True):
    type = "request_seat"
    role = "anyone"
    or_former = True

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if sender.member is not None:
            return not_allowed(browsers.ALREADY_MEMBER)
        if len(_apart_from_own(sender)) >= MAX_REQUESTS:
            return Refusal("room_full", N_("Too many requests are waiting for the host."))
        return None

    def perform(self, draft: Draft, sender: Sender) -> None:
        owner = self.subject(sender.room)
        if owner.bot:
            raise not_allowed(N_("That seat belongs to a bot."))
        if owner.presence == "removed":
            raise not_allowed(browsers.REMOVED)
        assert sender.guest is not None
        number, away = draft.next_serial(), not presence.is_connected(draft, owner.id)
        ask = SeatRequest(
            f"r{number}", owner.id, sender.guest, draft.moment.now_ms, owner_away=away
        )
        draft.room.requests = (*_apart_from_own(sender), ask)


class WithdrawRequest(Command, frozen=True):
    type = "withdraw_request"
    role = "anyone"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(_apart_from_own(sender) == sender.room.requests, _NO_REQUEST)

    def perform(self, draft: Draft, sender: Sender) -> None:
        draft.room.requests = _apart_from_own(sender)


class AboutRequest(Command, frozen=True):
    request: str

    def open_request(self, room: Room) -> SeatRequest:
        for ask in room.requests:
            if ask.id == self.request:
                return ask
        raise not_allowed(_NO_REQUEST)


class ApproveSeat(AboutRequest, frozen=True):
    type = "approve_seat"
    role = "host"

    code: str | int

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(all(ask.approved for ask in sender.room.requests), _NO_REQUEST)

    def perform(self, draft: Draft, sender: Sender) -> None:
        room = draft.room
        ask = self.open_request(room)
        if ask.approved:
            raise not_allowed(_NO_REQUEST)
        if self._typed_code() != browsers.request_code(ask):
            raise not_allowed(N_("That is not the code on the phone that asked."))
        owner = named_member(room, ask.member, or_former=True)
        if host_role.may_take_back(room, owner.id) and room.opener_browser is None:
            # The asker may be the stand-in's own second browser.
            room.opener_browser = named_member(room, room.opener).guest
        others = (other for other in room.requests if other.member != ask.member or other.reopens)
        room.requests = (*others, replace(ask, approved=True))
        draft.announce("approve_seat", by=sender.me, about=owner)

    def _typed_code(self) -> str:
        if isinstance(self.code, int):
            return f"{self.code:04}"
        return "".join(unicodedata.normalize("NFKC", self.code).split())


class RefuseSeat(AboutRequest, frozen=True):
    """Drops a request for a seat. An approved one can be dropped until the seat has moved."""

    type = "refuse_seat"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        may_refuse = any(_may_refuse(sender, ask) for ask in sender.room.requests)
        return refuse_if(not may_refuse, _NO_REQUEST)

    def perform(self, draft: Draft, sender: Sender) -> None:
        ask = self.open_request(sender.room)
        if not _may_refuse(sender, ask):
            raise not_allowed(ONLY_HOST)
        draft.room.requests = tuple(other for other in sender.room.requests if other is not ask)


def _apart_from_own(sender: Sender) -> tuple[SeatRequest, ...]:
    return tuple(ask for ask in sender.room.requests if ask.guest != sender.guest or ask.reopens)


def _may_refuse(sender: Sender, ask: SeatRequest) -> bool:
    is_owner = sender.me.id == ask.member and browsers.has_a_say(sender.room, ask.member)
    return not ask.reopens and (is_owner or sender.has_role("host"))
