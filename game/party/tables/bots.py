"""The seats that the server plays: bots, and people on auto. The thinking is done elsewhere."""

from msgspec import Struct

from game.interface import Level, Sight
from game.moves import Move
from game.party.state import FIRST_TABLE, Member, Room, Table
from game.replay import sight_from


class BotTurn(Struct, frozen=True):
    table: int
    step: str
    seat: int
    sight: Sight | None  # None where the fallback is the move, with no thinking
    fallback: Move
    level: Level


def bot_turns(room: Room, number: int = FIRST_TABLE) -> list[BotTurn]:
    """What the server has to play at one table now."""
    table = room.tables[number]
    awaited, round_ = awaited_bots(room, table), table.round
    if not awaited or round_ is None:
        return []
    game = table.rulebook
    # In a match, walking away must never pay.
    auto_level: Level = "easy" if room.match_of_round(table) else "strong"
    return [
        BotTurn(
            number,
            table.step,
            seat,
            sight_of(room, member.id) if member.bot or game.bot_plays_auto else None,
            game.timeout_move(round_.state, seat),
            member.level if member.bot and not table.time_is_up else auto_level,
        )
        for seat, member in awaited.items()
    ]


def sight_of(room: Room, member_id: str) -> Sight:
    """What a member who is playing in a round can see."""
    table = room.table_of(member_id)
    assert table is not None
    round_ = table.live_round
    assert round_ is not None
    player = round_.player_for(member_id)
    assert player is not None
    return sight_from(table.rulebook, round_.rules, round_.state, round_.seats, player.seat)


def awaited_bots(room: Room, table: Table) -> dict[int, Member]:
    """The members whose turn it is and for whom the server plays, by seat."""
    round_, seats = table.live_round, table.seats
    if round_ is None or round_.unplayable or room.paused:
        return {}
    everyone = table.time_is_up
    automatic = [
        one for one in room.members if (everyone or one.auto or one.bot) and one.id in seats
    ]
    awaited = table.rulebook.waiting_for(round_.state) if automatic else ()
    return {seats[member.id]: member for member in automatic if seats[member.id] in awaited}
