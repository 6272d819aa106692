"""When a peasant may beat a partner's high play. Whatever the network says, it needs a cause."""

from game.doudizhu.bot.position import LANDLORD, Position
from game.doudizhu.faces import RANKS
from game.doudizhu.plays import Play

_HIGH = RANKS["K"]


def covers_without_cause(position: Position, play: Play) -> bool:
    last = position.to_beat
    if last is None or not position.partner_holds or not (last.power or last.rank >= _HIGH):
        return False
    return not (
        position.goes_out(play)
        or position.leaves_one_play(play)
        or shields_partner(position, play)
        or is_free_bomb(position, play)
    )


def shields_partner(position: Position, play: Play) -> bool:
    """Whether the landlord may go out on the partner's play with cards that `play` shuts out."""
    last = position.to_beat
    has_passed = position.holder > position.seat
    if last is None or not position.partner_holds or has_passed:
        return False
    return position.counts[LANDLORD] == len(last.held) and any(
        len(answer.held) == len(last.held) and not answer.beats(play)
        for answer in position.plays(position.rivals, last)
    )


def is_free_bomb(position: Position, play: Play) -> bool:
    """A bomb that raises the points, and that no opponent can beat."""
    return position.factor(play) > 1 and not position.may_be_beaten(play)
