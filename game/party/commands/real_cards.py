"""A table that plays with a real deck: people with no phone, and the rounds that they report."""

from typing import Any

from game.party.commands.base import TOO_FEW, Command, Sender, not_allowed, refuse_if
from game.party.commands.people import Named
from game.party.draft import Draft, named_member
from game.party.people import membership
from game.party.state import RealTable
from game.party.tables import real_cards, seating, waits
from game.refusal import Refusal
from game.text import N_

MOST_POINTS = 1_000_000
MOST_POINTS_BY_A_GUEST = 1_000

_NOT_SEATED = N_("Only the host and those who sit there can keep its score.")


class AddPerson(Named, frozen=True):
    type = "add_person"
    role = "host"

    table: int | None = None

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return membership.why_no_newcomer(sender.room) or membership.why_no_place(sender.room)

    def verify_typed(self, sender: Sender) -> None:
        membership.verify_name_is_free(sender.room, self.name, None)

    def perform(self, draft: Draft, sender: Sender) -> None:
        person = membership.admit(draft, None, self.name)
        if self.table is not None:
            if refusal := seating.why_not_sit(person, sender.table):
                raise refusal
            seating.move_to(draft, person.id, self.table)
        draft.announce("add_person", by=sender.me, about=person)


class Scorekeeping(Command, frozen=True, kw_only=True):
    table: int | None = None
    step: Any = None  # if given, the command is safe to send twice

    def is_current(self, sender: Sender) -> bool:
        return self.step is None or self.step == sender.table.step

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        table = sender.table
        if not isinstance(table, RealTable):
            return not_allowed(N_("That table does not play with real cards."))
        # Whoever entered the latest round may have given their seat to the queue by doing so.
        involved = sender.me.id in table.seats or _wrote_the_latest(sender)
        if not involved and not sender.has_role("host"):
            return not_allowed(_NOT_SEATED)
        final = waits.wait_at(sender.room, table).awaited == "podium"
        return refuse_if(final, N_("The scores are final while the podium is up."))


class ScoreRound(Scorekeeping, frozen=True):
    type = "score_round"

    points: dict[str, int]
    lead: str | None = None  # the landlord or banker

    def verify_fields(self, sender: Sender) -> None:
        for member_id in self.points:
            named_member(sender.room, member_id)
        if len(self.points) < 2 or self.lead not in (None, *self.points):
            template = N_(
                "A round needs points for two or more, the landlord or banker among them."
            )
            raise Refusal("bad_message", template)
        limit = MOST_POINTS if sender.has_role("host") else MOST_POINTS_BY_A_GUEST
        if any(abs(points) > limit for points in self.points.values()):
            template = N_("A round's points must lie within ±%(limit)s.")
            raise Refusal("bad_message", template, {"limit": f"{limit:,}"})
        if total := sum(self.points.values()):
            template = N_("The points must add up to zero, and these add up to %(total)s.")
            raise Refusal("bad_message", template, {"total": total})

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        stranger = sender.me.id not in sender.table.seats and not sender.has_role("host")
        too_few = waits.wait_at(sender.room, sender.table).awaited == "players"
        return (
            Scorekeeping.why_not(sender)
            or refuse_if(stranger, _NOT_SEATED)
            or refuse_if(too_few, TOO_FEW)
        )

    def perform(self, draft: Draft, sender: Sender) -> None:
        for member_id in self.points.keys() - sender.table.seats.keys():
            name = named_member(sender.room, member_id).name
            raise not_allowed(N_("%(name)s does not sit at that table."), name=name)
        real_cards.score(draft, _copy(draft, sender), self.points, self.lead, by=sender.me)


class UndoRound(Scorekeeping, frozen=True):
    type = "undo_round"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        nothing = not (isinstance(sender.table, RealTable) and sender.table.entries)
        others = not (sender.has_role("host") or _wrote_the_latest(sender))
        return (
            Scorekeeping.why_not(sender)
            or refuse_if(nothing, N_("There is no round to take back."))
            or refuse_if(others, N_("Only the host can take back what someone else entered."))
        )

    def perform(self, draft: Draft, sender: Sender) -> None:
        real_cards.undo(draft, _copy(draft, sender), by=sender.me)


def _wrote_the_latest(sender: Sender) -> bool:
    entries = sender.table.entries if isinstance(sender.table, RealTable) else ()
    return bool(entries) and entries[-1].author == sender.me.id


def _copy(draft: Draft, sender: Sender) -> RealTable:
    table = draft.table(sender.table.number)
    assert isinstance(table, RealTable)
    return table
