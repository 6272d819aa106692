"""A room's evenings, each the stretch between two fresh starts, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.records.format import Adjustment
from game.records.standings import Summary, Tally, Total


class Placing(Struct, frozen=True):
    member: str
    name: str
    score: int
    place: int


class Evening(Struct, frozen=True):
    number: int
    began: int  # when its first round ended; with no round yet, the time of its fresh start
    rounds: int
    players: tuple[Placing, ...]  # best first

    def among(self, members: Container[str]) -> "Evening":
        """With only these members, placed among themselves."""
        kept = [player for player in self.players if player.member in members]
        scores = [player.score for player in kept]
        placed = (replace(player, place=scores.index(player.score) + 1) for player in kept)
        return replace(self, players=tuple(placed))


class AllTime(Struct, frozen=True):
    member: str
    name: str
    score: int = 0
    rounds: int = 0
    wins: int = 0
    evenings: int = 0
    evenings_won: int = 0
    leads: int = 0
    lead_wins: int = 0

    def plus_evening(self, total: Total, *, won: bool) -> "AllTime":
        return AllTime(
            self.member,
            total.name,
            self.score + total.score,
            self.rounds + total.rounds,
            self.wins + total.wins,
            self.evenings + 1,
            self.evenings_won + won,
            self.leads + total.leads,
            self.lead_wins + total.lead_wins,
        )


class HeadToHead(Struct, frozen=True):
    """Of the rounds that two people played together, those in which one made more points."""

    rival: str
    ahead: int
    behind: int


class Evenings:
    """Feed it in the order things happened. It keeps a few lines an evening, and none a round."""

    def __init__(self) -> None:
        self.tally = Tally()  # of the present evening
        self.past: list[Evening] = []
        self._all_time: dict[str, AllTime] = {}  # of the past evenings
        self._outscored: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._first_round_ms = self._adjusted_ms = 0

    def add_round(self, summary: Summary) -> None:
        self.tally.add_round(summary)
        if summary.void:
            return
        self._first_round_ms = self._first_round_ms or summary.ended
        players = summary.players
        for one in players:
            rivals = self._outscored[one.member]
            if summary.undoes:  # it has the opposite points of the round that it takes back
                rivals.subtract([other.member for other in players if other.points > one.points])
            else:
                rivals.update([other.member for other in players if other.points < one.points])

    def adjust(self, adjustment: Adjustment) -> None:
        """A fresh start files the present evening away, unless nobody has played or scored."""
        if adjustment.type == "reset_scores":
            if (ended := self.present({})).players:
                self._all_time = self._with_present_evening()
                self.past.append(ended)
            self._first_round_ms, self._adjusted_ms = 0, adjustment.at
        self._adjusted_ms = self._adjusted_ms or adjustment.at
        self.tally.adjust(adjustment)

    def present(self, names: Mapping[str, str]) -> Evening:
        """`names` has what people are called now. `began` is 0 before anything has happened."""
        totals = [
            (member, total)
            for member, total in self.tally.totals.items()
            if total.rounds or total.score
        ]
        totals.sort(key=lambda entry: (-entry[1].score, -entry[1].wins))
        scores = [total.score for _, total in totals]
        players = tuple(
            Placing(
                member, names.get(member, total.name), total.score, scores.index(total.score) + 1
            )
            for member, total in totals
        )
        began = self._first_round_ms or self._adjusted_ms
        return Evening(len(self.past) + 1, began, self.tally.rounds, players)

    def all_time(self, names: Mapping[str, str]) -> list[AllTime]:
        """Best first. The present evening counts as it stands."""
        lines = self._with_present_evening().values()
        named = [replace(line, name=names.get(line.member, line.name)) for line in lines]
        return sorted(named, key=lambda line: (-line.score, -line.evenings_won, -line.wins))

    def head_to_head(self, member: str) -> list[HeadToHead]:
        """The most frequent rival first."""
        own = self._outscored.get(member, Counter())
        lines = [
            HeadToHead(rival, own[rival], theirs[member])
            for rival, theirs in self._outscored.items()
            if own[rival] or theirs[member]
        ]
        return sorted(lines, key=lambda line: -(line.ahead + line.behind))

    def _with_present_evening(self) -> dict[str, AllTime]:
        all_time, players = dict(self._all_time), self.present({}).players
        for player in players:
            so_far = all_time.get(player.member) or AllTime(player.member, player.name)
            won = player.place == 1 and players[-1].place > 1  # nobody wins where all are level
            all_time[player.member] = so_far.plus_evening(self.tally.totals[player.member], won=won)
        return all_time
