"""A beginner's rules of thumb. It counts no cards, plans nothing, and clings to its jokers."""

from game.doudizhu.bot.position import Choice, Position
from game.doudizhu.bot.splitting import plays_left_after
from game.doudizhu.faces import JOKER_FACES
from game.doudizhu.plays import Play

_FEW_CARDS = 4  # an opponent with no more than these is worth a bomb or a joker
# The kinds that it thinks of leading. It overlooks planes and pair chains.
_LEADS = {"single", "pair", "trio", "trio_single", "straight", "bomb", "rocket"}


def beginners_choice(position: Position, plays: list[Play]) -> Choice:
    """`plays` are the legal ones. It never beats a partner's play, except to go out."""
    if last := next(filter(position.goes_out, plays), None):
        return last
    if position.to_beat is None:
        return _lead(position, plays)
    if position.partner_holds or not plays:
        return None
    ordinary = [play for play in plays if not play.power and play.held not in JOKER_FACES]
    if not ordinary:
        in_danger = position.to_go(position.holder) <= _FEW_CARDS
        return min(plays, key=lambda play: (play.power, play.rank)) if in_danger else None
    left = plays_left_after(position, ordinary)
    return min(ordinary, key=lambda play: (_breaks_bomb(position, play), play.rank, left[play]))


def _lead(position: Position, plays: list[Play]) -> Play:
    """Its lowest card that is not part of a bomb, in the play that leaves the tidiest hand."""
    plays = [play for play in plays if play.kind in _LEADS and not _breaks_bomb(position, play)]
    plays = [play for play in plays if not play.power] or plays
    lowest = next(face for face in position.hand if any(face in play.held for play in plays))
    plays = [play for play in plays if lowest in play.held]
    left = plays_left_after(position, plays)
    return min(plays, key=lambda play: (left[play], -len(play.held), play.rank))


def _breaks_bomb(position: Position, play: Play) -> bool:
    return not play.power and any(position.hand.count(face) >= 4 for face in play.held)
