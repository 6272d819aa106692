"""The host starts a match, and may end it early. In between it runs itself."""

from typing import Self

from game.match.plan import FEWEST_ENTRANTS, MAX_DEALS, MAX_STAGES, Plan, Scoring, Seating
from game.party import matches, tables
from game.party.commands.base import IN_MATCH, Command, Sender
from game.party.draft import Draft
from game.party.rounds import IN_PLAY, PAUSED
from game.refusal import Refusal
from game.text import N_


class StartMatch(Command, frozen=True):
    type = "start_match"
    role = "host"

    stages: int
    deals: int
    seating: Seating = "mixed"
    scoring: Scoring = "points"
    final: bool = False

    def cleaned(self) -> Self:
        if not 1 <= self.stages <= MAX_STAGES:
            template = N_("A match has 1 to %(limit)s stages.")
            raise Refusal("bad_message", template, {"limit": MAX_STAGES})
        if not 1 <= self.deals <= MAX_DEALS:
            template = N_("A stage has 1 to %(limit)s deals.")
            raise Refusal("bad_message", template, {"limit": MAX_DEALS})
        if self.final and self.stages == 1:
            raise Refusal(
                "bad_message", N_("A final needs a stage before it, to find the leaders.")
            )
        return self

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return cls._why_not_now(sender) or (IN_PLAY if sender.room.in_play else None)

    def perform(self, draft: Draft, sender: Sender) -> None:
        if len(matches.entrants(sender.room)) > matches.places_for_people(sender.room):
            raise tables.too_many_tables()
        plan = Plan(self.stages, self.deals, self.seating, self.scoring, self.final)
        matches.start(draft, plan)
        draft.announce("start_match", by=sender.me)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        """Even while another table is in a round: the host's view does not follow its play."""
        return not cls._why_not_now(sender) and not sender.table.in_play

    @staticmethod
    def _why_not_now(sender: Sender) -> str | None:
        room = sender.room
        if room.running_match:
            return IN_MATCH
        if room.first_table.real_cards:
            return N_("A match plays the game of table 1, which has real cards.")
        if len(matches.entrants(room)) < FEWEST_ENTRANTS:
            return N_("A match needs at least two people who sit or queue.")
        return PAUSED if room.paused else None


class EndMatch(Command, frozen=True):
    type = "end_match"
    role = "host"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return None if sender.room.running_match else N_("No match is being played.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        match = sender.room.match
        assert match is not None
        matches.end(draft, on_podium=any(line.deals for line in match.standings))
        draft.announce("end_match", by=sender.me)
