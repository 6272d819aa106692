"""The host's changes to the scoreboard. Each is kept, for the history and the exports."""

from game.party import evening
from game.party.commands.base import AboutMember, Command, Sender
from game.party.draft import Draft
from game.party.state import Member
from game.records.format import Adjustment
from game.refusal import Refusal
from game.text import N_

MAX_SCORE = 1_000_000_000


class Correction(AboutMember, frozen=True):
    role = "host"
    or_former = True

    def new_score(self, member: Member) -> int:
        raise NotImplementedError

    def verify_fields(self, sender: Sender) -> None:
        if abs(self.new_score(self.subject(sender.room))) > MAX_SCORE:
            limit = {"limit": f"{MAX_SCORE:,}"}
            raise Refusal("bad_message", N_("A score must lie within ±%(limit)s."), limit)

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = self.subject(sender.room)
        score = self.new_score(member)
        draft.adjustments += (
            Adjustment(
                "set_score",
                at=draft.record_time(),
                after_round=draft.room.rounds_ended,
                by=sender.me.name,
                member=member.id,
                name=member.name,
                previous=member.score,
                score=score,
                earlier_ids=member.earlier_ids,
            ),
        )
        draft.update_member(member.id, score=score)
        draft.announce("set_score", by=sender.me, about=member, value=score)


class SetScore(Correction, frozen=True):
    type = "set_score"

    score: int

    def new_score(self, _member: Member) -> int:
        return self.score


class AdjustScore(Correction, frozen=True):
    """Adds to the score as it is on arrival, so that a round that ends meanwhile is kept."""

    type = "adjust_score"

    by: int

    def new_score(self, member: Member) -> int:
        return member.score + self.by


class ResetScores(Command, frozen=True):
    """Ends the evening and begins the next."""

    type = "reset_scores"
    role = "host"

    def perform(self, draft: Draft, sender: Sender) -> None:
        evening.begin_new(draft, sender.me)
        draft.announce("reset_scores", by=sender.me)
