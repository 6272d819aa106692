"""Endgames: deal the unseen cards in several ways, and solve each with the cards face up."""

import random
from collections.abc import Sequence

from game.doudizhu.bot.position import LANDLORD, Choice, Position, without
from game.doudizhu.faces import sort_faces
from game.doudizhu.plays import Play

_MOST_CARDS = 18  # in all hands together
_MOST_DEALS = 24
_FEWEST_DEALS = 8

# Work is counted, not timed, so that a seed repeats on any machine. One unit is one position.
_MOST_WORK = 20_000
_LISTING_WORK = 6
_WILD_LISTING_WORK = 400


class _OutOfWork(Exception):
    pass


def winning_shares(position: Position, choices: Sequence[Choice], seed: int) -> dict[Choice, float]:
    """The share of deals that each choice wins. Empty if the position is too large to search."""
    if sum(position.counts) > _MOST_CARDS or len(choices) < 2:
        return {}
    solver, chance = _Solver(position), random.Random(seed)
    as_landlord = position.seat == LANDLORD
    deals: list[list[bool]] = []
    try:
        for _ in range(_MOST_DEALS):
            hands = _deal_unseen(position, chance)
            deals.append([solver.landlord_wins_if(hands, choice) for choice in choices])
    except _OutOfWork:
        if len(deals) < _FEWEST_DEALS:
            return {}
    return {
        choice: results.count(as_landlord) / len(deals)
        for choice, results in zip(choices, zip(*deals, strict=True), strict=True)
    }


def _deal_unseen(position: Position, chance: random.Random) -> tuple[str, ...]:
    pile = list(without(position.unseen, position.known))
    chance.shuffle(pile)
    hands = []
    for seat, count in enumerate(position.counts):
        known = position.known if seat == LANDLORD else ""
        known = position.hand if seat == position.seat else known
        hands.append(sort_faces([*known, *(pile.pop() for _ in range(count - len(known)))]))
    return tuple(hands)


class _Solver:
    """Minimax over whole hands. What it learns about one deal serves for the next."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._players = position.players
        self._work = 0
        self._solved: dict[tuple[tuple[str, ...], int, Play | None, int], bool] = {}
        self._listed: dict[tuple[str, Play | None], list[tuple[Play, str]]] = {}

    def landlord_wins_if(self, hands: tuple[str, ...], choice: Choice) -> bool:
        position = self._position
        if choice is None:
            return self._after_pass(hands, position.seat, position.to_beat, position.holder)
        return self._after_play(hands, position.seat, choice, without(position.hand, choice.held))

    def _after_play(self, hands: tuple[str, ...], seat: int, play: Play, rest: str) -> bool:
        if len(rest) <= self._position.may_keep(seat):
            return seat == LANDLORD
        hands = (*hands[:seat], rest, *hands[seat + 1 :])
        return self._solve(hands, (seat + 1) % self._players, play, seat)

    def _after_pass(
        self, hands: tuple[str, ...], seat: int, to_beat: Play | None, holder: int
    ) -> bool:
        seat = (seat + 1) % self._players
        return self._solve(hands, seat, None if seat == holder else to_beat, holder)

    def _solve(self, hands: tuple[str, ...], seat: int, to_beat: Play | None, holder: int) -> bool:
        key = (hands, seat, to_beat, holder)
        if (solved := self._solved.get(key)) is not None:
            return solved
        self._work += 1
        if self._work > _MOST_WORK:
            raise _OutOfWork
        wanted = seat == LANDLORD
        for play, rest in self._plays(hands[seat], to_beat):
            if self._after_play(hands, seat, play, rest) == wanted:
                solved = wanted
                break
        else:
            solved = self._after_pass(hands, seat, to_beat, holder) if to_beat else not wanted
        self._solved[key] = solved
        return solved

    def _plays(self, hand: str, to_beat: Play | None) -> list[tuple[Play, str]]:
        """Each play with what it leaves. The longest come first, as they settle things soonest."""
        if (listed := self._listed.get((hand, to_beat))) is None:
            wild = self._position.wild
            leads_wild = wild and wild in hand and not to_beat
            plays = sorted(self._position.plays(hand, to_beat), key=lambda play: -len(play.held))
            listed = [(play, without(hand, play.held)) for play in plays]
            self._listed[hand, to_beat] = listed
            self._work += len(listed) + (_WILD_LISTING_WORK if leads_wild else _LISTING_WORK)
        return listed
