"""Seats and the queue: who sits where, and who gives way to whom."""

from game.party.draft import Draft, named_member
from game.party.state import Member, Room


def free_seats(room: Room) -> list[int]:
    """Rising. Every seat that was dealt to stays taken while its round lasts."""
    taken = {member.seat for member in room.members}
    if round_ := room.live_round:
        taken.update(round_.seats)
    return [seat for seat in range(room.player_counts[-1]) if seat not in taken]


def take_seat(draft: Draft, member: Member, seat: int) -> None:
    _leave_queue(draft.room, member)
    member.seat = seat
    member.seated_order = draft.next_serial()


def take_place(draft: Draft, member: Member) -> None:
    """Seat a member as low as can be, or queue them at a full table."""
    if free := free_seats(draft.room):
        take_seat(draft, member, free[0])
    else:
        draft.room.queue += (member.id,)


def leave_place(draft: Draft, member: Member) -> None:
    """Give up the seat or the place in the queue. The table plays out a hand that is left."""
    _leave_queue(draft.room, member)
    member.seat = None
    member.ready = member.auto = False
    member.timeouts = 0
    if draft.room.in_play:
        draft.update_player(member.id, left=True)


def seat_the_queue(draft: Draft) -> None:
    if draft.room.queue:
        for member, seat in zip(_waiting(draft), free_seats(draft.room), strict=False):
            take_seat(draft, member, seat)


def fit_to_seats(draft: Draft, seats_before: int) -> None:
    """Follow a change in the number of seats."""
    room = draft.room
    seats = room.player_counts[-1]
    if seats < seats_before:
        seated = list(room.seated().values())
        for seat, member in enumerate(seated[:seats]):
            member.seat = seat
        for member in seated[seats:]:
            leave_place(draft, member)
        room.queue = (*(member.id for member in seated[seats:] if not member.bot), *room.queue)
    elif seats > seats_before:
        here_first = sorted(room.queue, key=lambda member_id: not draft.is_online(member_id))
        for member_id, seat in zip(here_first, free_seats(room), strict=False):
            take_seat(draft, named_member(room, member_id), seat)


def change_seats_for_deal(draft: Draft) -> None:
    """Bots give way to everyone who waits. Then the rotation moves one seat."""
    room = draft.room
    seat_the_queue(draft)
    for newcomer in _waiting(draft):
        leaver = next_to_yield(room)
        if leaver is None or leaver.seat is None:
            return
        seat = leaver.seat
        leave_place(draft, leaver)
        take_seat(draft, newcomer, seat)
        draft.announce("rotation", by=leaver, about=newcomer)
        if not leaver.bot:
            room.queue += (leaver.id,)
            return


def next_to_yield(room: Room) -> Member | None:
    """Who gives a seat to the queue at the next deal, as far as can be told by now."""
    seated = room.seated().values()
    if bots := [member for member in seated if member.bot]:
        return bots[-1]
    round_, rotation = room.round, room.settings.rotation
    if round_ is None or round_.void or rotation == "off":
        return None
    if rotation == "loser" and round_.points is None:
        return None
    points = round_.points if rotation == "loser" and round_.points else {}
    candidates = [
        (points.get(player.seat, 0), member.seated_order, member)
        for member in seated
        if (player := round_.player_for(member.id))
    ]
    return min(candidates, key=lambda entry: entry[:2])[2] if candidates else None


def _waiting(draft: Draft) -> list[Member]:
    """The queue in order, passing over those who are away."""
    room = draft.room
    return [named_member(room, waiter) for waiter in room.queue if draft.is_online(waiter)]


def _leave_queue(room: Room, member: Member) -> None:
    room.queue = tuple(waiter for waiter in room.queue if waiter != member.id)
