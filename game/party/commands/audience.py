"""Commands for and about those who look on: joining them, calling a winner, and the TV's table."""

from collections.abc import Iterable

from game.interface import Side
from game.options import quoted
from game.party.commands.base import NO_ROUND, Command, Sender, not_allowed, refuse_if
from game.party.commands.people import Named
from game.party.draft import Draft
from game.party.people import membership
from game.party.state import Table
from game.party.tables import predictions
from game.refusal import Refusal
from game.text import N_


class JoinAudience(Named, frozen=True):
    """Makes a member who has a name and no place. They can `sit` later."""

    type = "join_audience"
    role = "anyone"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if sender.member:
            return not_allowed(N_("You are in this room already."))
        room = sender.room
        closed = None if room.known_as(sender.guest) else membership.why_no_stranger(room)
        return membership.why_no_audience(room) or closed

    def verify_typed(self, sender: Sender) -> None:
        membership.verify_name_is_free(sender.room, self.name, sender.room.known_as(sender.guest))

    def perform(self, draft: Draft, sender: Sender) -> None:
        member = membership.enter(draft, sender.guest, self.name)
        draft.update_member(member.id, sits_out=True)


class Predict(Command, frozen=True):
    """A call can be changed for as long as calls are open."""

    type = "predict"
    listed = False  # it comes and goes with the play, so `you_with_play` lists it

    choice: Side
    table: int | None = None
    round: int | None = None  # its number, so that a late tap does not call the next round

    def verify_fields(self, sender: Sender) -> None:
        round_ = sender.table.live_round
        if round_ and self.choice not in sender.table.rulebook.sides(round_.state):
            template = N_("This round has no side %(choice)s.")
            raise Refusal("bad_message", template, {"choice": quoted(self.choice)})

    def is_current(self, sender: Sender) -> bool:
        return self.round in (None, sender.table.deals)

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if (round_ := sender.table.live_round) is None:
            return not_allowed(NO_ROUND)
        if not predictions.may_predict(round_, sender.me.id):
            return not_allowed(N_("You have seen a hand of this round, so you cannot call it."))
        return refuse_if(not predictions.are_open(sender.table), N_("Calls are not open now."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        round_ = draft.dealt(sender.table.number).round
        assert round_ is not None
        round_.predictions = {**round_.predictions, sender.me.id: self.choice}


class FeatureTable(Command, frozen=True):
    """Pins the TV to one table. With no table, the TV chooses by itself again."""

    type = "feature_table"
    role = "host"

    table: int | None

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(len(sender.room.tables) == 1, N_("This room has only one table."))

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[Table]:
        return sender.room.tables.values()

    def perform(self, draft: Draft, _sender: Sender) -> None:
        draft.room.featured = self.table
