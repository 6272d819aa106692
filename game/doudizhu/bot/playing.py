"""A turn's choices in order: scored by the network, then corrected by search near the end."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from game.doudizhu.bot.beginner import beginners_choice
from game.doudizhu.bot.endgame import search_endgame
from game.doudizhu.bot.network import PLAYERS, load_network
from game.doudizhu.bot.partner import covers_without_cause
from game.doudizhu.bot.play_features import describe_choices, describe_position, outline
from game.doudizhu.bot.position import Choice, Position, Worth
from game.doudizhu.bot.sure_win import find_sure_win
from game.doudizhu.faces import count_wilds
from game.doudizhu.plays import Play
from game.interface import Level

_OUTPUT_UNIT = 0.05  # the chance of winning that one unit of the network's output stands for
# A choice's score is its chance of winning, plus this many times what bombs add to that in points.
# Above 1, because the network learned against itself, and most opponents punish a bomb less.
_BOMBS_WEIGHT = 1.3
_SEARCH_SHARE = 1 / 3  # of a choice's worth, where the endgame is searched
_NOTICED_LOSS = 0.14  # `normal` makes the beginner's choice unless it scores this much worse
_CARELESS_SHARE, _NORMAL_SHARE = 0.15, 0.55  # of a middling player's moves
_CARELESS_SPREAD = 0.06  # a careless player makes a move that scores this much less 1/e as often

_MOST_CARELESS = 4
_MOST_SEARCHED = 4
_MOST_SCORED = 1000
_MOST_WILDS = 2  # in a play other than a bomb


def choose_play(position: Position, seed: int, level: Level) -> Choice:
    if level == "strong":
        return rank_plays(position, seed)[0]
    plays = position.plays(position.hand, position.to_beat)
    sensible = _worth_scoring(position, plays)
    plain = beginners_choice(position, sensible)
    if level == "easy" or not sensible or (plain and position.goes_out(plain)):
        return plain
    return _unless_much_worse(position, plain, _weigh(position, _with_pass(position, sensible)))


def _unless_much_worse(position: Position, plain: Choice, worths: dict[Choice, Worth]) -> Choice:
    """The normal bot's choice, which is the beginner's unless the network's is much better."""
    scores = _scores(worths)
    if _player_of(position) != "plain":
        # Bombs and springs weigh so much in these games that it would nearly always be better.
        scores = {choice: worth.chance for choice, worth in worths.items()}
    allowed = [play for play in scores if not (play and covers_without_cause(position, play))]
    best = max(allowed, key=scores.__getitem__)
    return best if scores[best] - scores[plain] > _NOTICED_LOSS else plain


def rank_plays(position: Position, seed: int) -> list[Choice]:
    """Every legal choice, the best first."""
    plays = position.plays(position.hand, position.to_beat)
    if len(every := _with_pass(position, plays)) == 1:
        return every

    worths = _weigh(position, _with_pass(position, _worth_scoring(position, plays)))
    ranked = sorted(worths, key=_scores(worths).__getitem__, reverse=True)
    unscored = [play for play in plays if play not in worths]
    if sure := find_sure_win(position, [play for play in ranked if play] + unscored):
        first: list[Choice] = [sure]
    else:
        allowed = (play for play in ranked if not (play and covers_without_cause(position, play)))
        best_few = {choice: worths[choice] for choice in islice(allowed, _MOST_SEARCHED)}
        scores = _scores(_with_search(position, best_few, seed))
        first = sorted(scores, key=scores.__getitem__, reverse=True)
    return first + [choice for choice in ranked + unscored if choice not in first]


def middling_choices(position: Position) -> dict[Choice, float]:
    """How often a player of middling skill makes each choice. Rare ones are left out.

    Such a player makes the normal bot's move, the network's best, or a careless one.
    """
    sensible = _worth_scoring(position, position.plays(position.hand, position.to_beat))
    if len(choices := _with_pass(position, sensible)) == 1:
        return {choices[0]: 1}
    worths = _weigh(position, choices)
    scores = _scores(worths)
    likely = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_CARELESS]
    odds = [math.exp((scores[each] - scores[likely[0]]) / _CARELESS_SPREAD) for each in likely]
    shares: dict[Choice, float] = defaultdict(float)
    for choice, weight in zip(likely, odds, strict=True):
        shares[choice] += _CARELESS_SHARE * weight / sum(odds)
    shares[likely[0]] += 1 - _CARELESS_SHARE - _NORMAL_SHARE
    plain = beginners_choice(position, sensible)
    shares[_unless_much_worse(position, plain, worths)] += _NORMAL_SHARE
    return shares


def losses(position: Position, choices: list[Choice], seed: int) -> list[Worth]:
    """How much less each choice is worth than the first. It may be less than nothing."""
    worths = _with_search(position, _weigh(position, choices), seed)
    first = worths[choices[0]]
    return [
        Worth(first.chance - worths[choice].chance, first.points - worths[choice].points)
        for choice in choices
    ]


def _with_pass(position: Position, plays: Sequence[Play]) -> list[Choice]:
    return [None, *plays] if position.to_beat else [*plays]


def _weigh(position: Position, choices: list[Choice]) -> dict[Choice, Worth]:
    """The network's worths. Only the differences between them mean anything."""
    cases, shared = describe_choices(position, choices), describe_position(position)
    outputs = _OUTPUT_UNIT * load_network(_player_of(position)).outputs(cases, shared)
    return {
        choice: Worth(chance, 2 * (chance if position.at_cap else half_points))
        for choice, (chance, half_points) in zip(choices, outputs.tolist(), strict=True)
    }


def _player_of(position: Position) -> str:
    """The name of the network that plays this game."""
    is_plain = position.players == 3 and not (position.wild or position.landlord_open)
    return PLAYERS[0 if is_plain else position.players - 1]


def _with_search(position: Position, worths: dict[Choice, Worth], seed: int) -> dict[Choice, Worth]:
    found = search_endgame(position, list(worths), seed)
    return {
        choice: worths[choice].towards(worth, _SEARCH_SHARE) for choice, worth in found.items()
    } or worths


def _scores(worths: dict[Choice, Worth]) -> dict[Choice, float]:
    return {
        choice: worth.chance + _BOMBS_WEIGHT * (worth.points / 2 - worth.chance)
        for choice, worth in worths.items()
    }


def _worth_scoring(position: Position, plays: list[Play]) -> list[Play]:
    sparing = [
        play for play in plays if position.goes_out(play) or not _wastes_wilds(position, play)
    ]
    return sparing[:_MOST_SCORED]


def _wastes_wilds(position: Position, play: Play) -> bool:
    """Such plays can be thousands. They are not scored, and are played only to win outright."""
    wild = position.wild
    wilds = count_wilds(play.held, wild)
    if play.power or wilds in (0, len(play.held)):
        return False
    shape = outline(play, wild)
    return wilds > _MOST_WILDS or count_wilds(play.held[shape.width * shape.length :], wild) > 0
