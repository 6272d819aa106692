"""Endgames: deal the unseen cards in several ways, and solve each with the cards face up."""

import random
from collections.abc import Sequence
from statistics import fmean

from game.doudizhu.bot.position import LANDLORD, Choice, Position, Worth, without
from game.doudizhu.faces import count_wilds, sort_faces
from game.doudizhu.plays import Play

_MOST_CARDS = 18  # in all hands together
_MOST_DEALS = 24
_FEWEST_DEALS = 8

# Work is counted, not timed, so that a seed repeats on any machine. One unit is one position.
_MOST_WORK = 20_000
_LISTING_WORK = 6
_WILD_LISTING_WORK = 400

_BEYOND_ANY = 1 << 30  # points


class _OutOfWork(Exception):
    pass


def search_endgame(position: Position, choices: Sequence[Choice], seed: int) -> dict[Choice, Worth]:
    """Each choice's average over the deals. Empty if the position is too large to search."""
    if sum(position.counts) > _MOST_CARDS or len(choices) < 2:
        return {}
    solver, chance = _Solver(position), random.Random(seed)
    side = _side_of(position.seat)
    deals: list[list[int]] = []
    try:
        for _ in range(_MOST_DEALS):
            hands = deal_unseen(position, chance)
            deals.append([side * solver.points_after(hands, choice) for choice in choices])
    except _OutOfWork:
        if len(deals) < _FEWEST_DEALS:
            return {}
    return {
        choice: Worth(fmean(points > 0 for points in results), fmean(results))
        for choice, results in zip(choices, zip(*deals, strict=True), strict=True)
    }


def _side_of(seat: int) -> int:
    return 1 if seat == LANDLORD else -1


def deal_unseen(position: Position, chance: random.Random) -> tuple[str, ...]:
    pile = list(position.unplaced)
    chance.shuffle(pile)
    hands = []
    for seat, count in enumerate(position.counts):
        known = position.known if seat == LANDLORD else ""
        known = position.hand if seat == position.seat else known
        hands.append(sort_faces([*known, *(pile.pop() for _ in range(count - len(known)))]))
    return tuple(hands)


class _Solver:
    """Minimax over whole hands, in the landlord's points. What one deal teaches serves the next."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._players = position.players
        self._work = 0
        self._solved: dict[tuple[tuple[str, ...], int, Play | None, int], int] = {}
        self._listed: dict[tuple[str, Play | None], list[tuple[Play, str]]] = {}

    def points_after(self, hands: tuple[str, ...], choice: Choice) -> int:
        position = self._position
        if choice is None:
            return self._after_pass(hands, position.seat, position.to_beat, position.holder)
        return self._after_play(hands, position.seat, choice, without(position.hand, choice.held))

    def _after_play(self, hands: tuple[str, ...], seat: int, play: Play, rest: str) -> int:
        factor = self._position.factor(play) if play.power else 1
        if len(rest) <= self._position.may_keep(seat):
            return factor * _side_of(seat)
        hands = (*hands[:seat], rest, *hands[seat + 1 :])
        return factor * self._solve(hands, (seat + 1) % self._players, play, seat)

    def _after_pass(
        self, hands: tuple[str, ...], seat: int, to_beat: Play | None, holder: int
    ) -> int:
        seat = (seat + 1) % self._players
        return self._solve(hands, seat, None if seat == holder else to_beat, holder)

    def _solve(self, hands: tuple[str, ...], seat: int, to_beat: Play | None, holder: int) -> int:
        key = (hands, seat, to_beat, holder)
        if (solved := self._solved.get(key)) is not None:
            return solved
        self._work += 1
        if self._work > _MOST_WORK:
            raise _OutOfWork
        side, plays = _side_of(seat), self._plays(hands[seat], to_beat)
        # To save work, any win will do, but for a seat with a bomb only one that is multiplied.
        enough = self._position.factor(plays[0][0]) if plays else 1
        best = -_BEYOND_ANY
        for play, rest in plays:
            best = max(best, side * self._after_play(hands, seat, play, rest))
            if best >= enough:
                break
        else:
            if to_beat:
                best = max(best, side * self._after_pass(hands, seat, to_beat, holder))
        self._solved[key] = side * best
        return side * best

    def _plays(self, hand: str, to_beat: Play | None) -> list[tuple[Play, str]]:
        """Each play and the rest: bombs, then the longest, as they settle things soonest."""
        if (listed := self._listed.get((hand, to_beat))) is None:
            leads_wild = not to_beat and count_wilds(hand, self._position.wild)
            plays = self._position.plays(hand, to_beat)
            plays.sort(key=lambda play: (-play.power, -len(play.held)))
            listed = [(play, without(hand, play.held)) for play in plays]
            self._listed[hand, to_beat] = listed
            self._work += len(listed) + (_WILD_LISTING_WORK if leads_wild else _LISTING_WORK)
        return listed
