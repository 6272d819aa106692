"""Checks that the standings of an export's matches are what their rounds add up to."""

from collections.abc import Sequence

from msgspec import UNSET

from game.match.standings import MatchTally, with_places
from game.records.flaw import Flaw
from game.records.format import MatchRecord, Record
from game.text import N_


class MatchCheck:
    """Feed it the rounds in order. Only the latest match may lack a record: it was still on."""

    def __init__(self, matches: Sequence[MatchRecord]) -> None:
        if [match.number for match in matches] != list(range(1, len(matches) + 1)):
            raise Flaw(N_("Its matches are not numbered from 1, in order."))
        self._matches = matches
        self._tallies = [
            MatchTally().with_entrants({line.member: line.name for line in match.standings})
            for match in matches
        ]

    def add_round(self, record: Record, position: int) -> None:
        number, stage = record.match, record.stage
        if number is UNSET and stage is UNSET:
            return
        if number is UNSET or stage is UNSET or not 1 <= number <= len(self._matches) + 1:
            raise Flaw(N_("It does not name a match of this file and a stage."))
        if number > len(self._matches):
            return
        match, tally = self._matches[number - 1], self._tallies[number - 1]
        in_plan = (
            max(tally.stage, 1) <= stage <= match.plan.stages and position <= match.after_round
        )
        deals = match.plan.deals  # a timed match has no limit
        is_extra = deals is not None and tally.deals_played(stage, record.table) >= deals
        if is_extra or not in_plan:
            raise Flaw(N_("Match %(number)s has no place for it."), number=number)
        if any(not one.bot and one.member not in tally.entrants for one in record.players):
            raise Flaw(
                N_("Someone in it is not in the standings of match %(number)s."), number=number
            )
        if not record.void:
            self._tallies[number - 1] = tally.with_round(stage, record.table, record.players)

    def finish(self) -> None:
        for match, tally in zip(self._matches, self._tallies, strict=True):
            # No round shows who was removed, so the file is believed about who has no place.
            unplaced = {line.member for line in match.standings if line.place is None}
            due = with_places(match.plan, tally.lines(match.plan), unplaced)
            if len(due) != len(match.standings) or set(due) != set(match.standings):
                raise Flaw(
                    N_("The standings of match %(number)s are not what its rounds give."),
                    number=match.number,
                )
