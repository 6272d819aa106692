"""What is done to whole tables: opening and closing them, and changing their game."""

from collections.abc import Mapping

from game.catalog import game_named
from game.options import RuleValues
from game.party import membership, rounds, seating
from game.party.draft import Draft
from game.party.state import MAX_TABLES, Member, Table
from game.refusal import Refusal
from game.text import N_


def too_many_tables() -> Refusal:
    return Refusal(
        "room_full", N_("A room can have %(limit)s tables at most."), {"limit": MAX_TABLES}
    )


def open_table(draft: Draft, game: str, rules: RuleValues) -> Table:
    """It gets the lowest free number, and goes on counting rounds where that number left off."""
    room = draft.room
    if len(room.tables) >= MAX_TABLES:
        raise too_many_tables()
    number = next(number for number in range(1, MAX_TABLES + 1) if number not in room.tables)
    deals = room.closed_deals.get(number, 0)
    table = Table(number, game, rules, next_secret=b"", step_prefix="", deals=deals)
    rounds.draw_next_secret(draft, table)
    room.closed_deals = {one: n for one, n in room.closed_deals.items() if one != number}
    room.tables = dict(sorted({**room.tables, number: table}.items()))
    draft.copied_tables[number] = table
    return table


def close_table(draft: Draft, number: int) -> None:
    """Only between its rounds."""
    room, table = draft.room, draft.table(number)
    for member_id in (*table.seats, *table.queue):
        seating.leave_place(draft, member_id)
    room.closed_deals = {**room.closed_deals, number: table.deals}
    del room.tables[number], draft.copied_tables[number]


def fill_with_bots(draft: Draft, table: Table, players: int) -> None:
    while len(table.seats) < players and seating.free_seats(table):
        membership.seat_bot(draft, table)


def use_real_cards(draft: Draft, table: Table, real_cards: bool) -> None:
    """Only between its rounds. Those who cannot play the new way stand up."""
    table.real_cards, table.round, table.ready, table.scored = real_cards, None, (), ()
    draft.next_step(table)
    for member in draft.room.members:
        if member.guest is None and table.has_place_for(member.id):
            seating.leave_place(draft, member.id)


def change_game(draft: Draft, table: Table, game: str, rules: RuleValues, by: Member) -> None:
    seats_before = table.seat_count
    if game != table.game:
        table.game, table.rules = game, game_named(game).complete_rules({})
        draft.announce("game", by=by, value=game, at=table)
        if table.round is not None:
            table.round = None
            draft.next_step(table)
    if changed := changed_values(table.rules, rules):
        table.rules = rules
        draft.announce("rules", by=by, value=changed, at=table)
    table.carried, table.carried_members = {}, {}
    table.ready = ()  # they agreed to another game
    seating.fit_to_seats(draft, table, seats_before)


def changed_values(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in after.items() if before[key] != value}
