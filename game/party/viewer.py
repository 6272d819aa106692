"""Whom a view is made for. Nothing else decides whose cards a browser is shown."""

from msgspec import Struct

from game.party.draft import named_table
from game.party.state import Member, Room, Table


class Viewer(Struct, frozen=True):
    """A browser in front of one table: the public if it is no member's."""

    guest: str | None  # None for a screen that only watches
    member: Member | None
    table: int
    own_seat: int | None  # the seat whose cards are theirs in that table's round


def viewer_of(room: Room, guest: str | None, held_to: int | None = None) -> Viewer:
    """`held_to` is the table that the connection asked for. Refuses one that is not open."""
    member = room.member_for(guest)
    table = shown_table(room, member, held_to)
    # By member and never by seat: someone else may sit there by now.
    player = table.round.player_for(member.id) if member and table.round else None
    return Viewer(guest, member, table.number, player.seat if player else None)


def shown_table(room: Room, member: Member | None, held_to: int | None = None) -> Table:
    if held_to is not None:
        return named_table(room, held_to)
    return (member and room.table_of(member.id)) or room.first_table
