"""Wins that are certain wherever the hidden cards are: unbeatable plays, then the last one."""

from collections.abc import Sequence

from game.doudizhu.bot.position import Position, without
from game.doudizhu.faces import count_wilds
from game.doudizhu.plays import Play

_MOST_WORK = 1500  # plays looked at
_WILD_LISTING_WORK = 150


def find_sure_win(position: Position, plays: Sequence[Play]) -> Play | None:
    """The first play of the sure win that multiplies most, and then with the fewest plays."""
    search = _Search(position)
    to_go = position.to_go(position.seat)
    # Those that go out at once come first, so that they are found whatever the work.
    ordered = sorted(plays, key=lambda play: len(play.held) < to_go)
    best = search.best_start(position.hand, ordered)
    return best[1] if best else None


class _Search:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._work = 0
        self._safe: dict[tuple[str, int, int, int], bool] = {}
        self._worth: dict[str, tuple[int, int] | None] = {}

    def best_start(self, hand: str, plays: Sequence[Play]) -> tuple[tuple[int, int], Play] | None:
        """A sure win's factor and (negated) plays, and its first play."""
        best = None
        for play in plays:
            self._work += 1
            if self._work > _MOST_WORK:
                break
            if len(hand) - len(play.held) <= self._position.may_keep(self._position.seat):
                rest: tuple[int, int] | None = (1, 0)
            else:
                rest = self._worth_of(without(hand, play.held)) if self._is_safe(play) else None
            if rest is not None:
                worth = (rest[0] * self._position.factor(play), rest[1] - 1)
                if best is None or worth > best[0]:
                    best = (worth, play)
        return best

    def _worth_of(self, hand: str) -> tuple[int, int] | None:
        if hand not in self._worth:
            self._work += _WILD_LISTING_WORK if count_wilds(hand, self._position.wild) else 0
            best = self.best_start(hand, self._position.plays(hand, None))
            self._worth[hand] = best[0] if best else None
        return self._worth[hand]

    def _is_safe(self, play: Play) -> bool:
        key = (play.kind, len(play.faces), play.rank, play.power)
        if key not in self._safe:
            self._safe[key] = not self._position.may_be_beaten(play)
        return self._safe[key]
