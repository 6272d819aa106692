"""The host starts a match, and may end it early. In between it runs itself."""

from typing import Self

from game.match.plan import (
    FEWEST_ENTRANTS,
    MAX_DEALS,
    MAX_MINUTES,
    MAX_STAGES,
    Plan,
    Scoring,
    Seating,
    usual_stages,
)
from game.party.commands.base import IN_MATCH, PAUSED, Command, Sender, not_allowed, refuse_if
from game.party.draft import Draft
from game.party.matches import reseating, running, skill
from game.party.state import RealTable
from game.party.tables import arranging
from game.refusal import Refusal
from game.text import N_


class StartMatch(Command, frozen=True):
    type = "start_match"
    role = "host"

    stages: int | None = None
    deals: int | None = None
    minutes: int | None = None
    seating: Seating = "mixed"
    scoring: Scoring = "points"
    final: bool = False

    def cleaned(self) -> Self:
        if (self.deals is None) == (self.minutes is None):
            raise Refusal("bad_message", N_("A match needs either 'deals' or 'minutes'."))
        if self.stages is None and self.minutes is None:
            raise Refusal("bad_message", N_("A match with 'deals' needs 'stages' too."))
        if self.minutes is not None and not 1 <= self.minutes <= MAX_MINUTES:
            template = N_("A match lasts 1 to %(limit)s minutes.")
            raise Refusal("bad_message", template, {"limit": MAX_MINUTES})
        if self.stages is not None and not 1 <= self.stages <= MAX_STAGES:
            template = N_("A match has 1 to %(limit)s stages.")
            raise Refusal("bad_message", template, {"limit": MAX_STAGES})
        if self.deals is not None and not 1 <= self.deals <= MAX_DEALS:
            template = N_("A stage has 1 to %(limit)s deals.")
            raise Refusal("bad_message", template, {"limit": MAX_DEALS})
        if self.final and self.stages == 1:
            raise Refusal(
                "bad_message", N_("A final needs a stage before it, to find the leaders.")
            )
        return self

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        room = sender.room
        if room.match_is_on:
            return not_allowed(IN_MATCH)
        if isinstance(room.first_table, RealTable):
            return not_allowed(N_("A match plays the game of table 1, which has real cards."))
        people = len(reseating.entrants(room))
        if people < FEWEST_ENTRANTS:
            return not_allowed(N_("A match needs at least two people who sit or queue."))
        too_many = people > reseating.places_for_people(room)
        return refuse_if(room.paused, PAUSED) or (arranging.too_many_tables() if too_many else None)

    def perform(self, draft: Draft, sender: Sender) -> None:
        room = sender.room
        one_table = len(reseating.entrants(room)) <= room.first_table.seat_count
        stages = self.stages or usual_stages(
            self.minutes or 0, one_table=one_table, final=self.final
        )
        plan = Plan(stages, self.deals, self.seating, self.scoring, self.final, self.minutes)
        skill.verify_offered(plan, room.first_table.rulebook, room.first_table.rules)
        running.ask_for(draft, plan)
        draft.announce("start_match", by=sender.me)


class EndMatch(Command, frozen=True):
    """Ends the match where it stands, or calls off one that is waiting to begin."""

    type = "end_match"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(not sender.room.match_is_on, N_("No match is being played."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        running.stop(draft)
        draft.announce("end_match", by=sender.me)
