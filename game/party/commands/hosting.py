"""The host's commands about the whole room and its people, and taking over the host's role."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.party import podium
from game.party.commands.base import IN_MATCH, AboutMember, Command, Sender, not_allowed, refuse_if
from game.party.draft import Draft
from game.party.matches import running, timing
from game.party.people import host_role, membership
from game.party.people.names import clean_text
from game.party.state import DealtTable, Member, Podium
from game.party.tables.clock import LONGEST_TURN_SECONDS
from game.refusal import Refusal
from game.text import N_

MAX_TITLE_LENGTH = 40


class ClaimHost(Command, frozen=True):
    type = "claim_host"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if sender.has_role("host"):
            return not_allowed(N_("You are the host already."))
        room = sender.room
        may_claim = host_role.is_claimable(room) or host_role.may_take_back(room, sender.me.id)
        return refuse_if(not may_claim, N_("The host is still running this table."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        draft.room.claimed_from += (draft.room.host,)
        host_role.make_host(draft, sender.me)
        draft.announce("claim_host", by=sender.me, about=sender.me)


class ChoosingMember(AboutMember, frozen=True):
    """A command whose entry in `you.actions` lists the members that it would be accepted for."""

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[Member]:
        return (member for member in sender.room.members if cls.or_former or member.in_room)


class HandOver(ChoosingMember, frozen=True):
    type = "hand_over"
    role = "host"

    @classmethod
    def why_not_for(cls, sender: Sender, member: Member) -> Refusal | None:
        fit = member.is_person_here and member.id != sender.me.id
        return refuse_if(not fit, N_("Choose another person, who is here, to be the host."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        successor = self.subject(sender.room)
        host_role.make_host(draft, successor)
        draft.announce("hand_over", by=sender.me, about=successor)


class Remove(ChoosingMember, frozen=True):
    """Takes a member out. It accepts one who has left, who could otherwise come back."""

    type = "remove"
    role = "host"
    or_former = True

    @classmethod
    def why_not_for(cls, sender: Sender, member: Member) -> Refusal | None:
        stays = member.id == sender.me.id or host_role.may_take_back(sender.room, member.id)
        if stays or member.presence == "removed":
            return not_allowed(N_("You cannot remove %(name)s."), name=member.name)
        return None

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = self.subject(sender.room)
        membership.dismiss(draft, member, "removed")
        if member.id == draft.room.opener:
            draft.room.opener = sender.me.id
        draft.announce("remove", by=sender.me, about=member)


class Readmit(ChoosingMember, frozen=True):
    """The opener undoes a removal. The person is ranked again, and can sit down with one tap."""

    type = "readmit"
    or_former = True

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        is_other = sender.me.id != sender.room.opener
        return refuse_if(is_other, N_("Only the room's opener can undo a removal."))

    @classmethod
    def why_not_for(cls, _sender: Sender, member: Member) -> Refusal | None:
        removed = member.presence == "removed" and not membership.is_spare_bot(member)
        return refuse_if(not removed, N_("They have not been removed."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = membership.under_a_free_name(draft.room, self.subject(sender.room))
        if member.guest:
            draft.put_member(replace(member, presence="left"))
        else:  # they have no browser to come back in
            draft.put_member(replace(member, presence="here" if member.bot else "no_phone"))
        draft.announce("readmit", by=sender.me, about=member)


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
        if isinstance(place := sender.room.table_of(member.id), DealtTable):
            draft.restart_clock(draft.dealt(place.number))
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
            running.restart_break(draft)
            timing.follow_pause(draft)
            draft.announce("pause", by=sender.me, value=self.on)


class Lock(Switch, frozen=True):
    type = "lock"

    def perform(self, draft: Draft, sender: Sender) -> None:
        if draft.room.locked != self.on:
            draft.room.locked = self.on
            draft.announce("lock", by=sender.me, value=self.on)


class ShowPodium(Switch, frozen=True):
    type = "podium"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(sender.room.match_is_on, IN_MATCH)

    def perform(self, draft: Draft, sender: Sender) -> None:
        if isinstance(draft.room.mode, Podium) != self.on:
            (podium.put_up if self.on else podium.take_down)(draft)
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
