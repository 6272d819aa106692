"""Seats and queues: who sits where, and who gives way to whom."""

from msgspec.structs import replace

from game.party.draft import Draft, named_member
from game.party.state import Member, Room, Table
from game.refusal import Refusal
from game.text import N_


def free_seats(table: Table) -> list[int]:
    """Rising. Every seat that was dealt to stays taken while its round lasts."""
    taken = set(table.seats.values())
    if round_ := table.live_round:
        taken.update(round_.seats)
    return [seat for seat in range(table.seat_count) if seat not in taken]


def bots_at(room: Room, table: Table) -> list[Member]:
    return [member for member in room.seated_at(table) if member.bot]


def table_for_newcomer(room: Room) -> Table:
    """The fullest table that has a free seat, or else the one with the shortest wait."""
    tables = [one for one in room.tables.values() if not one.real_cards] or [*room.tables.values()]
    if with_room := [table for table in tables if free_seats(table)]:
        return max(with_room, key=lambda table: len(table.seats))
    return min(tables, key=lambda table: (len(table.queue), -len(bots_at(room, table))))


def verify_may_sit(member: Member, table: Table) -> None:
    if member.bot and table.real_cards:
        raise Refusal("not_allowed", N_("A bot cannot play with real cards."))
    if member.guest is None and not member.bot and not table.real_cards:
        template = N_("%(name)s has no phone, and can sit only at a table with real cards.")
        raise Refusal("not_allowed", template, {"name": member.name})


def take_seat(table: Table, member_id: str, seat: int) -> None:
    _leave_queue(table, member_id)
    table.seats = {**table.seats, member_id: seat}


def take_place(table: Table, member_id: str) -> None:
    """Seat a member who has no place as low as can be, or queue them at a full table."""
    if free := free_seats(table):
        take_seat(table, member_id, free[0])
    else:
        table.queue += (member_id,)


def leave_place(draft: Draft, member_id: str) -> None:
    """Give up any seat or place in a queue. The table plays out a hand that is left."""
    draft.update_member(member_id, auto=False, timeouts=0)
    if (place := draft.room.table_of(member_id)) is None:
        return
    table = draft.table(place.number)
    _leave_queue(table, member_id)
    table.seats = {other: seat for other, seat in table.seats.items() if other != member_id}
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


def update_player(table: Table, member_id: str, **changes: object) -> None:
    """Change a member's entry in the table's round, if they were dealt in."""
    if round_ := table.round:
        round_.players = tuple(
            replace(player, **changes) if player.member == member_id else player
            for player in round_.players
        )


def seat_the_queue(draft: Draft, table: Table) -> None:
    if table.queue and not draft.room.match_runs_at(table):
        for member_id, seat in zip(_waiting(draft, table), free_seats(table), strict=False):
            take_seat(table, member_id, seat)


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
        here_first = sorted(table.queue, key=lambda member_id: not draft.is_online(member_id))
        for member_id, seat in zip(here_first, free_seats(table), strict=False):
            take_seat(table, member_id, seat)


def change_seats_for_deal(draft: Draft, table: Table) -> None:
    """Bots give way to everyone who waits. Then the rotation moves one seat."""
    seat_the_queue(draft, table)
    for newcomer in _waiting(draft, table):
        leaver = next_to_yield(draft.room, table)
        if leaver is None:
            return
        seat = table.seats[leaver.id]
        leave_place(draft, leaver.id)
        take_seat(table, newcomer, seat)
        draft.announce("rotation", by=leaver, about=named_member(draft.room, newcomer), at=table)
        if not leaver.bot:
            table.queue += (leaver.id,)
            return


def next_to_yield(room: Room, table: Table) -> Member | None:
    """Who gives a seat to the queue at the next deal, as far as can be told by now."""
    if room.match_runs_at(table):
        return None
    if bots := bots_at(room, table):
        return max(bots, key=lambda bot: table.seats[bot.id])
    round_, rotation = table.round, room.settings.rotation
    if round_ is None or round_.void or rotation == "off":
        return None
    if rotation == "loser" and round_.points is None:
        return None
    points = round_.points if rotation == "loser" and round_.points else {}
    # `min` takes the first of equals, who is the one that has sat longest.
    players = [player for member_id in table.seats if (player := round_.player_for(member_id))]
    leaver = min(players, key=lambda player: points.get(player.seat, 0), default=None)
    return named_member(room, leaver.member) if leaver else None


def _waiting(draft: Draft, table: Table) -> list[str]:
    """The queue in order, passing over those who are away. Real cards need no connection."""
    return [waiter for waiter in table.queue if table.real_cards or draft.is_online(waiter)]


def _leave_queue(table: Table, member_id: str) -> None:
    table.queue = tuple(waiter for waiter in table.queue if waiter != member_id)
