"""Commands by which people join, change tables, name themselves and leave."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.party.commands.base import (
    IN_MATCH,
    IN_PLAY,
    ONLY_HOST,
    Command,
    Sender,
    not_allowed,
    refuse_if,
)
from game.party.draft import Draft, named_member
from game.party.people import avatars, host_role, membership
from game.party.people.names import clean_name
from game.party.state import Table
from game.party.tables import seating
from game.refusal import Refusal
from game.text import N_


class Named(Command, frozen=True):
    name: str

    def cleaned(self) -> Self:
        return replace(self, name=clean_name(self.name))


class Sit(Named, frozen=True):
    """Someone who has a place is offered the other tables that would take them."""

    type = "sit"
    role = "anyone"

    table: int | None = None

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        room = sender.room
        if sender.place:
            return refuse_if(sender.place.is_playing(sender.me.id), IN_PLAY) or refuse_if(
                room.match_runs_at(sender.place), IN_MATCH
            )
        closed = None if room.known_as(sender.guest) else membership.why_no_stranger(room)
        return membership.why_no_place(room) or closed

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[Table] | None:
        return sender.room.tables.values() if sender.place else None

    @classmethod
    def why_not_for(cls, sender: Sender, table: Table | None) -> Refusal | None:
        if (place := sender.place) is None:
            return None
        if table is None or table is place:
            return not_allowed(N_("You already have a seat or a place in line."))
        if sender.me.id in place.queue or seating.free_seats(table):
            return None
        if seating.bots_at(sender.room, table):
            return None
        template = N_("Table %(number)s is full. Stand up first to join its queue.")
        return Refusal("room_full", template, {"number": table.number})

    def choice_in(self, sender: Sender) -> Table | None:
        return None if self.table is None else sender.table

    def verify_typed(self, sender: Sender) -> None:
        membership.verify_name_is_free(sender.room, self.name, sender.room.known_as(sender.guest))

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = membership.enter(draft, sender.guest, self.name)
        number = self.table or seating.table_for_newcomer(sender.room).number
        seating.move_to(draft, member.id, number)
        if sender.room.known_as(sender.guest) is None and draft.table(number).round is None:
            # A party that is still gathering is not waiting for its host.
            draft.table(number).last_progress_ms = draft.moment.now_ms


class Stand(Command, frozen=True):
    type = "stand"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(sender.place is None, N_("You have no seat."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        seating.leave_place(draft, sender.me.id, sits_out=True)


class Leave(Command, frozen=True):
    type = "leave"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        alone = sender.has_role("host") and not host_role.heirs(sender.room)
        template = N_("Nobody else is here to be the host. You can delete the room instead.")
        return refuse_if(alone, template)

    def perform(self, draft: Draft, sender: Sender) -> None:
        host_role.pass_on_roles(draft, sender.me)
        membership.dismiss(draft, sender.me, "left")
        draft.announce("leave", about=sender.me)


class Rename(Named, frozen=True):
    type = "rename"

    def verify_typed(self, sender: Sender) -> None:
        membership.verify_name_is_free(sender.room, self.name, sender.me)

    def perform(self, draft: Draft, sender: Sender) -> None:
        membership.rename(draft, sender.me.id, self.name)


class SetAvatar(Command, frozen=True):
    type = "set_avatar"

    avatar: Annotated[int, Meta(ge=0, lt=avatars.AVATARS)]

    def perform(self, draft: Draft, sender: Sender) -> None:
        if other := avatars.wearer_of(sender.room, self.avatar, but=sender.me):
            raise not_allowed(N_("%(name)s looks like that already."), name=other.name)
        draft.update_member(sender.me.id, avatar=self.avatar)


class LargePrint(Command, frozen=True):
    """A phone tells the room of its own switch, or the host throws that switch for someone."""

    type = "large_print"

    on: bool
    member: str | None = None

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = named_member(sender.room, self.member or sender.me.id)
        if member.id != sender.me.id:
            if not sender.has_role("host"):
                raise not_allowed(ONLY_HOST)
            if member.large_print != self.on:
                draft.announce("large_print", by=sender.me, about=member, value=self.on)
        draft.update_member(member.id, large_print=self.on)


class Auto(Command, frozen=True):
    type = "auto"

    on: bool
    member: str | None = None

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = sender.me
        if self.member is not None and self.member != member.id:
            member = named_member(sender.room, self.member)
            if not sender.has_role("host"):
                raise not_allowed(ONLY_HOST)
            if member.presence == "here":
                raise not_allowed(N_("That is only for someone who is away."))
        place = sender.room.table_of(member.id)
        table = place and draft.table(place.number)  # what it waits for may change
        if member is not sender.me:
            draft.announce("auto", by=sender.me, about=member, value=self.on, at=table)
        draft.update_member(member.id, auto=self.on, timeouts=0)
