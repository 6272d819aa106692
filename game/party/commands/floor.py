"""The host's commands about which tables there are, and who sits at them."""

from typing import Any, Self

from msgspec.structs import replace

from game.catalog import game_named
from game.party import membership, seating, tables
from game.party.commands.base import AboutMember, Command, Sender, not_allowed
from game.party.draft import Draft
from game.party.rounds import IN_PLAY
from game.party.state import FIRST_TABLE, Table
from game.text import N_


class AddTable(Command, frozen=True):
    type = "add_table"
    role = "host"

    game: str
    rules: dict[str, Any] | None = None

    def cleaned(self) -> Self:
        return replace(self, rules=game_named(self.game).complete_rules(self.rules or {}))

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = tables.open_table(draft, self.game, self.rules or {})
        draft.announce("add_table", by=sender.me, value=table.number)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        return not tables.refusal_to_open(sender.room)


class CloseTable(Command, frozen=True):
    type = "close_table"
    role = "host"

    table: int

    def named_table(self) -> int:
        return self.table

    def perform(self, draft: Draft, sender: Sender) -> None:
        if self.table == FIRST_TABLE:
            raise not_allowed(N_("Table 1 stays open."))
        if sender.table.in_play:
            raise not_allowed(IN_PLAY)
        tables.close_table(draft, self.table)
        draft.announce("close_table", by=sender.me, value=self.table)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        """Even while all are in a round: the host's view does not follow other tables' play."""
        return len(sender.room.tables) > 1


class SeatEveryone(Command, frozen=True):
    type = "seat_everyone"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        anyone_waits = any(table.queue for table in sender.room.tables.values())
        return None if anyone_waits else N_("Nobody is waiting for a seat.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, model = draft.room, sender.room.first_table
        waiting = [one for table in room.tables.values() for one in table.queue]
        # Those who are here come first, so that the absent share a table and hold up no other.
        waiting.sort(key=lambda member_id: not draft.is_online(member_id))
        table: Table | None = None
        for member_id in waiting:
            same_game = (one for one in room.tables.values() if one.game == model.game)
            with_room = [one for one in same_game if seating.free_seats(one)]
            table = max(with_room, key=lambda one: len(one.seats), default=None)
            table = table or tables.open_table(draft, model.game, model.rules)
            seating.move_to(draft, member_id, table.number)
        assert table is not None
        tables.fill_with_bots(draft, draft.table(table.number))
        draft.announce("seat_everyone", by=sender.me, value=len(room.tables))


class SeatMember(AboutMember, frozen=True):
    type = "seat_member"
    role = "host"

    table: int | None

    def named_table(self) -> int | None:
        return self.table

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = self.subject(sender.room)
        place = sender.room.table_of(member.id)
        if self.table == (place.number if place else None):
            return
        if self.table is None:
            seating.leave_place(draft, member.id)
        elif place and place.is_playing(member.id):
            raise not_allowed(
                N_("%(name)s is in a round. Wait until it is over."), name=member.name
            )
        elif member.bot and not seating.free_seats(sender.table):
            raise membership.no_free_seat()  # a bot never queues
        else:
            if refusal := membership.refusal_to_admit(sender.room, member):
                raise refusal
            membership.welcome_back(draft, member.id)
            seating.move_to(draft, member.id, self.table)
        draft.announce("seat_member", by=sender.me, about=member, value=self.table)


class AddBot(Command, frozen=True):
    type = "add_bot"
    role = "host"

    table: int | None = None

    def named_table(self) -> int | None:
        return self.table

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.table(sender.table.number)
        bot = membership.seat_bot(draft, table)
        draft.announce("add_bot", by=sender.me, about=bot, at=table)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        return not membership.refusal_to_add_bot(sender.room, sender.table)
