"""Asking to watch over a player's shoulder, and the player's answer."""

from msgspec.structs import replace

from game.party import sharing
from game.party.commands.base import AboutMember, Command, Sender, not_allowed
from game.party.draft import Draft, named_member
from game.party.state import Watch
from game.text import N_


class WatchHand(Command, frozen=True):
    type = "watch_hand"

    member: str | None

    def verify_fields(self, sender: Sender) -> None:
        if self.member is not None:
            named_member(sender.room, self.member)

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return sharing.why_not_watch_any(sender.room, sender.me.id)

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, me = draft.room, sender.me.id
        present = sharing.watch_of(room, me)
        if present and present.player == self.member:
            return
        room.watches = tuple(watch for watch in room.watches if watch is not present)
        if self.member is None:
            return
        if reason := sharing.why_not_watch(room, me, self.member):
            raise not_allowed(reason)
        if named_member(room, self.member).bot:
            raise not_allowed(N_("A bot cannot share its hand."))
        table = room.table_of(self.member)
        assert table is not None
        room.watches += (Watch(me, self.member, table.number),)


class ShareHand(AboutMember, frozen=True):
    type = "share_hand"

    on: bool

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        asked = any(watch.player == sender.me.id for watch in sender.room.watches)
        return None if asked else N_("Nobody has asked to watch your hand.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        room = draft.room
        watch = sharing.watch_of(room, self.member)
        if watch is None or watch.player != sender.me.id:
            raise not_allowed(N_("They have not asked to watch your hand."))
        room.watches = tuple(other for other in room.watches if other is not watch)
        if self.on:
            room.watches += (replace(watch, allowed=True),)
