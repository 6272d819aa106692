"""The Doudizhu player behind bots, auto-play and hints. It knows only what one seat may see."""

from game.cards import Cards
from game.doudizhu.bot.bidding import answer
from game.doudizhu.bot.playing import rank_plays
from game.doudizhu.bot.position import position_from
from game.doudizhu.faces import pick_cards, sort_cards
from game.interface import Sight
from game.moves import Move, Reading


def choose(sight: Sight, seed: int) -> Move:
    """The move for an awaited seat. The same sight and seed give the same move."""
    if sight.phase != "playing":
        return answer(sight)
    position = position_from(sight)
    play = rank_plays(position, seed)[0]
    if play is None:
        return Move(sight.seat, "pass")
    is_wild = position.wild is not None and position.wild in play.held
    return Move(
        sight.seat,
        "play",
        cards=pick_cards(sight.you["hand"], play.held),
        reading=Reading(play.kind, play.faces) if is_wild else None,
    )


def hints(sight: Sight, seed: int) -> list[Cards]:
    """Each set of cards that may be played, best first. A pass is not among them."""
    options: dict[Cards, Cards] = {}
    for play in rank_plays(position_from(sight), seed):
        if play is not None:
            cards = pick_cards(sight.you["hand"], play.held)
            options.setdefault(sort_cards(cards), cards)
    return list(options.values())
