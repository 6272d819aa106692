"""Runs a match in a room: seating each stage, dealing, the breaks, and the podium.

Each `..._at` says when the step after it is due, for `ticks`.
"""

from msgspec.structs import replace

from game.match.plan import Plan
from game.match.seating import seating_for, seats_to_fill
from game.party import podium, rounds, seating, tables
from game.party.clock import AT_ONCE
from game.party.draft import Draft, Presence, named_member
from game.party.state import MAX_TABLES, Match, Room, Table
from game.records.format import MatchRecord

# People look at their last result for this long, and then at the table where they play next. That
# lets each phone cut for the stage's first deal.
LAST_RESULT_MS = 6_000
AWAY_BEFORE_AUTO_MS = 30_000
ALL_AWAY_BEFORE_AUTO_MS = 3_000


def entrants(room: Room) -> list[str]:
    """Every person who has a seat or a place in a queue, other than at real cards."""
    placed = {one for table in match_tables(room) for one in (*table.seats, *table.queue)}
    return [member.id for member in room.members if member.id in placed and not member.bot]


def match_tables(room: Room) -> list[Table]:
    return [table for table in room.tables.values() if not table.real_cards]


def places_for_people(room: Room) -> int:
    other_tables = len(room.tables) - len(match_tables(room))
    return (MAX_TABLES - other_tables) * room.first_table.seat_count


def start(draft: Draft, plan: Plan) -> None:
    room = draft.room
    room.matches_begun += 1
    podium.hide(draft)
    room.match = Match(room.matches_begun, plan, began_ms=draft.record_time())
    _draw_seating(draft)
    _take_seats(draft)
    begin_stage(draft)


def end(draft: Draft, *, on_podium: bool) -> None:
    """Rounds in play go on, and count for the evening alone."""
    room, match = draft.room, _match(draft)
    names = {one.id: one.name for one in room.members if one.id in match.tally.entrants}
    room.match = match = replace(
        match, state="over", tally=match.tally.with_entrants(names), on_podium=on_podium
    )
    draft.matches += (
        MatchRecord(
            match.number,
            match.plan,
            match.began_ms,
            draft.record_time(),
            room.rounds_ended,
            tuple(match.standings),
        ),
    )
    if on_podium:
        podium.show(draft)
    draft.note_progress()


def deal(draft: Draft, table: Table) -> None:
    """A bot takes the seat of anyone who has left."""
    tables.fill_with_bots(draft, table, _match(draft).table_size)
    rounds.deal(draft, table)


def has_deals_left(room: Room, table: Table) -> bool:
    """Between a table's rounds. One whose people have all left has none."""
    match = room.running_match
    if match is None or match.state != "playing" or table.real_cards:
        return False
    played = match.tally.deals_played(match.stage, table.number)
    return played < match.plan.deals and any(not one.bot for one in room.seated_at(table))


def is_playing(room: Room, table: Table) -> bool:
    return not table.real_cards and (table.in_play or has_deals_left(room, table))


def break_ends_at(room: Room, table: Table) -> int | None:
    """When the table's next deal comes at the latest, if that is known."""
    match, break_ms = room.running_match, room.settings.break_seconds * 1000
    if match is None or table.in_play or room.paused or room.podium:
        return None
    if match.state == "break":
        return match.break_began_ms + break_ms
    return table.last_progress_ms + break_ms if has_deals_left(room, table) else None


def deal_at(room: Room, table: Table, presence: Presence) -> int | None:
    if room.running_match is None or room.running_match.state != "playing":
        return None
    latest = break_ends_at(room, table)
    return AT_ONCE if latest is not None and _all_ready(room, [table], presence) else latest


def auto_at(room: Room, table: Table, presence: Presence) -> int | None:
    return min(_auto_times(room, table, presence).values(), default=None)


def put_on_auto(draft: Draft, table: Table) -> None:
    for member_id, time in _auto_times(draft.room, table, draft.moment.presence).items():
        if time <= draft.moment.now_ms:
            member = draft.update_member(member_id, auto=True)
            draft.announce("auto", about=member, value=True, at=table)


def stage_end_at(room: Room) -> int | None:
    match = room.running_match
    if match is None or match.state != "playing":
        return None
    return None if any(is_playing(room, table) for table in room.tables.values()) else AT_ONCE


def end_stage(draft: Draft) -> None:
    match = _match(draft)
    if match.stage == match.plan.stages or not entrants(draft.room):
        end(draft, on_podium=True)
        return
    draft.room.match = replace(match, state="break", break_began_ms=draft.moment.now_ms)
    draft.note_progress()
    _draw_seating(draft)
    for table in match_tables(draft.room):
        draft.table(table.number).ready = ()


def next_stage_at(room: Room, presence: Presence) -> int | None:
    """Both steps of a break: the change of tables, and then the first deal."""
    match = room.running_match
    if match is None or match.state != "break":
        return None
    if (ends := break_ends_at(room, room.first_table)) is None:
        return None
    if _all_ready(room, match_tables(room), presence):
        return AT_ONCE
    if match.seated:
        return ends
    return min(match.break_began_ms + LAST_RESULT_MS, (match.break_began_ms + ends) // 2)


def go_on_to_next_stage(draft: Draft) -> None:
    room, match = draft.room, _match(draft)
    people = entrants(room)
    if not people:
        end(draft, on_podium=True)
        return
    drawn = {one for table in match.seatings[-1] for one in table}
    # Someone has come or gone during the break.
    if redrawn := drawn != set(people[: places_for_people(room)]):
        room.match = replace(match, seatings=match.seatings[:-1])
        _draw_seating(draft)
    if redrawn or not match.seated or _is_out_of_place(room):
        _take_seats(draft)
    if match.seated:
        begin_stage(draft)


def begin_stage(draft: Draft) -> None:
    match = _match(draft)
    draft.room.match = replace(match, state="playing", stage=match.stage + 1)
    draft.note_progress()
    for table in match_tables(draft.room):
        deal(draft, draft.table(table.number))


def coming_tables(room: Room) -> dict[int, tuple[str, ...]]:
    """The latest seating by table. Its tables are the lowest that are not for real cards."""
    assert room.match is not None
    real = {table.number for table in room.tables.values() if table.real_cards}
    numbers = (number for number in range(1, MAX_TABLES + 1) if number not in real)
    return dict(zip(numbers, room.match.seatings[-1], strict=False))


def _match(draft: Draft) -> Match:
    assert draft.room.match is not None
    return draft.room.match


def _draw_seating(draft: Draft) -> None:
    """Anyone past the last table's last seat goes on waiting."""
    room, match = draft.room, _match(draft)
    people = entrants(room)[: places_for_people(room)]
    tally = match.tally.with_entrants({one: named_member(room, one).name for one in people})
    ranked = [line.member for line in tally.standings(match.plan) if line.member in people]
    size = seats_to_fill(len(people), room.first_table.player_counts)
    seed = int.from_bytes(draft.new_secret())
    drawn = seating_for(match.plan, ranked, size, match.seatings, seed)
    seatings = (*match.seatings, tuple(map(tuple, drawn)))
    room.match = replace(match, tally=tally, seatings=seatings, table_size=size, seated=False)


def _is_out_of_place(room: Room) -> bool:
    """Whoever stood up and came back during the break is in a queue now."""
    coming = coming_tables(room).items()
    return any(one not in room.tables[number].seats for number, people in coming for one in people)


def _take_seats(draft: Draft) -> None:
    room, model, coming = draft.room, draft.room.first_table, coming_tables(draft.room)
    ready = {one for table in match_tables(room) for one in table.ready}
    waiting = [
        one for one in entrants(room) if not any(one in people for people in coming.values())
    ]
    for table in match_tables(room):
        if table.number in coming:
            _clear_table(draft, draft.table(table.number), model, coming[table.number])
        else:
            tables.close_table(draft, table.number)
    for number, people in coming.items():
        if number not in room.tables:
            tables.open_table(draft, model.game, model.rules)
        table = draft.table(number)
        for member_id in people:
            if member_id not in table.seats:
                seating.take_seat(table, member_id, seating.free_seats(table)[0])
        table.ready = tuple(one for one in people if one in ready)
    for number in coming:
        tables.fill_with_bots(draft, draft.table(number), _match(draft).table_size)
    draft.table(model.number).queue = tuple(waiting)
    room.match = replace(_match(draft), seated=True)


def _clear_table(draft: Draft, table: Table, model: Table, people: tuple[str, ...]) -> None:
    """People who all stay together keep their seats, and their last result."""
    same_game = (table.game, table.rules) == (model.game, model.rules)
    here = [member.id for member in draft.room.seated_at(table) if not member.bot]
    table.queue = ()
    if same_game and set(here) == set(people) and len(table.seats) <= _match(draft).table_size:
        return
    if not same_game:
        table.game, table.rules = model.game, model.rules
        table.carried, table.carried_members = {}, {}
    table.seats, table.ready, table.round = {}, (), None
    draft.next_step(table)


def _all_ready(room: Room, some_tables: list[Table], presence: Presence) -> bool:
    """Whether all at these tables who are here, and play for themselves, are ready. One must be."""
    ready = {one for table in some_tables for one in table.ready}
    if presence.online.isdisjoint(ready):
        return False
    seated = {one for table in some_tables for one in table.seats}
    awaited = (seated - ready) & presence.online
    return all(member.auto for member in room.members if member.id in awaited)


def _auto_times(room: Room, table: Table, presence: Presence) -> dict[str, int]:
    """When each player who is away is put on auto, so that they hold up no other table."""
    if room.running_match is None or not table.in_play:
        return {}
    away = [one.id for one in room.seated_at(table) if not one.bot and not one.auto]
    away = [one for one in away if one not in presence.online]
    if away and presence.online.isdisjoint(table.seats):
        last_left = max(map(presence.away_since, away))
        return dict.fromkeys(away, last_left + ALL_AWAY_BEFORE_AUTO_MS)
    return {one: presence.away_since(one) + AWAY_BEFORE_AUTO_MS for one in away}
