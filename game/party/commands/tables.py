"""Commands about which tables there are, and who sits at them."""

from collections.abc import Iterable
from typing import Any, Self

from msgspec.structs import replace

from game.catalog import game_named
from game.interface import Level
from game.party.commands.base import (
    IN_MATCH,
    IN_PLAY,
    ONLY_HOST,
    REAL_CARDS,
    AboutMember,
    Command,
    Sender,
    not_allowed,
    refuse_if,
)
from game.party.draft import Draft
from game.party.people import membership
from game.party.state import FIRST_TABLE, MAX_TABLES, DealtTable, RealTable, Table
from game.party.tables import arranging, seating, waits
from game.refusal import Refusal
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
    def why_not(cls, sender: Sender) -> Refusal | None:
        full = arranging.too_many_tables() if len(sender.room.tables) >= MAX_TABLES else None
        return refuse_if(sender.room.running_match, IN_MATCH) or full

    def perform(self, draft: Draft, sender: Sender) -> None:
        kind = RealTable if self.real_cards else DealtTable
        table = arranging.open_table(draft, self.game, self.rules or {}, kind)
        draft.announce("add_table", by=sender.me, value=table.number)


class CloseTable(Command, frozen=True):
    type = "close_table"
    role = "host"

    table: int

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(sender.room.running_match, IN_MATCH)

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[Table]:
        return sender.room.tables.values()

    @classmethod
    def why_not_for(cls, _sender: Sender, table: Table) -> Refusal | None:
        first = table.number == FIRST_TABLE
        return refuse_if(first, N_("Table 1 stays open.")) or refuse_if(table.in_play, IN_PLAY)

    def choice_in(self, sender: Sender) -> Table:
        return sender.table

    def perform(self, draft: Draft, sender: Sender) -> None:
        arranging.close_table(draft, self.table)
        draft.announce("close_table", by=sender.me, value=self.table)


class SeatEveryone(Command, frozen=True):
    type = "seat_everyone"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        room = sender.room
        if room.running_match:
            return not_allowed(IN_MATCH)
        if not (waiting := arranging.wanting_seats(room)):
            return not_allowed(N_("Nobody is waiting for a seat."))
        if len(room.tables) < MAX_TABLES or any(
            arranging.table_with_room(room, kind) for _, kind in waiting
        ):
            return None
        return arranging.too_many_tables()

    def perform(self, draft: Draft, sender: Sender) -> None:
        arranging.seat_everyone(draft)
        draft.announce("seat_everyone", by=sender.me, value=len(draft.room.tables))


class SeatMember(AboutMember, frozen=True):
    type = "seat_member"
    role = "host"

    table: int | None

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = self.subject(sender.room)
        place = sender.room.table_of(member.id)
        if self.table == (place.number if place else None):
            return
        if self.table is None:
            seating.leave_place(draft, member.id, sits_out=True)
        elif refusal := self._why_not_move(sender, place):
            raise refusal
        else:
            # Someone who is gone would lose the seat again at once.
            if member.presence == "gone":
                draft.update_member(member.id, presence="away", seen_ms=draft.moment.now_ms)
            seating.move_to(draft, member.id, self.table)
        draft.announce("seat_member", by=sender.me, about=member, value=self.table)

    def _why_not_move(self, sender: Sender, place: Table | None) -> Refusal | None:
        room, member = sender.room, self.subject(sender.room)
        if place and place.is_playing(member.id):
            template = N_("%(name)s is in a round. Wait until it is over.")
            return not_allowed(template, name=member.name)
        if room.running_match and (member.bot or isinstance(place, DealtTable)):
            return not_allowed(IN_MATCH)
        if member.bot and not seating.free_seats(sender.table):
            return membership.no_free_seat()  # a bot never queues
        no_place = None if place or member.bot else membership.why_no_place(room)
        return seating.why_not_sit(member, sender.table) or no_place


class AddBot(Command, frozen=True):
    """Seats a bot. The host may send it, and so may anyone at a table that is short of players."""

    type = "add_bot"

    table: int | None = None
    level: Level = "strong"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        room, table = sender.room, sender.table
        needed = sender.me.id in table.seats and waits.wait_at(room, table).awaited == "players"
        return (
            refuse_if(not (needed or sender.has_role("host")), ONLY_HOST)
            or refuse_if(isinstance(table, RealTable), REAL_CARDS)
            or refuse_if(room.running_match, IN_MATCH)
            or membership.why_no_bot(room, table)
        )

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.table(sender.table.number)
        bot = membership.seat_bot(draft, table, self.level)
        draft.announce("add_bot", by=sender.me, about=bot, at=table)
