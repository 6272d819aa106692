"""Ending an evening and beginning the next, with only those who have come."""

from msgspec.structs import replace

from game.party.draft import Draft
from game.party.matches import running
from game.party.people import membership, presence
from game.party.state import FIRST_TABLE, DealtTable, FreePlay, Member, RealTable, Room, Table
from game.party.tables import arranging, rounds, seating
from game.records.format import Adjustment


def begin_new(draft: Draft, host: Member) -> None:
    room = draft.room
    for table in draft.all_dealt():
        if table.in_play:
            rounds.void(draft, table)
    if room.running_match:
        running.end(draft)
    room.mode, room.match, room.paused, room.featured = FreePlay(), None, False, None
    draft.adjustments += (
        Adjustment("reset_scores", draft.record_time(), room.rounds_ended, host.name),
    )
    room.members = tuple(map(_afresh, room.members))
    for member in room.members:
        if member.in_room and member.id != host.id and not _has_come(draft, member):
            seating.leave_place(draft, member.id)
            if member.guest:
                draft.update_member(member.id, presence="gone")
    _gather(draft)
    for number in room.tables:
        _tidy(draft, draft.table(number))


def _afresh(member: Member) -> Member:
    played = member.played_before or member.has_scored
    fresh = replace(member, score=0, wins=0, rounds=0, voids=0, played_before=played)
    return replace(fresh, auto=False, timeouts=0, by_request=False, predicted=0, predicted_right=0)


def _has_come(draft: Draft, member: Member) -> bool:
    """Whether a member is here tonight. Someone with no phone is, while their table is in use."""
    if member.presence == "no_phone":
        place = draft.room.table_of(member.id)
        rests_at = place.last_progress_ms + presence.REAL_TABLE_RESTS_MS if place else 0
        return draft.moment.now_ms < rests_at
    return member.bot or presence.is_connected(draft, member.id)


def _gather(draft: Draft) -> None:
    """Move people down to the lowest tables that can take them, and close the emptied ones."""
    room = draft.room
    for number in reversed(list(room.tables)):
        for member_id in _people_at(room, room.tables[number]):
            if lower := _lower_table_for(room, room.tables[number]):
                _seat_in_place_of_a_bot(draft, member_id, lower.number)
        if number != FIRST_TABLE and not _people_at(room, room.tables[number]):
            arranging.close_table(draft, number)
    for member in room.members:
        unplaced = member.is_person_here and not (member.sits_out or room.table_of(member.id))
        if unplaced and not membership.why_no_place(room):
            _seat_in_place_of_a_bot(draft, member.id, seating.table_for_newcomer(room).number)


def _lower_table_for(room: Room, table: Table) -> Table | None:
    """A lower table with room for one of these people, who keep their game unless too few."""
    if not isinstance(table, DealtTable):
        return None
    too_few = len(_people_at(room, table)) < table.player_counts[0]
    for lower in room.dealt_tables:
        has_room = len(_people_at(room, lower)) < lower.seat_count
        if lower.number < table.number and has_room and (too_few or lower.game == table.game):
            return lower
    return None


def _seat_in_place_of_a_bot(draft: Draft, member_id: str, number: int) -> None:
    table = draft.table(number)
    if not seating.free_seats(table) and (bots := seating.bots_at(draft.room, table)):
        seating.leave_place(draft, bots[0].id)
    seating.move_to(draft, member_id, number)


def _people_at(room: Room, table: Table) -> list[str]:
    return [one.id for one in room.members if table.has_place_for(one.id) and not one.bot]


def _tidy(draft: Draft, table: Table) -> None:
    if isinstance(table, RealTable):
        table.entries, table.undone, table.rounds = (), None, 0  # a past evening is not corrected
    elif isinstance(table, DealtTable):
        table.ready = ()
        if table.round and any(one.member not in table.seats for one in table.round.players):
            arranging.clear_round(draft, table)
