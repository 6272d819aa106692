"""Whom a view is made for. Nothing else decides whose cards a browser is shown."""

from msgspec import Struct

from game.party.draft import named_table
from game.party.people.shared_hands import watch_of
from game.party.state import FIRST_TABLE, Member, Room, SharedHand, Table


class Viewer(Struct, frozen=True):
    """A browser in front of one table: the public, a member, or one who may see another's hand."""

    guest: str | None  # None for a screen that only watches
    member: Member | None
    table: int
    own_seat: int | None  # the seat whose cards are theirs in that table's round
    watched: SharedHand | None = None  # the hand at that table which its owner shares with them
    watched_seat: int | None = None  # that hand's seat in the round, if its owner was dealt in


def viewer_of(room: Room, guest: str | None, held_to: int | None = None) -> Viewer:
    """`held_to` is the table that the connection asked for. Refuses one that is not open."""
    member = room.member_for(guest)
    table = shown_table(room, member, held_to)
    if member is None:
        return Viewer(guest, None, table.number, None)
    watch = watch_of(room, member.id)
    if watch is None or not watch.allowed or watch.table != table.number:
        return Viewer(guest, member, table.number, _dealt_seat(table, member.id))
    seats = _dealt_seat(table, member.id), watch, _dealt_seat(table, watch.player)
    return Viewer(guest, member, table.number, *seats)


def shown_table(room: Room, member: Member | None, held_to: int | None = None) -> Table:
    if held_to is not None:
        return named_table(room, held_to)
    if member is None:
        return room.first_table
    if table := room.table_of(member.id):
        return table
    watch = watch_of(room, member.id)
    return room.tables[watch.table] if watch else room.first_table


def listed_at(room: Room, table: Table) -> set[str]:
    """The ids of those whose `shown_table` this is by default, or who hold or see a hand there."""
    listed = {*table.seats, *table.queue}
    listed.update(
        one.watcher for one in room.shared_hands if one.table == table.number and one.allowed
    )
    placed = room.places()
    watching = {watch.watcher: watch.table for watch in room.shared_hands}
    for member in room.members:
        if member.id not in placed and watching.get(member.id, FIRST_TABLE) == table.number:
            listed.add(member.id)
    return listed.union(player.member for player in table.round.players) if table.round else listed


def _dealt_seat(table: Table, member_id: str) -> int | None:
    """The seat in which a member was dealt in, though someone else may sit there by now."""
    player = table.round.player_for(member_id) if table.round else None
    return player.seat if player else None
