"""A match's standings, added up round by round. The room and `verify` both use this."""

from collections.abc import Container, Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.match.plan import Plan
from game.records.format import RecordedPlayer, Standing
from game.scores import Merit, Score, places

FINAL_TABLE = 1


class Entrant(Score, frozen=True, omit_defaults=True):
    """`score` is the sum of the deals' points."""

    name: str
    place_points: int = 0  # from the stages before the latest


class TableResult(Struct, frozen=True):
    """One table in one stage. A seat's points go on adding up when a bot takes it over."""

    deals: int = 0
    by_seat: dict[int, int] = {}
    by_person: dict[str, tuple[int, int]] = {}  # their seat, and their own points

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

    def with_round(self, stage: int, table: int, players: Iterable[RecordedPlayer]) -> "MatchTally":
        """For a round that was not void. Everyone in it but the bots must have been entered."""
        tally = self if stage == self.stage else self._in_stage(stage)
        result, entrants = tally.tables.get(table, TableResult()), dict(tally.entrants)
        by_seat, by_person = dict(result.by_seat), dict(result.by_person)
        for player in players:
            by_seat[player.seat] = by_seat.get(player.seat, 0) + player.points
            if not player.bot:
                _, so_far = by_person.get(player.member, (player.seat, 0))
                by_person[player.member] = player.seat, so_far + player.points
                entrants[player.member] = entrants[player.member].plus_round(player.points)
        tables = tally.tables | {table: TableResult(result.deals + 1, by_seat, by_person)}
        return MatchTally(entrants, stage, tables)

    def deals_played(self, stage: int, table: int) -> int:
        return self.tables[table].deals if stage == self.stage and table in self.tables else 0

    def standings(self, plan: Plan) -> list[Standing]:
        """Best first. A stage that is under way counts as it stands."""
        return ranked(self.lines(plan), removed=())

    def lines(self, plan: Plan) -> list[Standing]:
        """Each entrant's totals, with no place yet."""
        place_points = self._place_points() if plan.scoring == "places" else {}
        final = self.tables.get(FINAL_TABLE) if plan.is_final(self.stage) else None
        finalists = {one: points for one, (_, points) in final.by_person.items()} if final else {}
        return [
            Standing(
                member,
                one.name,
                place=None,
                points=place_points.get(member, one.score),
                deals=one.rounds,
                wins=one.wins,
                final=finalists.get(member),
            )
            for member, one in self.entrants.items()
        ]

    def seeding(self, plan: Plan) -> dict[str, Merit]:
        """What decides who meets whom: the standings, and then the points really won."""
        return {
            line.member: (line.deals > 0, *_merit(line), self.entrants[line.member].score)
            for line in self.lines(plan)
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


def ranked(lines: Iterable[Standing], removed: Container[str]) -> list[Standing]:
    """The lines best first, with no place for those who were removed or have played no deal."""
    lines = list(lines)
    return with_places(
        lines, {one.member for one in lines if one.member in removed or not one.deals}
    )


def with_places(lines: Iterable[Standing], unplaced: Container[str]) -> list[Standing]:
    by_member = {line.member: line for line in lines}
    found = places({member: _merit(line) for member, line in by_member.items()}, unplaced)
    return [replace(by_member[member], place=place) for member, place in found.items()]


def _merit(line: Standing) -> Merit:
    return line.final is not None, line.final or 0, line.points, line.wins
