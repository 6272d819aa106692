"""When the bot gives up. It never offers to, but peasants can only give up all together."""

from game.doudizhu.bot.position import Position
from game.doudizhu.bot.sure_win import find_sure_win
from game.interface import Sight


def agrees_to_concede(sight: Sight, position: Position) -> bool:
    """It goes along with a partner's offer, unless it is sure to win."""
    offered = [seat for seat, player in sight.players.items() if player["conceded"]]
    if not offered or sight.seat in (*offered, sight.round["landlord"]):
        return False
    return not find_sure_win(position, position.plays(position.hand, position.to_beat))
