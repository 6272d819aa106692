"""The host's commands about which tables there are, and who sits at them."""

from typing import Any, Self

from msgspec.structs import replace

from game.catalog import game_named
from game.interface import Level
from game.party import membership, seating, tables
from game.party.commands.base import IN_MATCH, AboutMember, Command, Sender, not_allowed
from game.party.draft import Draft
from game.party.rounds import IN_PLAY, REAL_CARDS
from game.party.state import FIRST_TABLE, MAX_TABLES, Room, Table
from game.text import N_


class AddTable(Command, frozen=True):
    type = "add_table"
    role = "host"

    game: str
    rules: dict[str, Any] | None = None
    real_cards: bool = False

    def cleaned(self) -> Self:
        return replace(self, rules=game_named(self.game).complete_rules(self.rules or {}))

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return IN_MATCH if sender.room.running_match else None

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = tables.open_table(draft, self.game, self.rules or {})
        table.real_cards = self.real_cards
        draft.announce("add_table", by=sender.me, value=table.number)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        return not cls.why_not(sender) and len(sender.room.tables) < MAX_TABLES


class CloseTable(Command, frozen=True):
    type = "close_table"
    role = "host"

    table: int

    def named_table(self) -> int:
        return self.table

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return IN_MATCH if sender.room.running_match else None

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
        return not cls.why_not(sender) and len(sender.room.tables) > 1


class SeatEveryone(Command, frozen=True):
    type = "seat_everyone"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if sender.room.running_match:
            return IN_MATCH
        anyone_waits = any(table.queue for table in sender.room.tables.values())
        return None if anyone_waits else N_("Nobody is waiting for a seat.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, model = draft.room, sender.room.first_table
        # Real cards stay among themselves: some of those people have no phone.
        queued = [(one, table.real_cards) for table in room.tables.values() for one in table.queue]
        # Those who are here come first, so that the absent share a table and hold up no other.
        queued.sort(key=lambda entry: not draft.is_online(entry[0]))
        last: Table | None = None
        for member_id, real_cards in queued:
            table = _fullest_with_room(room, model.game, real_cards)
            if table is None:
                table = tables.open_table(draft, model.game, model.rules)
                table.real_cards = real_cards
            seating.move_to(draft, member_id, table.number)
            last = last if real_cards else table
        if last:
            tables.fill_with_bots(draft, draft.table(last.number), last.player_counts[0])
        draft.announce("seat_everyone", by=sender.me, value=len(room.tables))


def _fullest_with_room(room: Room, game: str, real_cards: bool) -> Table | None:
    alike = (
        one for one in room.tables.values() if (one.game, one.real_cards) == (game, real_cards)
    )
    return max(filter(seating.free_seats, alike), key=lambda one: len(one.seats), default=None)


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
        elif sender.room.running_match and (member.bot or (place and not place.real_cards)):
            raise not_allowed(IN_MATCH)
        elif member.bot and not seating.free_seats(sender.table):
            raise membership.no_free_seat()  # a bot never queues
        else:
            seating.verify_may_sit(member, sender.table)
            if refusal := membership.refusal_to_admit(sender.room, member):
                raise refusal
            membership.welcome_back(draft, member.id)
            seating.move_to(draft, member.id, self.table)
        draft.announce("seat_member", by=sender.me, about=member, value=self.table)


class AddBot(Command, frozen=True):
    type = "add_bot"
    role = "host"

    table: int | None = None
    level: Level = "strong"

    def named_table(self) -> int | None:
        return self.table

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if sender.table.real_cards:
            return REAL_CARDS
        return IN_MATCH if sender.room.running_match else None

    def perform(self, draft: Draft, sender: Sender) -> None:
        if refusal := membership.refusal_to_add_bot(sender.room, sender.table):
            raise refusal
        table = draft.table(sender.table.number)
        bot = membership.seat_bot(draft, table, self.level)
        draft.announce("add_bot", by=sender.me, about=bot, at=table)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        return not (cls.why_not(sender) or membership.refusal_to_add_bot(sender.room, sender.table))
