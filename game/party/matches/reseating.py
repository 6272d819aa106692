"""Who is entered in a room's match, and moving them to their tables for each stage."""

import hmac

from msgspec.structs import replace

from game.match.seating import level_at_the_cut, seating_for, seats_to_fill
from game.party.draft import Draft, named_member
from game.party.state import MAX_TABLES, DealtTable, Draw, Match, Room, Table
from game.party.tables import arranging, seating


def entrants(room: Room) -> list[str]:
    """Every person who has a seat or a place in a queue, other than at real cards."""
    placed = {one for table in room.dealt_tables for one in (*table.seats, *table.queue)}
    return [member.id for member in room.members if member.id in placed and not member.bot]


def places_for_people(room: Room) -> int:
    real_tables = len(room.tables) - len(room.dealt_tables)
    return (MAX_TABLES - real_tables) * room.first_table.seat_count


def match_of(room: Room) -> Match:
    assert room.match is not None
    return room.match


def coming_tables(room: Room) -> dict[int, tuple[str, ...]]:
    """The latest seating by table. Its tables are the lowest that are not for real cards."""
    real = room.tables.keys() - {table.number for table in room.dealt_tables}
    numbers = (number for number in range(1, MAX_TABLES + 1) if number not in real)
    return dict(zip(numbers, match_of(room).seatings[-1], strict=False))


def draw_seating(draft: Draft) -> None:
    """Draw the next stage's tables. Anyone past the last table's last seat goes on waiting."""
    room, match = draft.room, match_of(draft.room)
    people = entrants(room)[: places_for_people(room)]
    tally = match.tally.with_entrants({one: named_member(room, one).name for one in people})
    # A person's lot stays the same all match, so that drawing again gives nobody a second chance.
    by_lot = sorted(people, key=lambda one: hmac.digest(match.lots, one.encode(), "sha256"))
    merits = tally.seeding(match.plan)
    ranked = sorted(by_lot, key=merits.__getitem__, reverse=True)
    size = seats_to_fill(len(people), room.first_table.player_counts)
    seed = int.from_bytes(draft.new_secret())
    drawn = seating_for(match.plan, ranked, size, match.seatings, seed)
    seatings = (*match.seatings, tuple(map(tuple, drawn)))
    through, out = level_at_the_cut(ranked, merits, size)
    draw = Draw(through, out) if out and match.plan.is_final(len(seatings)) else None
    room.match = replace(match, tally=tally, seatings=seatings, table_size=size, draw=draw)


def seating_is_outdated(room: Room) -> bool:
    """Whether someone has come or gone since the next stage's tables were drawn."""
    drawn = {one for table in match_of(room).seatings[-1] for one in table}
    return drawn != set(entrants(room)[: places_for_people(room)])


def is_out_of_place(room: Room) -> bool:
    """Whether someone lacks their drawn seat, having stood up and come back during the break."""
    coming = coming_tables(room).items()
    return any(one not in room.tables[number].seats for number, people in coming for one in people)


def take_seats(draft: Draft) -> None:
    room, model, coming = draft.room, draft.room.first_table, coming_tables(draft.room)
    ready = {one for table in room.dealt_tables for one in table.ready}
    seated = {one for people in coming.values() for one in people}
    waiting = tuple(one for one in entrants(room) if one not in seated)
    for table in room.dealt_tables:
        if table.number in coming:
            _clear_table(draft, draft.dealt(table.number), model, coming[table.number])
        else:
            arranging.close_table(draft, table.number)
    for number, people in coming.items():
        if number not in room.tables:
            arranging.open_table(draft, model.game, model.rules)
        table = draft.dealt(number)
        for member_id in people:
            if member_id not in table.seats:
                seating.take_seat(table, member_id, seating.free_seats(table)[0])
        table.ready = tuple(one for one in people if one in ready)
    for number in coming:
        arranging.fill_with_bots(draft, draft.table(number), match_of(room).table_size)
    draft.table(model.number).queue = waiting


def _clear_table(draft: Draft, table: DealtTable, model: Table, people: tuple[str, ...]) -> None:
    """Empties a table for its next people. If they are the same, seats and result are kept."""
    same_game = (table.game, table.rules) == (model.game, model.rules)
    here = {member.id for member in draft.room.seated_at(table) if not member.bot}
    table.queue = ()
    if same_game and here == set(people) and len(table.seats) <= match_of(draft.room).table_size:
        return
    if not same_game:
        table.game, table.rules = model.game, model.rules
        table.carried, table.carried_members = {}, {}
    table.seats, table.ready, table.round = {}, (), None
    draft.next_step(table)
