"""The host's commands about the whole room and its people, and taking over the host's role."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.party import host_role, membership, podium
from game.party.clock import LONGEST_TURN_SECONDS
from game.party.commands.base import AboutMember, Command, Sender, not_allowed
from game.party.draft import Draft
from game.party.names import clean_text
from game.text import N_

MAX_TITLE_LENGTH = 40


class ClaimHost(Command, frozen=True):
    type = "claim_host"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if sender.has_role("host"):
            return N_("You are the host already.")
        if sender.room.claimable or host_role.may_take_back(sender.room, sender.me.id):
            return None
        return N_("The host is still running this table.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        draft.room.claimed_from += (draft.room.host,)
        host_role.make_host(draft, sender.me)
        draft.announce("claim_host", by=sender.me, about=sender.me)


class HandOver(AboutMember, frozen=True):
    type = "hand_over"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return None if cls.choices(sender) else N_("Nobody else is in the room.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        if self.member not in self.choices(sender):
            raise not_allowed(N_("Choose another person to be the host."))
        successor = self.subject(sender.room)
        host_role.make_host(draft, successor)
        draft.announce("hand_over", by=sender.me, about=successor)

    @classmethod
    def choices(cls, sender: Sender) -> Sequence[str]:
        return [member.id for member in host_role.possible_hosts(sender.room)]


class Remove(AboutMember, frozen=True):
    type = "remove"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return None if cls.choices(sender) else N_("There is nobody whom you can remove.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, member = draft.room, self.subject(sender.room)
        if not host_role.may_remove(room, member):
            raise not_allowed(N_("You cannot remove %(name)s."), name=member.name)
        membership.dismiss(draft, member)
        if member.guest is not None:
            room.removed += (member.guest,)
        if member.id == room.opener:
            room.opener = sender.me.id
        draft.announce("remove", by=sender.me, about=member)

    @classmethod
    def choices(cls, sender: Sender) -> Sequence[str]:
        room = sender.room
        return [member.id for member in room.members if host_role.may_remove(room, member)]


class Mute(AboutMember, frozen=True):
    type = "mute"
    role = "host"

    on: bool

    def perform(self, draft: Draft, sender: Sender) -> None:
        if self.subject(sender.room).muted != self.on:
            member = draft.update_member(self.member, muted=self.on)
            draft.announce("mute", by=sender.me, about=member, value=self.on)


class SetClock(AboutMember, frozen=True):
    """Gives one person longer than the room's clock, no clock (0), or the room's again (null)."""

    type = "set_clock"
    role = "host"

    seconds: Annotated[int, Meta(ge=0, le=LONGEST_TURN_SECONDS)] | None

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = draft.update_member(self.member, turn_seconds=self.seconds)
        if place := sender.room.table_of(member.id):
            draft.restart_clock(draft.table(place.number))
        draft.announce("set_clock", by=sender.me, about=member, value=self.seconds)


class Switch(Command, frozen=True):
    role = "host"

    on: bool


class Pause(Switch, frozen=True):
    type = "pause"

    def perform(self, draft: Draft, sender: Sender) -> None:
        if draft.room.paused != self.on:
            draft.room.paused = self.on
            draft.restart_all_clocks()
            podium.restart_breaks(draft)
            draft.note_progress()
            draft.announce("pause", by=sender.me, value=self.on)


class Lock(Switch, frozen=True):
    type = "lock"

    def perform(self, draft: Draft, sender: Sender) -> None:
        if draft.room.locked != self.on:
            draft.room.locked = self.on
            draft.announce("lock", by=sender.me, value=self.on)


class Podium(Switch, frozen=True):
    type = "podium"

    def perform(self, draft: Draft, sender: Sender) -> None:
        if draft.room.podium == self.on:
            return
        (podium.show if self.on else podium.hide)(draft)
        podium.restart_breaks(draft)
        draft.announce("podium", by=sender.me, value=self.on)


class SetTitle(Command, frozen=True):
    type = "set_title"
    role = "host"

    title: str

    def cleaned(self) -> Self:
        return replace(self, title=clean_text(self.title, MAX_TITLE_LENGTH, allow_empty=True))

    def perform(self, draft: Draft, sender: Sender) -> None:
        if draft.room.title != self.title:
            draft.room.title = self.title
            draft.announce("set_title", by=sender.me, value=self.title)
