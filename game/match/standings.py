"""A match's standings, added up round by round. The room and `verify` both use this."""

from collections.abc import Container, Iterable, Sequence

from msgspec import UNSET, Struct
from msgspec.structs import replace

from game.match.averages import averages
from game.match.plan import Plan
from game.records.format import MatchRecord, RecordedPlayer, Standing
from game.scores import Merit, Score, places

FINAL_TABLE = 1


class Entrant(Score, frozen=True, omit_defaults=True):
    """`score` is the sum of the deals' points."""

    name: str
    place_points: int = 0  # from the stages before the latest
    skill: float = 0


class TableResult(Struct, frozen=True):
    """One table in one stage. A seat's points go on adding up when a bot takes it over."""

    deals: int = 0
    by_seat: dict[int, int] = {}
    by_person: dict[str, tuple[int, int]] = {}  # their seat, and their own points
    skill: dict[str, float] = {}  # by person

    def points_by_person(self, *, by_skill: bool) -> dict[str, float]:
        won = self.by_person.items()
        return {one: self.skill.get(one, 0) if by_skill else points for one, (_, points) in won}

    def place_points(self, member: str) -> int:
        seat, points = self.by_person[member]
        others = [total for other, total in self.by_seat.items() if other != seat]
        return sum(2 * (points > total) + (points == total) for total in others)


class MatchTally(Struct, frozen=True):
    entrants: dict[str, Entrant] = {}
    stage: int = 0  # the latest in which a round has counted
    tables: dict[int, TableResult] = {}  # in that stage

    def with_entrants(self, names: dict[str, str]) -> "MatchTally":
        """Adds those who are new, and renames the others."""
        named = {
            member: replace(self.entrants.get(member) or Entrant(name), name=name)
            for member, name in names.items()
        }
        return replace(self, entrants=self.entrants | named)

    def with_round(self, stage: int, table: int, players: Sequence[RecordedPlayer]) -> "MatchTally":
        """Counts a round that was not void. All its players but bots must have been entered."""
        tally = self if stage == self.stage else self._in_stage(stage)
        result, entrants = tally.tables.get(table, TableResult()), dict(tally.entrants)
        by_seat, by_person = dict(result.by_seat), dict(result.by_person)
        for player in players:
            by_seat[player.seat] = by_seat.get(player.seat, 0) + player.points
            if not player.bot:
                _, so_far = by_person.get(player.member, (player.seat, 0))
                by_person[player.member] = player.seat, so_far + player.points
                entrants[player.member] = entrants[player.member].plus_round(player.points)
        result = TableResult(result.deals + 1, by_seat, by_person, result.skill)
        tally = MatchTally(entrants, stage, tally.tables | {table: result})
        return tally.with_skill(stage, table, players)

    def with_skill(self, stage: int, table: int, players: Sequence[RecordedPlayer]) -> "MatchTally":
        """Adds the figures of a round that is counted already, in this stage or an earlier."""
        gained, tables = _skill_by_person(players), self.tables
        if not gained:
            return self
        entrants = {
            member: replace(self.entrants[member], skill=_sum(self.entrants[member].skill, skill))
            for member, skill in gained.items()
        }
        if stage == self.stage:
            so_far = tables[table].skill
            sums = {member: _sum(so_far.get(member, 0), skill) for member, skill in gained.items()}
            tables = tables | {table: replace(tables[table], skill=so_far | sums)}
        return replace(self, entrants=self.entrants | entrants, tables=tables)

    def deals_played(self, stage: int, table: int) -> int:
        return self.tables[table].deals if stage == self.stage and table in self.tables else 0

    def standings(self, plan: Plan) -> list[Standing]:
        """The standings, best first. A stage that is under way counts as it stands."""
        return ranked(plan, self.lines(plan), removed=())

    def lines(self, plan: Plan) -> list[Standing]:
        """Each entrant's totals, with no place yet."""
        place_points = self._place_points() if plan.scoring == "places" else {}
        final = self.tables.get(FINAL_TABLE) if plan.is_final(self.stage) else None
        by_skill = plan.scoring == "skill"
        finalists = final.points_by_person(by_skill=by_skill) if final else {}
        return [
            Standing(
                member,
                one.name,
                place=None,
                points=one.skill if by_skill else place_points.get(member, one.score),
                deals=one.rounds,
                wins=one.wins,
                final=finalists.get(member),
                won=one.score if by_skill else None,
            )
            for member, one in self.entrants.items()
        ]

    def seeding(self, plan: Plan) -> dict[str, Merit]:
        """What decides who meets whom: the standings, and then the points really won."""
        return {
            line.member: (line.deals > 0, *_merit(plan, line), self.entrants[line.member].score)
            for line in _with_averages(plan, self.lines(plan))
        }

    def _place_points(self) -> dict[str, int]:
        points = {member: entrant.place_points for member, entrant in self.entrants.items()}
        for result in self.tables.values():
            for member in result.by_person:
                points[member] += result.place_points(member)
        return points

    def _in_stage(self, stage: int) -> "MatchTally":
        points = self._place_points()
        entrants = {one: replace(it, place_points=points[one]) for one, it in self.entrants.items()}
        return MatchTally(entrants, stage)


def ranked(plan: Plan, lines: Iterable[Standing], removed: Container[str]) -> list[Standing]:
    """The lines best first, with no place for those who were removed or have played no deal."""
    lines = list(lines)
    return with_places(
        plan, lines, {one.member for one in lines if one.member in removed or not one.deals}
    )


def with_places(plan: Plan, lines: Iterable[Standing], unplaced: Container[str]) -> list[Standing]:
    by_member = {line.member: line for line in _with_averages(plan, list(lines))}
    found = places({member: _merit(plan, line) for member, line in by_member.items()}, unplaced)
    return [replace(by_member[member], place=place) for member, place in found.items()]


def with_late_skill(
    match: MatchRecord, stage: int, players: Sequence[RecordedPlayer]
) -> MatchRecord:
    """An ended match, with the figures of one of its rounds that came after its end."""
    gained, lines = _skill_by_person(players), []
    for line in match.standings:
        skill, final = gained.get(line.member, 0), line.final
        if final is not None and match.plan.is_final(stage):
            final = _sum(final, skill)
        lines.append(replace(line, points=_sum(line.points, skill), final=final))
    unplaced = {line.member for line in lines if line.place is None}
    return replace(match, standings=tuple(with_places(match.plan, lines, unplaced)))


def _skill_by_person(players: Sequence[RecordedPlayer]) -> dict[str, float]:
    return {one.member: one.skill for one in players if one.skill is not UNSET and not one.bot}


def _sum(skill: float, more: float) -> float:
    """Figures have one decimal. Rounding makes their sum the same in whatever order they come."""
    return round(skill + more, 1)


def _with_averages(plan: Plan, lines: list[Standing]) -> list[Standing]:
    """Gives a timed match's lines their points per deal.

    A match scored by places needs none, since it gives points by the stage and not by the deal.
    """
    if plan.minutes is None or plan.scoring == "places":
        return lines
    by_member = averages(lines)
    return [replace(line, average=by_member.get(line.member)) for line in lines]


def _merit(plan: Plan, line: Standing) -> Merit:
    points = line.points if line.average is None else line.average
    wins = line.wins / line.deals if plan.minutes and line.deals else line.wins
    return line.final is not None, line.final or 0, points, wins
