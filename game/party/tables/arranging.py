"""What is done to whole tables: opening, filling and closing them, and changing their game."""

from collections.abc import Mapping

from game.catalog import game_named
from game.options import RuleValues
from game.party.draft import Draft, named_member
from game.party.people import membership
from game.party.state import MAX_TABLES, DealtTable, Member, Room, Table
from game.party.tables import rounds, seating
from game.refusal import Refusal
from game.text import N_


def too_many_tables() -> Refusal:
    return Refusal(
        "room_full", N_("A room can have %(limit)s tables at most."), {"limit": MAX_TABLES}
    )


def open_table(draft: Draft, game: str, rules: RuleValues, kind: type[Table] = DealtTable) -> Table:
    """Open the lowest free number, which goes on counting rounds where it left off."""
    room = draft.room
    if len(room.tables) >= MAX_TABLES:
        raise too_many_tables()
    number = next(number for number in range(1, MAX_TABLES + 1) if number not in room.tables)
    deals = room.closed_deals.get(number, 0)
    table = kind(number, game, rules, next_secret=b"", step_prefix="", deals=deals)
    rounds.draw_next_secret(draft, table)
    room.closed_deals = {one: n for one, n in room.closed_deals.items() if one != number}
    room.tables = dict(sorted({**room.tables, number: table}.items()))
    draft.copied_tables[number] = table
    return table


def close_table(draft: Draft, number: int) -> None:
    """Stands everyone up and closes the table, which must have no round in play."""
    room, table = draft.room, draft.table(number)
    for member_id in (*table.seats, *table.queue):
        seating.leave_place(draft, member_id)
    room.closed_deals = {**room.closed_deals, number: table.deals}
    room.overdue -= {number}
    del room.tables[number], draft.copied_tables[number]
    if room.featured == number or len(room.tables) == 1:
        room.featured = None


def fill_with_bots(draft: Draft, table: Table, players: int) -> None:
    while len(table.seats) < players and seating.free_seats(table):
        membership.seat_bot(draft, table)


def wanting_seats(room: Room) -> list[tuple[Member, type[Table]]]:
    """Those who queue, and those here who have lost their place, each with their kind of table.

    Real cards stay among themselves, since some of those people have no phone. Whoever is here
    comes first, so that the absent share a table and hold up no other.
    """
    tables = room.tables.values()
    wanting = [(named_member(room, one), type(table)) for table in tables for one in table.queue]
    placed = room.places()
    here = (one for one in room.members if one.is_person_here and not one.sits_out)
    wanting += [(one, DealtTable) for one in here if one.id not in placed][: room.free_places()]
    return sorted(wanting, key=lambda entry: entry[0].presence != "here")


def table_with_room(room: Room, kind: type[Table]) -> Table | None:
    """The fullest one of this kind that plays table 1's game and has a free seat."""
    game = room.first_table.game
    alike = (one for one in room.tables.values() if one.game == game and isinstance(one, kind))
    return max(filter(seating.free_seats, alike), key=lambda one: len(one.seats), default=None)


def seat_everyone(draft: Draft) -> None:
    """Open tables like table 1 for as long as there may be more, and fill the last with bots."""
    room, model = draft.room, draft.room.first_table
    last: Table | None = None
    for member, kind in wanting_seats(room):
        table = table_with_room(room, kind)
        if table is None and len(room.tables) < MAX_TABLES:
            table = open_table(draft, model.game, model.rules, kind)
        if table is not None:
            seating.move_to(draft, member.id, table.number)
            last = table if kind is DealtTable else last
    if last:
        fill_with_bots(draft, draft.table(last.number), last.player_counts[0])


def change_kind(draft: Draft, number: int, kind: type[Table]) -> Table:
    """Between its rounds, make a table dealt or real. Those who cannot play that way stand up."""
    old = draft.table(number)
    table = kind(**{name: getattr(old, name) for name in Table.__struct_fields__})
    draft.room.tables[number] = draft.copied_tables[number] = table
    draft.next_step(table)
    for member in draft.room.members:
        if table.has_place_for(member.id) and seating.why_not_sit(member, table):
            seating.leave_place(draft, member.id)
    return table


def clear_round(draft: Draft, table: Table) -> None:
    """Take an ended round off the table."""
    if isinstance(table, DealtTable) and table.round is not None:
        table.round = None
        draft.next_step(table)


def adds_a_deck(table: Table, game: str, rules: RuleValues) -> bool:
    """Whether these are the table's own game and rules, with the game's second deck."""
    return game == table.game and table.rulebook.plays_on(table.rules, rules)


def change_game(draft: Draft, table: Table, game: str, rules: RuleValues, by: Member) -> None:
    seats_before, plays_on = table.seat_count, adds_a_deck(table, game, rules)
    if game != table.game:
        table.game, table.rules = game, game_named(game).complete_rules({})
        draft.announce("game", by=by, value=game, at=table)
        clear_round(draft, table)
    if changed := changed_values(table.rules, rules):
        table.rules = rules
        draft.announce("rules", by=by, value=changed, at=table)
    if isinstance(table, DealtTable) and not plays_on:
        table.carried, table.carried_members = {}, {}
        table.ready = ()  # they agreed to another game
    seating.fit_to_seats(draft, table, seats_before)


def changed_values(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in after.items() if before[key] != value}
