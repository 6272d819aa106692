"""The rounds of a table that plays with a real deck: entering one, and taking it back."""

from collections.abc import Mapping

from msgspec import UNSET
from msgspec.structs import replace

from game.party.draft import KEPT_NOTICES, Draft, named_member
from game.party.state import Entry, Member, RealTable
from game.party.tables import seating
from game.records.format import RECORD_FORMAT, RealPlayer, RealRound
from game.records.tally import UNDOABLE_ROUNDS


def score(
    draft: Draft, table: RealTable, points: Mapping[str, int], lead: str | None, by: Member
) -> None:
    """Everyone in `points` is seated there. The queue moves as it does at a dealt table."""
    room, players = draft.room, []
    for member_id in sorted(points, key=table.seats.__getitem__):
        member = draft.put_member(named_member(room, member_id).plus_round(points[member_id]))
        players.append(
            RealPlayer(table.seats[member_id], member_id, member.name, points[member_id])
        )
    table.rounds += 1
    record = replace(
        _record(draft, table, tuple(players), by),
        lead=UNSET if lead is None else table.seats[lead],
        counted=table.rounds,
    )
    draft.records += (record,)
    _announce(draft, table, "score_round", by, record.number)
    leaver, waiting = seating.rotated_out(room, table, points), seating.waiting_at(room, table)
    rotated = None
    if leaver and waiting:
        seating.swap(draft, table, seating.Swap(leaver, waiting[0]))
        rotated = leaver.id, waiting[0].id
    table.entries = (*table.entries, Entry(record, by.id, rotated))[-UNDOABLE_ROUNDS:]
    table.undone = None


def undo(draft: Draft, table: RealTable, by: Member) -> None:
    """History is never rewritten: the undoing is a record too, with the opposite points."""
    table.entries, entry = table.entries[:-1], table.entries[-1]
    table.undone = slip = entry.record
    table.rounds -= 1
    for player in slip.players:
        if member := draft.room.member_by_id(player.member):
            draft.put_member(member.minus_round(player.points))
    opposite = tuple(replace(player, points=-player.points) for player in slip.players)
    record = _record(draft, table, opposite, by)
    draft.records += (replace(record, lead=slip.lead, undoes=slip.number, counted=slip.counted),)
    _announce(draft, table, "undo_round", by, slip.number)
    if entry.rotated:
        _rotate_back(table, *entry.rotated)


def _rotate_back(table: RealTable, leaver: str, newcomer: str) -> None:
    """The round may be entered again, so its players get their seats back."""
    if leaver in table.queue and newcomer in table.seats:
        others = {member: seat for member, seat in table.seats.items() if member != newcomer}
        table.seats = {leaver: table.seats[newcomer], **others}
        table.queue = (newcomer, *(one for one in table.queue if one != leaver))


def _record(
    draft: Draft, table: RealTable, players: tuple[RealPlayer, ...], by: Member
) -> RealRound:
    table.deals += 1
    draft.room.rounds_ended += 1
    draft.next_step(table)
    return RealRound(
        format=RECORD_FORMAT,
        room=draft.room.code,
        table=table.number,
        number=table.deals,
        ended=draft.record_time(),
        game=table.game,
        real_cards=True,
        by=by.name,
        players=players,
    )


def _announce(draft: Draft, table: RealTable, kind: str, by: Member, number: int) -> None:
    """Tell the table, and the host wherever they are."""
    room = draft.room
    draft.announce(kind, by=by, value=number, at=table)
    hosts = room.table_of(room.host) or room.first_table
    if by.id != room.host and hosts.number != table.number:
        hosts = draft.table(hosts.number)
        copy = replace(table.notices[-1], table=table.number)
        hosts.notices = (*hosts.notices, copy)[-KEPT_NOTICES:]
