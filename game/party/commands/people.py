"""Commands by which people join, change tables, name themselves and leave."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.party import host_role, membership, seating
from game.party.commands.base import IN_MATCH, ONLY_HOST, Command, Sender, not_allowed
from game.party.draft import Draft, named_member
from game.party.names import clean_name, name_key
from game.party.rounds import IN_PLAY
from game.party.state import Member, Room, Table
from game.refusal import Refusal
from game.text import N_

_HAS_PLACE = N_("You already have a seat or a place in line.")


class Named(Command, frozen=True):
    name: str

    def cleaned(self) -> Self:
        return replace(self, name=clean_name(self.name))


class Sit(Named, frozen=True):
    type = "sit"
    role = "anyone"

    table: int | None = None

    def named_table(self) -> int | None:
        return self.table

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, member = sender.room, sender.member
        if member and (place := room.table_of(member.id)):
            self._verify_change_of_table(sender, place)
        former = None if member else self._former_self(sender)
        membership.verify_name_is_free(room, self.name, member or former)
        if refusal := membership.refusal_to_admit(room, member):
            raise refusal
        if former:
            membership.readmit(draft, former)
        member = member or former or membership.admit(draft, sender.guest, self.name)
        membership.rename(draft, member, self.name)
        seating.move_to(draft, member.id, self.table or seating.table_for_newcomer(room).number)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        """Changing tables is not listed: `sit` there means that the reader has no place yet."""
        room, member = sender.room, sender.member
        has_place = member is not None and room.table_of(member.id) is not None
        return not has_place and not membership.refusal_to_admit(room, member)

    def _verify_change_of_table(self, sender: Sender, place: Table) -> None:
        if self.table in (None, place.number):
            raise not_allowed(_HAS_PLACE)
        if place.is_playing(sender.me.id):
            raise not_allowed(IN_PLAY)
        target = sender.table
        if sender.room.match_runs_at(place):
            raise not_allowed(IN_MATCH)
        has_room = seating.free_seats(target) or seating.bots_at(sender.room, target)
        if sender.me.id in place.seats and not has_room:
            raise Refusal(
                "room_full",
                N_("Table %(number)s is full. Stand up first to join its queue."),
                {"number": target.number},
            )

    def _former_self(self, sender: Sender) -> Member | None:
        """A browser that left tonight gets its points back by coming back under the same name."""
        for former in sender.room.former:
            if former.guest == sender.guest and name_key(former.name) == name_key(self.name):
                return former
        return None


class Stand(Command, frozen=True):
    type = "stand"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return None if sender.room.table_of(sender.me.id) else N_("You have no seat.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        seating.leave_place(draft, sender.me.id)


class Leave(Command, frozen=True):
    type = "leave"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if sender.has_role("host") and not host_role.possible_hosts(sender.room):
            return N_("Nobody else is here to be the host. You can delete the room instead.")
        return None

    def perform(self, draft: Draft, sender: Sender) -> None:
        me = sender.me
        host_role.pass_on_roles(draft, me)
        membership.dismiss(draft, me)
        if me.score or me.wins or _has_points_to_come(sender.room, me):
            draft.room.former += (replace(me, auto=False, timeouts=0, absent=False),)
        draft.announce("leave", about=me)


class Rename(Named, frozen=True):
    type = "rename"

    def perform(self, draft: Draft, sender: Sender) -> None:
        membership.verify_name_is_free(sender.room, self.name, sender.me)
        membership.rename(draft, sender.me, self.name)


class SetAvatar(Command, frozen=True):
    type = "set_avatar"

    avatar: Annotated[int, Meta(ge=0, lt=membership.AVATARS)]

    def perform(self, draft: Draft, sender: Sender) -> None:
        for other in (*sender.room.members, *sender.room.former):
            if other.avatar == self.avatar and not (
                other is sender.me or other.bot or other.absent
            ):
                raise not_allowed(N_("%(name)s looks like that already."), name=other.name)
        draft.update_member(sender.me.id, avatar=self.avatar)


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
            if member.bot or draft.is_online(member.id):
                raise not_allowed(N_("That is only for someone who is away."))
            place = sender.room.table_of(member.id)
            table = place and draft.table(place.number)
            draft.announce("auto", by=sender.me, about=member, value=self.on, at=table)
        draft.update_member(member.id, auto=self.on, timeouts=0)


def _has_points_to_come(room: Room, member: Member) -> bool:
    rounds = (table.live_round for table in room.tables.values())
    return any(round_ and round_.player_for(member.id) for round_ in rounds)
