"""A turn's choices in order: scored by the network, then corrected by search near the end."""

from game.doudizhu.bot.endgame import winning_shares
from game.doudizhu.bot.network import load_network
from game.doudizhu.bot.play_features import describe_choices, describe_position, outline
from game.doudizhu.bot.position import Choice, Position
from game.doudizhu.bot.sure_win import find_sure_win
from game.doudizhu.plays import Play

# Scores are differences in the chance of winning.
_SCORE_UNIT = 0.05  # of the network's output
_BOMB_PRICE = 0.02  # a bomb doubles a loss too, so it must do more than shed cards
_SEARCH_WEIGHT = 0.5

_MOST_SEARCHED = 4
_MOST_SCORED = 1000
_MOST_WILDS = 2  # in a play other than a bomb


def rank_plays(position: Position, seed: int) -> list[Choice]:
    """Every legal choice, the best first."""
    plays = position.plays(position.hand, position.to_beat)
    choices: list[Choice] = [None] if position.to_beat else []
    if len(choices) + len(plays) == 1:
        return [*choices, *plays]

    choices += [play for play in plays if not _wastes_wilds(position, play)][:_MOST_SCORED]
    scores = score_choices(position, choices)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    ranked += [play for play in plays if play not in scores]

    if sure := find_sure_win(position, [play for play in ranked if play]):
        ranked.remove(sure)
        return [sure, *ranked]
    searched = ranked[: min(_MOST_SEARCHED, len(scores))]
    if shares := winning_shares(position, searched, seed):
        searched.sort(key=lambda choice: -scores[choice] - _SEARCH_WEIGHT * shares[choice])
        # A bomb that wins no deal would only double the loss.
        searched.sort(key=lambda choice: bool(choice and choice.power and not shares[choice]))
    return searched + ranked[len(searched) :]


def score_choices(position: Position, choices: list[Choice]) -> dict[Choice, float]:
    cases, shared = describe_choices(position, choices), describe_position(position)
    is_plain = position.players == 3 and not (position.wild or position.landlord_open)
    outputs = load_network("plain" if is_plain else "variants").outputs(cases, shared).tolist()
    return {
        choice: _SCORE_UNIT * output - (_BOMB_PRICE if choice and choice.power else 0)
        for choice, output in zip(choices, outputs, strict=True)
    }


def _wastes_wilds(position: Position, play: Play) -> bool:
    """Such plays can be thousands. They are not scored, and are played only to win outright."""
    wild = position.wild
    if not wild or wild not in play.held or play.power or not play.held.strip(wild):
        return False
    shape = outline(play, wild)
    return play.held.count(wild) > _MOST_WILDS or wild in play.held[shape.width * shape.length :]
