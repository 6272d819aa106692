"""Seats and queues: who sits where, and who gives way to whom."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.party.draft import Draft, named_member
from game.party.state import DealtTable, Member, RealTable, Room, Table
from game.refusal import Refusal
from game.text import N_


class Swap(Struct, frozen=True):
    """A seat that passes to someone in the queue."""

    leaver: Member
    newcomer: Member


def free_seats(table: Table) -> list[int]:
    """The free seats, rising. Every seat that was dealt to stays taken while its round lasts."""
    taken = set(table.seats.values())
    if round_ := table.live_round:
        taken.update(round_.seats)
    return [seat for seat in range(table.seat_count) if seat not in taken]


def bots_at(room: Room, table: Table) -> list[Member]:
    """The bots there, in the order in which they give way: the highest seat first."""
    bots = [member for member in room.seated_at(table) if member.bot]
    return sorted(bots, key=lambda bot: -table.seats[bot.id])


def waiting_at(room: Room, table: Table) -> list[Member]:
    """The queue in order, passing over those who could not take a seat now."""
    queue = (named_member(room, waiter) for waiter in table.queue)
    return [member for member in queue if member.presence in ("here", "no_phone")]


def table_for_newcomer(room: Room) -> Table:
    """The fullest table that has a free seat, or else the one with the shortest wait."""
    tables: list[Table] = [*(room.dealt_tables or room.tables.values())]
    if with_room := [table for table in tables if free_seats(table)]:
        return max(with_room, key=lambda table: len(table.seats))
    return min(tables, key=lambda table: (len(table.queue), -len(bots_at(room, table))))


def why_not_sit(member: Member, table: Table) -> Refusal | None:
    if isinstance(table, RealTable):
        refusal = Refusal("not_allowed", N_("A bot cannot play with real cards."))
        return refusal if member.bot else None
    if member.presence == "no_phone":
        template = N_("%(name)s has no phone, and can sit only at a table with real cards.")
        return Refusal("not_allowed", template, {"name": member.name})
    return None


def take_seat(table: Table, member_id: str, seat: int) -> None:
    _leave_queue(table, member_id)
    table.seats = {**table.seats, member_id: seat}


def take_place(table: Table, member_id: str) -> None:
    """Seat a member who has no place as low as can be, or queue them at a full table."""
    if free := free_seats(table):
        take_seat(table, member_id, free[0])
    else:
        table.queue += (member_id,)


def leave_place(draft: Draft, member_id: str, *, sits_out: bool = False) -> None:
    """Give up any seat or place in a queue. The table plays out a hand that is left."""
    draft.update_member(member_id, auto=False, timeouts=0, sits_out=sits_out)
    if (place := draft.room.table_of(member_id)) is None:
        return
    table = draft.table(place.number)
    _leave_queue(table, member_id)
    table.seats = {other: seat for other, seat in table.seats.items() if other != member_id}
    if isinstance(table, DealtTable):
        table.ready = tuple(other for other in table.ready if other != member_id)
    if table.in_play:
        update_player(table, member_id, left=True)


def move_to(draft: Draft, member_id: str, number: int) -> None:
    leave_place(draft, member_id)
    table = draft.table(number)
    if draft.room.match_runs_at(table):
        table.queue += (member_id,)  # until the next stage
    else:
        take_place(table, member_id)
    if isinstance(table, RealTable):
        table.last_progress_ms = draft.moment.now_ms  # it is in use again


def update_player(table: Table, member_id: str, **changes: object) -> None:
    """Change a member's entry in the table's round, if they were dealt in."""
    if round_ := table.round:
        round_.players = tuple(
            replace(player, **changes) if player.member == member_id else player
            for player in round_.players
        )


def long_gone(room: Room, table: Table) -> list[Member]:
    """Those who must give up their place here now. A match keeps its players' seats for them."""
    match = room.running_match if room.match_runs_at(table) else None
    return [
        member
        for member in room.members
        if member.presence == "gone"
        and table.has_place_for(member.id)
        and not table.is_playing(member.id)
        and not (match and member.id in match.tally.entrants)
    ]


def free_seats_of_the_gone(draft: Draft, table: Table) -> None:
    for member in long_gone(draft.room, table):
        leave_place(draft, member.id)
        draft.announce("gone", about=member, at=table)


def seat_the_queue(draft: Draft, table: Table) -> None:
    if table.queue and not draft.room.match_runs_at(table):
        for member, seat in zip(waiting_at(draft.room, table), free_seats(table), strict=False):
            take_seat(table, member.id, seat)


def fit_to_seats(draft: Draft, table: Table, seats_before: int) -> None:
    """Follow a change in the number of seats."""
    seats = table.seat_count
    if seats < seats_before:
        seated = list(table.by_seat().values())
        for member_id in seated[seats:]:
            leave_place(draft, member_id)
        table.seats = {member_id: seated.index(member_id) for member_id in table.seats}
        people = (one for one in seated[seats:] if not named_member(draft.room, one).bot)
        table.queue = (*people, *table.queue)
    elif seats > seats_before:
        seat_the_queue(draft, table)
        for member_id, seat in zip(table.queue, free_seats(table), strict=False):
            take_seat(table, member_id, seat)


def swaps_at_next_deal(room: Room, table: Table) -> list[Swap]:
    """Bots give way to everyone who waits, and then the rotation moves one seat."""
    if not table.queue or room.match_runs_at(table):
        return []
    leavers = givers_at_next_deal(room, table)
    return list(map(Swap, leavers, waiting_at(room, table)))


def givers_at_next_deal(room: Room, table: Table) -> list[Member]:
    """Who would give a seat to the queue, in order, as far as can be told by now."""
    round_, leaver = table.round, None
    if round_ is not None and not round_.void:
        if round_.points is not None:
            points = {player.member: round_.points[player.seat] for player in round_.players}
            leaver = rotated_out(room, table, points)
        elif room.settings.rotation == "in_turn":
            leaver = rotated_out(room, table, {player.member: 0 for player in round_.players})
    return [*bots_at(room, table), *([leaver] if leaver else [])]


def rotated_out(room: Room, table: Table, points: Mapping[str, int]) -> Member | None:
    """The person who gives way after a round in which its players made these points."""
    rotation = room.settings.rotation
    players = [named_member(room, one) for one in table.seats if one in points]
    people = [member for member in players if not member.bot]
    if rotation == "off" or not people:
        return None
    # `min` takes the first of equals, who is the one that has sat longest.
    return min(people, key=lambda member: points[member.id] if rotation == "loser" else 0)


def idle_swaps(room: Room, table: Table) -> list[Swap]:
    """The seats that the queue may have even though no deal comes, since nobody is using them."""
    if not table.queue:
        return []
    seated = room.seated_at(table)
    deserted = not any(member.is_person_here and not member.auto for member in seated)
    away = [member for member in seated if deserted and not member.bot]
    return list(map(Swap, [*bots_at(room, table), *away], waiting_at(room, table)))


def swap(draft: Draft, table: Table, change: Swap) -> None:
    """The leaver goes to the back of the queue, unless they are a bot."""
    seat = table.seats[change.leaver.id]
    leave_place(draft, change.leaver.id)
    take_seat(table, change.newcomer.id, seat)
    draft.announce("rotation", by=change.leaver, about=change.newcomer, at=table)
    if not change.leaver.bot:
        table.queue += (change.leaver.id,)


def _leave_queue(table: Table, member_id: str) -> None:
    table.queue = tuple(waiter for waiter in table.queue if waiter != member_id)
