"""The honours of an evening or a match: most bombs, best hand and biggest comeback."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from msgspec import Struct

from game.catalog import GAMES
from game.interface import Feat
from game.moves import Move
from game.options import RuleValues
from game.records.tally import Summary

MOST_SHARING = 2  # an honour that more people would share is no distinction


class PlayedRound(Summary, frozen=True):
    """A summary with the moves, of which a round with real cards has none."""

    rules: RuleValues = {}
    moves: tuple[Move, ...] = ()


class Honour(Struct, frozen=True, omit_defaults=True):
    type: Literal["most_bombs", "best_hand", "comeback"]
    members: tuple[str, ...]
    value: int | None = None  # how many bombs, or the score that a comeback began from
    game: str | None = None  # of a best hand
    kind: str | None = None


class Honours:
    """What each person did in some rounds. Give them in order, without any that was taken back."""

    def __init__(self, rounds: Iterable[PlayedRound]) -> None:
        self.rounds = 0
        self._bombs: Counter[str] = Counter()
        self._feats: dict[str, dict[str, Feat]] = {}  # by game, and then by member
        self._points: Counter[str] = Counter()
        self._lowest: Counter[str] = Counter()
        for played in rounds:
            if not played.void:
                self._add(played)

    @property
    def games(self) -> list[str]:
        """Those that were played, in the order of their first rounds."""
        return list(self._feats)

    def _add(self, played: PlayedRound) -> None:
        self.rounds += 1
        game = GAMES[played.game]
        bombs = game.bombs_played(game.complete_rules(played.rules), played.moves)
        feats = self._feats.setdefault(played.game, {})
        for player in played.players:
            member, feat = player.member, player.feat
            self._bombs[member] += bombs.get(player.seat, 0)
            self._points[member] += player.points
            self._lowest[member] = min(self._lowest[member], self._points[member])
            if feat and (member not in feats or feat.rank > feats[member].rank):
                feats[member] = feat

    def among(self, members: Collection[str]) -> list[Honour]:
        """Each goes to the best of these members, and is left out if none has earned it."""
        return list(self._honours(members))

    def _honours(self, members: Collection[str]) -> Iterator[Honour]:
        bombs = {one: self._bombs[one] for one in members if self._bombs[one]}
        if best := _best_of(bombs):
            yield Honour("most_bombs", best, bombs[best[0]])
        for game, feats in self._feats.items():
            if best := _best_of({one: feats[one].rank for one in members if one in feats}):
                yield Honour("best_hand", best, game=game, kind=feats[best[0]].kind)
        # A comeback ends at zero or above. Of two that rose as far, the deeper one is the bigger.
        rises = {
            one: (self._points[one] - self._lowest[one], -self._lowest[one])
            for one in members
            if self._lowest[one] < 0 <= self._points[one]
        }
        if best := _best_of(rises):
            yield Honour("comeback", best, self._lowest[best[0]])


def _best_of(merits: dict[str, int] | dict[str, tuple[int, int]]) -> tuple[str, ...]:
    highest = max(merits.values(), default=None)
    best = tuple(member for member, merit in merits.items() if merit == highest)
    return best if len(best) <= MOST_SHARING else ()
