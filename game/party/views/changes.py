"""What differs between two versions of a room, so that a move costs only what its table costs."""

from msgspec.structs import replace

from game.party.state import DealtTable, Member, Room, Table
from game.party.tables.seating import free_seats
from game.party.views.viewer import shown_table


def tables_with_moves(before: Room, after: Room) -> set[int]:
    """The tables that differ, if moves in rounds that go on are all that happened; else none.

    This is the usual case, and then `changed_tables` would give the same.
    """
    earlier, moved = before.tables, set()
    for number, table in after.tables.items():
        if (was := earlier.get(number)) is not table:
            if was is None or not _differ_by_moves(was, table):
                return set()
            moved.add(number)
    rest_is_same = replace(before, version=after.version, tables=after.tables) == after
    return moved if rest_is_same and len(earlier) == len(after.tables) else set()


def changed_tables(before: Room, after: Room) -> set[int]:
    """The tables, open in either version, whose views, bots or clock may differ.

    While this is not every table, everyone is still at the table where they were.
    """
    if before.tables.keys() != after.tables.keys():
        return {*before.tables, *after.tables}
    earlier = before.tables
    changed = {number for number, table in after.tables.items() if table is not earlier[number]}
    for number in changed:
        if _places(earlier[number]) != _places(after.tables[number]):
            return set(after.tables)
    # A round's start or end changes the buttons of the host, and of those who have seen a hand.
    for number in list(changed):
        round_ = earlier[number].live_round
        if (round_ is not None) != after.tables[number].in_play:
            seen = (*round_.watched, *(one.member for one in round_.players)) if round_ else ()
            changed.update(_table_shown_to(after, one) for one in (after.host, *seen))
    shared_before, shared_after = before.shared_part(), after.shared_part()
    if shared_before == shared_after:
        return changed or set(after.tables)  # every version is shown somewhere
    if _without_results(shared_before) != _without_results(shared_after):
        return set(after.tables)
    pairs = zip(before.members, after.members, strict=False)
    differing = [(old, new) for old, new in pairs if old != new]
    if len(before.members) != len(after.members):
        return set(after.tables)
    if any(_without_play(old) != _without_play(new) for old, new in differing):
        return set(after.tables)
    for old, member in differing:
        if old.presence != member.presence:
            changed.add(_table_shown_to(after, after.host))
        if after.table_of(member.id) is None:
            return set(after.tables)
        changed.update(table.number for table in after.tables.values() if _lists(table, member.id))
        changed.update(watch.table for watch in after.shared_hands if watch.watcher == member.id)
    return changed or set(after.tables)


def _lists(table: Table, member_id: str) -> bool:
    """Whether a member sits, queues or was dealt in at this table."""
    dealt_in = table.round is not None and table.round.player_for(member_id) is not None
    return dealt_in or table.has_place_for(member_id)


def _differ_by_moves(before: Table, after: Table) -> bool:
    """Whether the earlier table becomes the later by taking on just what a move sets."""
    if not (isinstance(before, DealtTable) and isinstance(after, DealtTable)):
        return False
    if before.round is None or after.round is None:
        return False
    return after == replace(
        before,
        turn=after.turn,
        deadline=after.deadline,
        predictions_until=after.predictions_until,
        last_progress_ms=after.last_progress_ms,
        round=replace(before.round, moves=after.round.moves, state=after.round.state),
    )


def _places(table: Table) -> object:
    return type(table), table.seats, table.queue, table.rules, bool(free_seats(table))


def _table_shown_to(room: Room, member_id: str) -> int:
    return shown_table(room, room.member_by_id(member_id)).number


def _without_results(room: Room) -> Room:
    return replace(room, members=(), rounds_ended=0, serial=0, last_record_ms=0, last_scored_ms=0)


def _without_play(member: Member) -> Member:
    presence = "here" if member.in_room else member.presence
    return replace(
        member,
        score=0,
        wins=0,
        rounds=0,
        voids=0,
        auto=False,
        timeouts=0,
        presence=presence,
        seen_ms=0,
    )
