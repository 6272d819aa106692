"""A match's standings, added up round by round. The room and `verify` both use this."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.match.plan import Plan
from game.records.format import RecordedPlayer, Standing
from game.scores import Score

FINAL_TABLE = 1


class Entrant(Score, frozen=True, omit_defaults=True):
    """`score` is the sum of the deals' points."""

    name: str
    deals: int = 0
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
                entrant = entrants[player.member].plus_round(player.points)
                entrants[player.member] = replace(entrant, deals=entrant.deals + 1)
        tables = tally.tables | {table: TableResult(result.deals + 1, by_seat, by_person)}
        return MatchTally(entrants, stage, tables)

    def deals_played(self, stage: int, table: int) -> int:
        return self.tables[table].deals if stage == self.stage and table in self.tables else 0

    def standings(self, plan: Plan) -> list[Standing]:
        """Best first. A stage that is under way counts as it stands."""
        place_points = self._place_points()
        final = self.tables.get(FINAL_TABLE) if plan.is_final(self.stage) else None
        finalists = final.by_person if final else {}

        def total(member: str) -> int:
            return place_points[member] if plan.scoring == "places" else self.entrants[member].score

        def merit(member: str) -> tuple[int, ...]:
            in_final = (1, finalists[member][1]) if member in finalists else (0, 0)
            return *in_final, total(member), self.entrants[member].wins

        standings: list[Standing] = []
        ahead = None
        for index, member in enumerate(sorted(self.entrants, key=merit, reverse=True)):
            one = self.entrants[member]
            place = standings[-1].place if merit(member) == ahead else index + 1
            ahead, in_final = merit(member), finalists[member][1] if member in finalists else None
            standings.append(
                Standing(member, one.name, place, total(member), one.deals, one.wins, in_final)
            )
        return standings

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
