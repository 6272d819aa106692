"""The Doudizhu player behind bots, auto-play and hints. It knows only what one seat may see."""

from game.doudizhu.bot import beginner_bidding, bidding
from game.doudizhu.bot.conceding import agrees_to_concede
from game.doudizhu.bot.playing import choose_play
from game.doudizhu.bot.position import Choice, Position, position_from
from game.doudizhu.faces import pick_cards
from game.interface import Level, Sight
from game.moves import Move


def choose(sight: Sight, seed: int, level: Level = "strong") -> Move:
    """The move for an awaited seat. The same sight, seed and level give the same move."""
    if sight.phase != "playing":
        if level == "strong":
            return bidding.rank_answers(sight)[0].move
        return beginner_bidding.answer(sight, seed, level)
    position = position_from(sight)
    if agrees_to_concede(sight, position):
        return Move(sight.seat, "concede")
    return move_for(sight, position, choose_play(position, seed, level))


def move_for(sight: Sight, position: Position, play: Choice) -> Move:
    if play is None:
        return Move(sight.seat, "pass")
    return Move(
        sight.seat,
        "play",
        cards=pick_cards(sight.you["hand"], play.held),
        reading=position.ranking.reading_to_state(play, position.wild),
    )
