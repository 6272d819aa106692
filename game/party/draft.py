"""What goes into one change of a room, the working copy that it is made on, and what comes out."""

import hmac
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.options import quoted
from game.party.clock import turn_seconds
from game.party.state import Member, Notice, Room, Table
from game.records.format import Adjustment, MatchRecord, RealRound, Record
from game.refusal import Refusal
from game.text import N_

KEPT_NOTICES = 5


class Presence(Struct, frozen=True):
    online: frozenset[str] = frozenset()  # member ids
    since: int = 0  # when the server began to watch the room
    left_at: Mapping[str, int] = {}

    def away_since(self, member_id: str) -> int:
        """For a member who is not online. If we did not see them go, it counts from `since`."""
        return self.left_at.get(member_id, self.since)

    def with_online(self, member_id: str) -> "Presence":
        return replace(self, online=self.online | {member_id})


class Moment(Struct, frozen=True):
    """The world outside the room, as a change may know it."""

    now_ms: int
    entropy: bytes  # 32 fresh bytes, from which this change makes the secrets that it needs
    presence: Presence = Presence()


class Change(Struct, frozen=True):
    """The next room, and what must be stored in the same transaction."""

    room: Room
    records: tuple[Record | RealRound, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    matches: tuple[MatchRecord, ...] = ()

    def followed_by(self, later: "Change") -> "Change":
        return Change(
            later.room,
            self.records + later.records,
            self.adjustments + later.adjustments,
            self.matches + later.matches,
        )


def named_member(room: Room, member_id: str, *, or_former: bool = False) -> Member:
    member = room.on_scoreboard(member_id) if or_former else room.member_by_id(member_id)
    if member is None:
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
        self.copied_tables: dict[int, Table] = {}
        self._before = room
        self._secrets_made = 0

    def table(self, number: int) -> Table:
        """This draft's own copy of a table."""
        if number not in self.copied_tables:
            table = named_table(self.room, number)
            copy = replace(table, round=table.round and replace(table.round))
            self.room.tables[number] = self.copied_tables[number] = copy
        return self.copied_tables[number]

    def put_member(self, member: Member) -> Member:
        """Replace the member, present or former, who has this one's id."""
        room = self.room
        if room.on_scoreboard(member.id) != member:
            room.members = tuple(member if one.id == member.id else one for one in room.members)
            room.former = tuple(member if one.id == member.id else one for one in room.former)
        return member

    def update_member(self, member_id: str, **changes: object) -> Member:
        member = named_member(self.room, member_id, or_former=True)
        return self.put_member(replace(member, **changes))

    def is_online(self, member_id: str) -> bool:
        return member_id in self.moment.presence.online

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
        """Tell the whole room, or only those `at` one table."""
        by_name = by.name if by else None
        name = about.name if about else None
        notice = Notice(self.next_serial(), kind, self.moment.now_ms, by_name, name, value)
        hearers = at or self.room
        hearers.notices = (*hearers.notices, notice)[-KEPT_NOTICES:]

    def note_progress(self, table: Table | None = None) -> None:
        """The party has got on, and so is not waiting on its host."""
        (table or self.room).last_progress_ms = self.moment.now_ms
        if self.room.claimable == "idle":
            self.room.claimable = None

    def restart_clock(self, table: Table) -> None:
        seconds = 0 if self.room.paused else turn_seconds(self.room, table)
        table.deadline = self.moment.now_ms + seconds * 1000 if seconds else None

    def restart_all_clocks(self) -> None:
        for number in self.room.tables:
            self.restart_clock(self.table(number))

    def next_step(self, table: Table) -> None:
        table.turn += 1
        self.restart_clock(table)
        self.note_progress(table)

    def change(self) -> Change:
        # A part that is as it was becomes the same object again, so that `is` can tell.
        room, before = self.room, self._before
        for number, table in self.copied_tables.items():
            if table == before.tables.get(number):
                room.tables[number] = before.tables[number]
        if room.members is not before.members and room.members == before.members:
            room.members = before.members
        return Change(room, self.records, self.adjustments, self.matches)
