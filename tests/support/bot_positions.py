"""Doudizhu positions for the bot's tests."""

from msgspec.structs import replace

from game.doudizhu import bot
from game.doudizhu.faces import faces_of, sort_cards, sort_faces
from game.moves import Move
from game.replay import sight_from
from tests.support.rounds import doudizhu, take


def sight_of(round_, seat=None):
    seat = round_.waiting_for[0] if seat is None else seat
    return sight_from(round_.game, round_.rules, round_.state, round_.seats, seat)


def bot_moves(round_, seed=0, level="strong"):
    move = bot.choose(sight_of(round_), seed, level)
    return round_.move(move.seat, move.type, move.choice, cards=move.cards, reading=move.reading)


def bot_plays(round_, seed=0):
    """The faces that the bot would play; none for a pass."""
    return sort_faces(faces_of(bot.choose(sight_of(round_), seed).cards or ()))


def late_in_a_round(*hands, leader=0, **rules):
    """Seat 0 is the landlord, and all cards but these hands have been played."""
    round_ = doudizhu(*hands, **rules)
    rest = list(round_.game.deck(round_.rules))
    for hand in hands:
        take(rest, hand)
    if len(hands) == 2:
        del rest[:9]  # never dealt

    # The history only has to show which cards are gone, and that `leader` won the last trick.
    moves, players = [], len(hands)
    for turns_left, card in zip(
        range(len(rest) - 1, -1, -1), reversed(sort_cards(rest)), strict=True
    ):
        seat = (leader - turns_left) % players
        moves.append(Move(seat, "play", cards=(card,)))
    moves += [Move((leader + step) % players, "pass") for step in range(1, players)]
    round_.state = replace(round_.state, moves=tuple(moves), waiting_for=(leader,))
    return round_
