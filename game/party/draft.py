"""What goes into one change of a room, the working copy that it is made on, and what comes out."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.options import quoted
from game.party.state import Member, Notice, Room
from game.records.format import Adjustment, Record
from game.refusal import Refusal
from game.text import N_

KEPT_NOTICES = 5


class Presence(Struct, frozen=True):
    online: frozenset[str] = frozenset()  # member ids
    since: int = 0  # when the server began to watch the room
    left_at: Mapping[str, int] = {}

    def away_since(self, member_id: str) -> int:
        """For a member who is not online. One whose leaving we missed is away since we watch."""
        return self.left_at.get(member_id, self.since)


class Moment(Struct, frozen=True):
    """The world outside the room, as a change may know it."""

    now_ms: int
    entropy: bytes  # 32 fresh bytes: the next secret, should this change deal
    presence: Presence = Presence()


class Change(Struct, frozen=True):
    """The next room, and what must be stored in the same transaction."""

    room: Room
    records: tuple[Record, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()


def named_member(room: Room, member_id: str) -> Member:
    member = room.member_by_id(member_id)
    if member is None:
        raise Refusal(
            "bad_message", N_("This room has no member %(member)s."), {"member": quoted(member_id)}
        )
    return member


class Draft:
    """A private copy of a room, so that a command refused halfway leaves nothing behind."""

    def __init__(self, room: Room, guest: str | None, moment: Moment) -> None:
        self.room = replace(
            room,
            version=room.version + 1,
            members=list(map(replace, room.members)),
            round=room.round and replace(room.round),
        )
        self._members_before = room.members
        self.guest = guest
        self.moment = moment
        self.records: tuple[Record, ...] = ()
        self.adjustments: tuple[Adjustment, ...] = ()

    @property
    def actor(self) -> Member:
        """Who sent the command, for those that only a member may send."""
        member = self.room.member_for(self.guest)
        assert member is not None
        return member

    def is_online(self, member_id: str) -> bool:
        return member_id in self.moment.presence.online

    def next_serial(self) -> int:
        self.room.serial += 1
        return self.room.serial

    def stamp(self) -> int:
        """The time for the room's history, which stays in order when a clock is set back."""
        self.room.stamped = max(self.room.stamped, self.moment.now_ms)
        return self.room.stamped

    def announce(
        self, kind: str, by: Member | None = None, about: Member | None = None, value: object = None
    ) -> None:
        by_name = by.name if by else None
        name = about.name if about else None
        notice = Notice(self.next_serial(), kind, self.moment.now_ms, by_name, name, value)
        self.room.notices = (*self.room.notices, notice)[-KEPT_NOTICES:]

    def update_player(self, member_id: str, **changes: object) -> None:
        """Change a member's entry in the room's round, if they were dealt in."""
        if round_ := self.room.round:
            round_.players = tuple(
                replace(player, **changes) if player.member == member_id else player
                for player in round_.players
            )

    def stir(self) -> None:
        """Note that the room has got on, and so is not waiting on its host."""
        self.room.stirred = self.moment.now_ms
        if self.room.claimable == "idle":
            self.room.claimable = None

    def restart_clock(self) -> None:
        room = self.room
        seconds = room.settings.turn_seconds
        running = seconds and room.in_play and not room.paused
        room.deadline = self.moment.now_ms + seconds * 1000 if running else None

    def next_step(self) -> None:
        self.room.turn += 1
        self.restart_clock()
        self.stir()

    def change(self) -> Change:
        if self.room.members == self._members_before:
            self.room.members = self._members_before  # so that `is` tells that nobody changed
        return Change(self.room, self.records, self.adjustments)
