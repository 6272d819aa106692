"""Asking to watch over a player's shoulder, and the player's answer."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.party.commands.base import AboutMember, Command, Sender, not_allowed, refuse_if
from game.party.draft import Draft, named_member
from game.party.people import shared_hands
from game.party.state import DealtTable, Member, SharedHand
from game.refusal import Refusal
from game.text import N_

MOST_REFUSALS = 2


class WatchHand(Command, frozen=True):
    type = "watch_hand"

    member: str | None

    def verify_fields(self, sender: Sender) -> None:
        if self.member is not None:
            named_member(sender.room, self.member)

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        reason = shared_hands.why_not_watch_any(sender.room, sender.me.id)
        return not_allowed(reason) if reason else None

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[Member]:
        return sender.room.seated_at(sender.table)

    @classmethod
    def why_not_for(cls, sender: Sender, player: Member | None) -> Refusal | None:
        if player is None:
            return None
        if reason := shared_hands.why_not_watch(sender.room, sender.me.id, player.id):
            return not_allowed(reason)
        table = sender.room.table_of(player.id)
        assert isinstance(table, DealtTable)
        noes = table.refusals.count(SharedHand(sender.me.id, player.id, table.number))
        return refuse_if(player.bot, N_("A bot cannot share its hand.")) or refuse_if(
            noes >= MOST_REFUSALS,
            N_("They have said no twice. You can ask again after the next deal."),
        )

    def choice_in(self, sender: Sender) -> Member | None:
        return None if self.member is None else named_member(sender.room, self.member)

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, me = draft.room, sender.me.id
        present = shared_hands.watch_of(room, me)
        if present and present.player == self.member:
            return
        room.shared_hands = tuple(watch for watch in room.shared_hands if watch is not present)
        if self.member and (table := room.table_of(self.member)):
            room.shared_hands += (SharedHand(me, self.member, table.number),)


class ShareHand(AboutMember, frozen=True):
    type = "share_hand"

    on: bool

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        asked = any(watch.player == sender.me.id for watch in sender.room.shared_hands)
        return refuse_if(not asked, N_("Nobody has asked to watch your hand."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        room = draft.room
        watch = shared_hands.watch_of(room, self.member)
        if watch is None or watch.player != sender.me.id:
            raise not_allowed(N_("They have not asked to watch your hand."))
        room.shared_hands = tuple(other for other in room.shared_hands if other is not watch)
        if self.on:
            room.shared_hands += (replace(watch, allowed=True),)
        elif not watch.allowed:
            draft.dealt(watch.table).refusals += (watch,)
