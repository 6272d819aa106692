"""The Doudizhu player behind bots, auto-play and hints. It knows only what one seat may see."""

from game.cards import Cards
from game.doudizhu.bot import beginner_bidding, bidding
from game.doudizhu.bot.conceding import agrees_to_concede
from game.doudizhu.bot.playing import choose_play, points_lost, rank_plays
from game.doudizhu.bot.position import Choice, Position, choice_in, position_from
from game.doudizhu.bot.reasons import reason_for
from game.doudizhu.faces import pick_cards, sort_cards, sort_faces
from game.doudizhu.scoring import double_factor
from game.interface import Advice, Level, Sight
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


def advise(sight: Sight, seed: int) -> Advice:
    if sight.phase != "playing":
        return bidding.advise(sight)
    position = position_from(sight)
    ranked = rank_plays(position, seed)
    options: dict[Cards, Cards] = {}  # cards with wilds can be several plays, and are listed once
    for play in filter(None, ranked):
        cards = pick_cards(sight.you["hand"], play.held)
        options.setdefault(sort_cards(cards), cards)
    return Advice(
        move_for(sight, position, ranked[0]),
        passes=ranked[0] is None,
        why=reason_for(position, ranked[0]),
        options=tuple(options.values()),
    )


def cost(sight: Sight, made: Move, better: Move, seed: int) -> float:
    if made.type in ("show", "concede"):  # the bot has no view on these
        return 0
    if sight.phase != "playing":
        return bidding.cost(sight, made, better)
    position = position_from(sight)
    best, other = (choice_in(move, position.ranking, position.wild) for move in (better, made))
    if _gist(best) == _gist(other):
        return 0
    return points_lost(position, best, other, seed) * _points_at_stake(sight)


def _gist(choice: Choice) -> object:
    return choice and (choice.kind, choice.rank, sort_faces(choice.held))


def _points_at_stake(sight: Sight) -> int:
    """What the seat would win or lose if the round ended now."""
    landlord = sight.round["landlord"]
    doubles = {seat: double_factor(player["double"]) for seat, player in sight.players.items()}
    peasants = [seat for seat in doubles if seat != landlord and sight.seat in (seat, landlord)]
    each: int = sight.round["stake"] * sight.round["multiplier"] * doubles[landlord]
    return each * sum(doubles[seat] for seat in peasants)


def move_for(sight: Sight, position: Position, play: Choice) -> Move:
    if play is None:
        return Move(sight.seat, "pass")
    return Move(
        sight.seat,
        "play",
        cards=pick_cards(sight.you["hand"], play.held),
        reading=position.ranking.reading_to_state(play, position.wild),
    )
