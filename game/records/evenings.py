"""A room's evenings, each the stretch between two fresh starts, and what they add up to."""

from collections import Counter, defaultdict

from msgspec import Struct
from msgspec.structs import replace

from game.records.format import Adjustment
from game.records.tally import Roster, Summary, Tally, Total
from game.scores import Score, places_by_score


class Placing(Struct, frozen=True, omit_defaults=True):
    member: str
    name: str
    score: int | float
    place: int | None  # None for someone who was removed
    final: int | float | None = None  # in a match, a finalist's points in the final
    average: float | None = None  # in a timed match, their points per deal


class Evening(Struct, frozen=True):
    number: int
    began: int  # when its first round ended; with no round yet, the time of its fresh start
    rounds: int
    players: tuple[Placing, ...]  # best first

    @property
    def winners(self) -> set[str]:
        """Those in first place, or nobody if all are level."""
        placed = [player for player in self.players if player.place]
        first = {player.member for player in placed if player.place == 1}
        return first if len(first) < len(placed) else set()


class AllTime(Score, frozen=True, omit_defaults=False):
    member: str
    name: str
    place: int | None = None
    evenings: int = 0
    evenings_won: int = 0
    leads: int = 0
    lead_wins: int = 0

    def plus_evening(self, total: Total, name: str, *, won: bool) -> "AllTime":
        return AllTime(
            self.member,
            name,
            score=self.score + total.score,
            rounds=self.rounds + total.rounds,
            wins=self.wins + total.wins,
            evenings=self.evenings + 1,
            evenings_won=self.evenings_won + won,
            leads=self.leads + total.leads,
            lead_wins=self.lead_wins + total.lead_wins,
        )


class _Totals(Struct, frozen=True):
    """An evening before it is ranked. A later removal, or its undoing, changes its places."""

    began: int
    rounds: int
    by_member: dict[str, Total]

    def ranked(self, number: int, roster: Roster) -> Evening:
        players = tuple(
            Placing(member, roster.names.get(member, total.name), total.score, place)
            for member, place in places_by_score(self.by_member, roster.removed).items()
            for total in [self.by_member[member]]
        )
        return Evening(number, self.began, self.rounds, players)


class HeadToHead(Struct, frozen=True):
    """How often a person made more points than a rival in one round, and how often fewer."""

    rival: str
    ahead: int
    behind: int


class Evenings:
    """Feed it in the order things happened. It keeps a few lines an evening, and none a round."""

    def __init__(self) -> None:
        self.tally = Tally()  # of the present evening
        self._past: list[_Totals] = []
        self._outscored: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._first_round_ms = self._adjusted_ms = 0

    @property
    def count(self) -> int:
        """How many there are, with the present one."""
        return len(self._past) + 1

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
            if (ended := self._present()).by_member:
                self._past.append(ended)
            self._first_round_ms, self._adjusted_ms = 0, adjustment.at
        self._adjusted_ms = self._adjusted_ms or adjustment.at
        self.tally.adjust(adjustment)

    def ranked(self, roster: Roster) -> list[Evening]:
        """Every evening, the oldest first.

        The present one has `began` 0 if nothing has happened.
        """
        as_called_then = replace(roster, names={})
        past = [
            one.ranked(number, as_called_then) for number, one in enumerate(self._past, start=1)
        ]
        return [*past, self._present().ranked(self.count, roster)]

    def all_time(self, roster: Roster) -> list[AllTime]:
        """Everyone's totals over all evenings, best first. The present one counts as it stands."""
        lines: dict[str, AllTime] = {}
        for totals in (*self._past, self._present()):
            evening = totals.ranked(0, roster)
            winners = evening.winners
            for player in evening.players:
                member, name = player.member, player.name
                so_far = lines.get(member) or AllTime(member, name)
                total = totals.by_member[member]
                lines[member] = so_far.plus_evening(total, name, won=member in winners)
        found = places_by_score(lines, roster.removed)
        return [replace(lines[member], place=place) for member, place in found.items()]

    def standings(self, roster: Roster) -> dict[str, object]:
        """The body of standings.json. On a first evening `all_time` would repeat it."""
        tonight = self.tally.standings(roster)
        return tonight | {"all_time": self.all_time(roster)} if self._past else tonight

    def head_to_head(self, member: str) -> list[HeadToHead]:
        """A member's record against each rival, the most frequent rival first."""
        own = self._outscored.get(member, Counter())
        lines = [
            HeadToHead(rival, own[rival], theirs[member])
            for rival, theirs in self._outscored.items()
            if own[rival] or theirs[member]
        ]
        return sorted(lines, key=lambda line: -(line.ahead + line.behind))

    def _present(self) -> _Totals:
        scored = {one: total for one, total in self.tally.totals.items() if total.has_scored}
        return _Totals(self._first_round_ms or self._adjusted_ms, self.tally.rounds, scored)
