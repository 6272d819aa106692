"""The honours of an evening or a match. Each follows from the records alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from game.cards import Cards
from game.catalog import GAMES
from game.interface import Feat
from game.moves import Move
from game.options import RuleValues
from game.records.tally import Result, Summary
from game.scores import Merit

MOST_SHARING = 2  # an honour that more people would share is no distinction
FEWEST_POOR_HANDS = 2


class PlayedHand(Result, frozen=True):
    dealt: Cards = ()
    par: float | None = None
    skill: float | None = None


class PlayedRound(Summary, frozen=True):
    """A summary with the cards and the moves, of which a round with real cards has none."""

    players: tuple[PlayedHand, ...]
    rules: RuleValues = {}
    moves: tuple[Move, ...] = ()


class Honour(Struct, frozen=True, omit_defaults=True):
    """docs/records.md says what earns each type. `value` is the figure that the award shows."""

    type: Literal[
        "best_play",
        "biggest_win",
        "comeback",
        "worst_cards",
        "poor_hands",
        "most_bombs",
        "best_hand",
    ]
    members: tuple[str, ...]
    value: int | float | None = None
    game: str | None = None  # of a best hand, or of poor hands
    kind: str | None = None  # of a best hand
    of: int | None = None  # how many hands the poor ones were among


class _Account(Struct):
    """What one person did."""

    points: int = 0
    lowest: int = 0
    biggest_win: int = 0
    bombs: int = 0
    par: float = 0
    best_skill: float = 0
    feats: dict[str, Feat] = {}  # the best, by game
    hands: dict[str, Counter[bool]] = {}  # by game: how many were poor, and how many were not


class Honours:
    """What each person did in some rounds. Give them in order, without any that was taken back."""

    def __init__(self, rounds: Iterable[PlayedRound]) -> None:
        self.rounds = 0
        self.games: list[str] = []  # those that were played, in the order of their first rounds
        self._all_judged = True  # whether every round has the critic's figures
        self._accounts: defaultdict[str, _Account] = defaultdict(_Account)
        for played in rounds:
            if not played.void:
                self._add(played)

    def _add(self, played: PlayedRound) -> None:
        self.rounds += 1
        if played.game not in self.games:
            self.games.append(played.game)
        game = GAMES[played.game]
        rules = game.complete_rules(played.rules)
        bombs = game.bombs_played(rules, played.moves)
        for player in played.players:
            own, feat = self._accounts[player.member], player.feat
            own.points += player.points
            own.lowest = min(own.lowest, own.points)
            own.biggest_win = max(own.biggest_win, player.points)
            own.bombs += bombs.get(player.seat, 0)
            own.par = round(own.par + (player.par or 0), 1)
            own.best_skill = max(own.best_skill, player.skill or 0)
            self._all_judged &= player.par is not None
            if feat and feat.rank >= own.feats.get(game.name, feat).rank:
                own.feats[game.name] = feat
            if player.dealt:
                hands = own.hands.setdefault(game.name, Counter())
                hands[game.is_poor_hand(rules, player.dealt)] += 1

    def among(self, members: Collection[str]) -> list[Honour]:
        """The honours that these members have earned.

        One that all of them would share is dropped.
        """
        accounts = {one: self._accounts[one] for one in members if one in self._accounts}
        if self._all_judged:
            honours = [*_by_the_critic(accounts)]
        else:
            honours = [*_without_a_critic(accounts, self.games)]
        honours += _in_any_case(accounts, self.games)
        return [honour for honour in honours if len(honour.members) < len(members)]


def _by_the_critic(accounts: Mapping[str, _Account]) -> Iterator[Honour]:
    if best := _best_of({one: (it.best_skill,) for one, it in accounts.items()}):
        yield Honour("best_play", best, accounts[best[0]].best_skill)
    if best := _best_of({one: (-it.par,) for one, it in accounts.items()}):
        yield Honour("worst_cards", best, accounts[best[0]].par)


def _without_a_critic(accounts: Mapping[str, _Account], games: list[str]) -> Iterator[Honour]:
    if best := _best_of({one: (it.biggest_win,) for one, it in accounts.items()}):
        yield Honour("biggest_win", best, accounts[best[0]].biggest_win)
    for game in games:
        hands = {one: it.hands[game] for one, it in accounts.items() if game in it.hands}
        shares = {
            one: (count[True] / count.total(), count[True])
            for one, count in hands.items()
            if count[True] >= FEWEST_POOR_HANDS
        }
        if best := _best_of(shares):
            count = hands[best[0]]
            yield Honour("poor_hands", best, count[True], game=game, of=count.total())


def _in_any_case(accounts: Mapping[str, _Account], games: list[str]) -> Iterator[Honour]:
    # A comeback ends at zero or above. Of two that rose as far, the deeper one is the bigger.
    rises = {
        one: (it.points - it.lowest, -it.lowest)
        for one, it in accounts.items()
        if it.lowest < 0 <= it.points
    }
    if best := _best_of(rises):
        yield Honour("comeback", best, accounts[best[0]].lowest)
    if best := _best_of({one: (it.bombs,) for one, it in accounts.items()}):
        yield Honour("most_bombs", best, accounts[best[0]].bombs)
    for game in games:
        feats = {one: it.feats[game] for one, it in accounts.items() if game in it.feats}
        if best := _best_of({one: (1, feat.rank) for one, feat in feats.items()}):
            yield Honour("best_hand", best, game=game, kind=feats[best[0]].kind)


def _best_of(merits: Mapping[str, Merit]) -> tuple[str, ...]:
    """The members with the best merit, unless too many share it or it begins at zero or below."""
    highest = max(merits.values(), default=(0,))
    best = tuple(member for member, merit in merits.items() if merit == highest)
    return best if highest[0] > 0 and len(best) <= MOST_SHARING else ()
