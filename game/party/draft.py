"""What goes into one change of a room, the working copy that it is made on, and what comes out."""

import hmac
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.options import quoted
from game.party.state import DealtTable, Member, Notice, Room, Table
from game.party.tables.clock import turn_seconds
from game.records.format import Adjustment, MatchRecord, RealRound, Record
from game.refusal import Refusal
from game.text import N_

KEPT_NOTICES = 5


class Connections(Struct, frozen=True):
    """Which members have a connection open, to any process. None of it is stored."""

    online: frozenset[str] = frozenset()  # member ids
    since: int = 0  # when the server began to watch the room
    left_at: Mapping[str, int] = {}  # for those whom it has seen go since


class Moment(Struct, frozen=True):
    """The world outside the room, as a change may know it."""

    now_ms: int
    entropy: bytes  # 32 fresh bytes, from which this change makes the secrets that it needs
    connections: Connections | None = None  # None where nobody knows, as on the command line


class Change(Struct, frozen=True):
    """The next room, and what must be stored in the same transaction."""

    room: Room
    records: tuple[Record | RealRound, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    matches: tuple[MatchRecord, ...] = ()
    corrections: tuple[Record | MatchRecord, ...] = ()  # each replaces the one of its number

    def followed_by(self, later: "Change") -> "Change":
        return Change(
            later.room,
            self.records + later.records,
            self.adjustments + later.adjustments,
            self.matches + later.matches,
            self.corrections + later.corrections,
        )


def named_member(room: Room, member_id: str, *, or_former: bool = False) -> Member:
    """The member with this id, or a `Refusal`. One who left or was removed needs `or_former`."""
    member = room.member_by_id(member_id)
    if member is None or not (or_former or member.in_room):
        raise Refusal(
            "bad_message", N_("This room has no member %(member)s."), {"member": quoted(member_id)}
        )
    return member


def named_table(room: Room, number: int) -> Table:
    table = room.tables.get(number)
    if table is None:
        raise Refusal(
            "bad_message", N_("This room has no table %(number)s."), {"number": quoted(number)}
        )
    return table


class Draft:
    """A private copy of a room, so that a command refused halfway leaves nothing behind.

    Tables are copied only on demand: get one from `table` before changing it.
    """

    def __init__(self, room: Room, moment: Moment) -> None:
        self.room = replace(room, version=room.version + 1, tables=dict(room.tables))
        self.moment = moment
        self.records: tuple[Record | RealRound, ...] = ()
        self.matches: tuple[MatchRecord, ...] = ()
        self.adjustments: tuple[Adjustment, ...] = ()
        self.corrections: tuple[Record | MatchRecord, ...] = ()
        self.copied_tables: dict[int, Table] = {}
        self._before = room
        self._secrets_made = 0

    def table(self, number: int) -> Table:
        """This draft's own copy of a table."""
        if number not in self.copied_tables:
            table = named_table(self.room, number)
            copy = replace(table, round=replace(table.round)) if table.round else replace(table)
            self.room.tables[number] = self.copied_tables[number] = copy
        return self.copied_tables[number]

    def dealt(self, number: int) -> DealtTable:
        """This draft's own copy of a table that the caller knows to be a `DealtTable`."""
        table = self.table(number)
        assert isinstance(table, DealtTable)
        return table

    def all_dealt(self) -> list[DealtTable]:
        return [self.dealt(table.number) for table in self.room.dealt_tables]

    def put_member(self, member: Member) -> Member:
        """Replace the member who has this one's id."""
        room = self.room
        if room.member_by_id(member.id) != member:
            room.members = tuple(member if one.id == member.id else one for one in room.members)
        return member

    def update_member(self, member_id: str, **changes: object) -> Member:
        member = named_member(self.room, member_id, or_former=True)
        return self.put_member(replace(member, **changes))

    def new_secret(self) -> bytes:
        """One change may deal at many tables, and no secret may tell anything of another."""
        self._secrets_made += 1
        return hmac.digest(self.moment.entropy, b"%d" % self._secrets_made, "sha256")

    def next_serial(self) -> int:
        self.room.serial += 1
        return self.room.serial

    def record_time(self) -> int:
        """The time for the room's history, which stays in order when a clock is set back."""
        self.room.last_record_ms = max(self.room.last_record_ms, self.moment.now_ms)
        return self.room.last_record_ms

    def announce(
        self,
        kind: str,
        by: Member | None = None,
        about: Member | None = None,
        value: object = None,
        at: Table | None = None,
    ) -> None:
        """Add a notice for the whole room, or only for those `at` one table.

        Pages show a `kind` only if static/js/shared/room/notice-text.js has words for it.
        """
        by_name = by.name if by else None
        name = about.name if about else None
        notice = Notice(self.next_serial(), kind, self.moment.now_ms, by_name, name, value)
        hearers = at or self.room
        hearers.notices = (*hearers.notices, notice)[-KEPT_NOTICES:]

    def note_host_act(self) -> None:
        """The host has shown that they are running the room, so it cannot be claimed."""
        room = self.room
        room.host_acted_ms, room.host_absent = self.moment.now_ms, False
        room.overdue = frozenset()

    def restart_clock(self, table: DealtTable) -> None:
        """Give the turn, or any other wait at the table, its whole time again."""
        seconds = 0 if self.room.paused else turn_seconds(self.room, table)
        table.deadline = self.moment.now_ms + seconds * 1000 if seconds else None
        table.countdown = None

    def restart_all_clocks(self) -> None:
        for table in self.all_dealt():
            self.restart_clock(table)

    def next_step(self, table: Table) -> None:
        """Note that play has gone on, so that commands made for the step before are stale."""
        table.turn += 1
        table.last_progress_ms = self.moment.now_ms
        if self.room.overdue:
            self.room.overdue -= {table.number}
        if isinstance(table, DealtTable):
            self.restart_clock(table)

    def change(self) -> Change:
        if self.adjustments or (self.records and not all(one.void for one in self.records)):
            self.room.last_scored_ms = self.room.last_record_ms
        # A part that is as it was becomes the same object again, so that `is` can tell.
        room, before = self.room, self._before
        for number, table in self.copied_tables.items():
            if table == before.tables.get(number):
                room.tables[number] = before.tables[number]
        if room.members is not before.members and room.members == before.members:
            room.members = before.members
        return Change(room, self.records, self.adjustments, self.matches, self.corrections)
