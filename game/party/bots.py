"""The seats that the server plays: bots, and people on auto. The thinking is done elsewhere."""

from msgspec import Struct
from msgspec.structs import replace

from game.interface import Sight
from game.moves import Move
from game.party import rounds
from game.party.commands import BotMove
from game.party.draft import Draft
from game.party.state import Member, Room
from game.refusal import Refusal
from game.replay import sight_from
from game.text import N_


class BotTurn(Struct, frozen=True):
    step: str
    seat: int
    sight: Sight | None  # None where the fallback is the move, with no thinking
    fallback: Move


def bot_turns(room: Room) -> list[BotTurn]:
    awaited, round_ = _awaited_bots(room), room.round
    if not awaited or round_ is None:
        return []
    game = room.rulebook
    return [
        BotTurn(
            room.step,
            seat,
            sight_of(room, member.id) if member.bot or game.bot_plays_auto else None,
            game.timeout_move(round_.state, seat),
        )
        for seat, member in awaited.items()
    ]


def sight_of(room: Room, member_id: str) -> Sight:
    """What a member who is playing in the round can see."""
    round_ = room.live_round
    assert round_ is not None
    player = round_.player_for(member_id)
    assert player is not None
    return sight_from(room.rulebook, round_.rules, round_.state, round_.seats, player.seat)


def move_for_bot(draft: Draft, command: BotMove) -> None:
    room = draft.room
    if command.step != room.step or command.move.seat not in _awaited_bots(room):
        raise Refusal("stale", N_("The table has moved on."))
    assert room.round is not None
    rounds.make_move(draft, room.round, replace(command.move, by="bot"))


def _awaited_bots(room: Room) -> dict[int, Member]:
    automatic = [member for member in room.members if member.auto or member.guest is None]
    round_ = room.live_round
    if not automatic or round_ is None or room.paused:
        return {}
    awaited = room.rulebook.waiting_for(round_.state)
    return {
        member.seat: member
        for member in automatic
        if member.seat is not None and member.seat in awaited
    }
