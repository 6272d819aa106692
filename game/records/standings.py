"""Adds up an evening, one round or adjustment at a time, in space that does not grow with it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.interface import Feat
from game.records.format import Adjustment
from game.scores import Score

MOST_CHART_POINTS = 120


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
    rounds: int = 0
    leads: int = 0  # rounds as landlord or banker
    lead_wins: int = 0
    best: dict[str, Best] = {}  # by game


class _Point(Struct, frozen=True):
    round: int
    scores: dict[str, int]


class Tally:
    """The totals since the scores last started afresh. Feed it in the order things happened."""

    def __init__(self, rounds_before: int = 0) -> None:
        self._position = rounds_before  # how many of the room's rounds have ended, void ones too
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.totals: dict[str, Total] = {}
        self.rounds = 0  # that count: neither void nor taken back
        self._changes = 0  # rounds, and the undoing of rounds
        self._latest = self._position
        self._points: list[_Point] = []
        self._stride = 1

    def add_round(self, summary: Summary) -> None:
        self._position += 1
        if summary.void:
            return
        if self._changes % self._stride == 0:
            self._keep_point()
        self._changes += 1
        self.rounds += -1 if summary.undoes else 1
        self._latest = self._position
        for player in summary.players:
            self.totals[player.member] = self._with_round(summary, player)

    def _with_round(self, summary: Summary, player: Result) -> Total:
        total = self.totals.get(player.member) or Total(player.name)
        led = player.seat == summary.lead
        if summary.undoes:
            undone = total.minus_round(-player.points)
            return replace(
                undone,
                rounds=total.rounds - 1,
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
            rounds=total.rounds + 1,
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
            self.totals[member] = replace(total, name=name, score=adjustment.score or 0)

    def score_of(self, member: str) -> int:
        return self.totals[member].score if member in self.totals else 0

    def standings(self, names: Mapping[str, str]) -> dict[str, object]:
        """The body of standings.json. `names` has those on the scoreboard, as they are called now.

        Someone who has been removed keeps their last name, and comes last with no place.
        """
        points = [*self._points, self._point_now()]
        scores = [total.score for member, total in self.totals.items() if member in names]
        in_order = sorted(
            self.totals.items(),
            key=lambda entry: (entry[0] not in names, -entry[1].score, -entry[1].wins),
        )
        players = [
            {
                "member": member,
                "name": names.get(member, total.name),
                "bot": total.bot,
                "present": member in names,
                "place": 1 + sum(s > total.score for s in scores) if member in names else None,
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
            for member, total in in_order
        ]
        chart = {"rounds": [point.round for point in points]}
        return {"rounds": self.rounds, "players": players, "chart": chart}

    def _point_now(self) -> _Point:
        return _Point(self._latest, {member: total.score for member, total in self.totals.items()})

    def _keep_point(self) -> None:
        """Kept as the next round is added, so that a point includes the corrections after it."""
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
