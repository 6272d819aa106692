"""Adds up an evening, one round or adjustment at a time, in space that does not grow with it."""

from collections.abc import Container, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.interface import Feat
from game.records.format import Adjustment
from game.scores import Score, places_by_score

MOST_CHART_POINTS = 120
UNDOABLE_ROUNDS = 10  # with real cards, at each table


class Result(Struct, frozen=True):
    seat: int
    member: str
    name: str
    points: int
    bot: bool = False
    feat: Feat | None = None


class Summary(Struct, frozen=True):
    """A record without its cards and moves. It decodes from the record's own JSON."""

    number: int
    ended: int
    game: str
    void: bool
    players: tuple[Result, ...]
    lead: int | None = None
    commitment: str | None = None  # real cards have none
    real_cards: bool = False
    by: str | None = None  # who kept the score of real cards
    undoes: int | None = None  # it takes back that round of real cards, by the opposite points
    counted: int | None = None  # of real cards: its number among those that count at its table
    match: int | None = None
    stage: int | None = None
    table: int = 1
    position: int = 0  # among all the room's rounds; the archive knows it, and a record does not


class Best(Struct, frozen=True):
    game: str
    kind: str
    rank: int
    table: int
    round: int


class Total(Score, frozen=True):
    name: str
    bot: bool = False
    leads: int = 0  # rounds as landlord or banker
    lead_wins: int = 0
    best: dict[str, Best] = {}  # by game


class Roster(Struct, frozen=True):
    """What the room knows of people now, and no record does."""

    names: Mapping[str, str] = {}
    removed: Container[str] = ()


class _Point(Struct, frozen=True):
    round: int  # how many rounds counted by then
    scores: dict[str, int]


class Tally:
    """The totals since the scores last started afresh. Feed it in the order things happened."""

    def __init__(self) -> None:
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.totals: dict[str, Total] = {}
        self.rounds = 0  # that count: neither void nor taken back
        self._points: list[_Point] = []
        self._stride = 1
        self._undoable: dict[int, list[int]] = {}  # by table: where its latest real rounds came

    def add_round(self, summary: Summary) -> None:
        if summary.void:
            return
        if summary.undoes:
            self._take_off_the_chart(summary)
            self.rounds -= 1
        else:
            if self.rounds % self._stride == 0:
                self._keep_point()
            self.rounds += 1
        if summary.real_cards and not summary.undoes:
            latest = [*self._undoable.get(summary.table, ()), self.rounds]
            self._undoable[summary.table] = latest[-UNDOABLE_ROUNDS:]
        for player in summary.players:
            self.totals[player.member] = self._with_round(summary, player)

    def _take_off_the_chart(self, undoing: Summary) -> None:
        """Removes an undone round from the chart. Other tables' later rounds move up by one."""
        latest = self._undoable.get(undoing.table)
        undone = latest.pop() if latest else self.rounds
        for later in self._undoable.values():
            later[:] = [number - (number > undone) for number in later]
        points = {}
        for point in self._points:
            number, scores = point.round, dict(point.scores)
            if number >= undone:
                number -= 1
                for player in undoing.players:
                    scores[player.member] = scores.get(player.member, 0) + player.points
            points[number] = _Point(number, scores)
        self._points = [point for point in points.values() if point.round < self.rounds - 1]

    def _with_round(self, summary: Summary, player: Result) -> Total:
        total = self.totals.get(player.member) or Total(player.name)
        led = player.seat == summary.lead
        if summary.undoes:
            undone = total.minus_round(-player.points)
            return replace(
                undone,
                leads=total.leads - led,
                lead_wins=total.lead_wins - (led and player.points < 0),
            )
        best, feat, so_far = total.best, player.feat, total.best.get(summary.game)
        if feat and (so_far is None or feat.rank > so_far.rank):
            better = Best(summary.game, feat.kind, feat.rank, summary.table, summary.number)
            best = best | {summary.game: better}
        return replace(
            total.plus_round(player.points),
            name=player.name,
            bot=player.bot,
            leads=total.leads + led,
            lead_wins=total.lead_wins + (led and player.points > 0),
            best=best,
        )

    def adjust(self, adjustment: Adjustment) -> None:
        if adjustment.type == "reset_scores":
            self._start_afresh()
        elif (member := adjustment.member) is not None:
            name = adjustment.name or ""
            total = self.totals.get(member) or Total(name)
            previous = total.score if adjustment.previous is None else adjustment.previous
            score = total.score + (adjustment.score or 0) - previous
            self.totals[member] = replace(total, name=name, score=score)

    def score_of(self, member: str) -> int:
        return self.totals[member].score if member in self.totals else 0

    def standings(self, roster: Roster) -> dict[str, object]:
        """This evening's part of standings.json."""
        points = [*self._points, self._point_now()]
        totals = {member: total for member, total in self.totals.items() if total.has_scored}
        players = [
            {
                "member": member,
                "name": roster.names.get(member, total.name),
                "bot": total.bot,
                "present": member not in roster.removed,
                "place": place,
                "score": total.score,
                "rounds": total.rounds,
                "wins": total.wins,
                "leads": total.leads,
                "best": [
                    {"game": best.game, "kind": best.kind, "round": best.round, "table": best.table}
                    for best in total.best.values()
                ],
                "line": _line_of(member, points),
            }
            for member, place in places_by_score(totals, roster.removed).items()
            for total in [totals[member]]
        ]
        chart = {"rounds": [point.round for point in points]}
        return {"rounds": self.rounds, "players": players, "chart": chart}

    def _point_now(self) -> _Point:
        return _Point(self.rounds, {member: total.score for member, total in self.totals.items()})

    def _keep_point(self) -> None:
        """Notes the scores for the chart.

        Call it as the next round is added, so that it includes the corrections made since the last.
        """
        self._points.append(self._point_now())
        if len(self._points) > MOST_CHART_POINTS:
            self._points = self._points[::2]
            self._stride *= 2


def _line_of(member: str, points: list[_Point]) -> list[int | None]:
    """A line starts from 0 at the last point before its member took part."""
    line = [point.scores.get(member) for point in points]
    if absent := line.count(None):
        line[absent - 1] = 0
    return line
