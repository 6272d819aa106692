"""What the server itself asks of a room: for the clock, the bots, one-use links and backups."""

from msgspec.structs import replace

from game.interface import Analysis
from game.moves import Move
from game.party import chores
from game.party.commands.base import MOVED_ON, ServerCommand
from game.party.draft import Draft
from game.party.matches import skill
from game.party.people import browsers
from game.party.people.host_role import THE_ROOM
from game.party.state import FIRST_TABLE, SeatRequest
from game.party.tables import bots, rounds
from game.records.format import Record
from game.refusal import Refusal
from game.text import N_

_LINK_USED = N_("This link has been used.")


class Tick(ServerCommand, frozen=True):
    """Do whatever time and presence have made due, at one table or in the room as a whole."""

    part: int = THE_ROOM

    def perform(self, draft: Draft) -> bool:
        return chores.do_due_chore(draft, self.part)


class RestartClock(ServerCommand, frozen=True):
    """Give turns their whole time again, after a spell in which nobody could play."""

    tables: tuple[int, ...] | None = None  # None for all

    def perform(self, draft: Draft) -> bool:
        for table in draft.room.dealt_tables:
            if self.tables is None or table.number in self.tables:
                draft.restart_clock(draft.dealt(table.number))
        return True


class BotMove(ServerCommand, frozen=True):
    step: str
    move: Move
    table: int = FIRST_TABLE

    def perform(self, draft: Draft) -> bool:
        table = draft.room.tables.get(self.table)
        current = table is not None and self.step == table.step
        if not (table and current and self.move.seat in bots.awaited_bots(draft.room, table)):
            raise Refusal("stale", MOVED_ON)
        rounds.make_move(draft, draft.dealt(self.table), replace(self.move, by="bot"))
        return True


class Judged(ServerCommand, frozen=True):
    """The critic has worked out an ended round's figures. Sending them twice does no harm."""

    record: Record
    analysis: Analysis

    def perform(self, draft: Draft) -> bool:
        return skill.add_figures(draft, self.record, self.analysis)


class TransferMember(ServerCommand, frozen=True):
    """A transfer link is used."""

    member: str
    guest: str
    transfers: int

    def perform(self, draft: Draft) -> bool:
        room = draft.room
        member = room.member_by_id(self.member)
        if member is None or not member.in_room or member.transfers != self.transfers:
            raise Refusal("stale", _LINK_USED)
        browsers.verify_may_become_member(room, self.guest)
        if member.guest and room.opener_browser == member.guest:
            room.opener_browser = self.guest
        browsers.transfer(draft, member, self.guest)
        return True


class Reopen(ServerCommand, frozen=True):
    """A link from `paizhuo host` is used."""

    guest: str
    reopenings: int

    def perform(self, draft: Draft) -> bool:
        room = draft.room
        if self.reopenings != room.reopenings:
            raise Refusal("stale", _LINK_USED)
        room.reopenings += 1
        room.requests = tuple(
            ask for ask in room.requests if not ask.reopens and ask.guest != self.guest
        )
        if not browsers.reopen_for_own_member(draft, self.guest):
            ask_id = f"r{draft.next_serial()}"
            room.requests += (
                SeatRequest(ask_id, room.founder, self.guest, approved=True, reopens=True),
            )
        return True


class Restore(ServerCommand, frozen=True):
    """The room comes from a backup, so its secrets may since have been revealed."""

    def perform(self, draft: Draft) -> bool:
        for number in draft.room.tables:
            table = draft.table(number)
            if table.in_play:
                rounds.void(draft, draft.dealt(number))
            rounds.draw_next_secret(draft, table)
        draft.announce("restored")
        return True
