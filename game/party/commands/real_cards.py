"""A table that plays with a real deck: people with no phone, and the rounds that they report."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from game.party import membership, seating
from game.party.commands.base import Command, Sender, not_allowed
from game.party.commands.people import Named
from game.party.draft import Draft, named_member
from game.party.state import Table
from game.records.format import RECORD_FORMAT, RealPlayer, RealRound
from game.refusal import Refusal
from game.text import N_

MOST_POINTS = 1_000_000
UNDOABLE_ROUNDS = 10


class AddPerson(Named, frozen=True):
    type = "add_person"
    role = "host"

    table: int | None = None

    def named_table(self) -> int | None:
        return self.table

    def perform(self, draft: Draft, sender: Sender) -> None:
        membership.verify_name_is_free(sender.room, self.name, None)
        if refusal := membership.refusal_for_lack_of_places(sender.room):
            raise refusal
        person = membership.admit(draft, None, self.name)
        if self.table is not None:
            seating.verify_may_sit(person, sender.table)
            seating.move_to(draft, person.id, self.table)
        draft.announce("add_person", by=sender.me, about=person)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        return not membership.refusal_for_lack_of_places(sender.room)


class Scorekeeping(Command, frozen=True, kw_only=True):
    table: int | None = None
    step: Any = None  # if given, the command is safe to send twice

    def named_table(self) -> int | None:
        return self.table

    def is_current(self, sender: Sender) -> bool:
        return self.step is None or self.step == sender.table.step

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if not sender.table.real_cards:
            return N_("That table does not play with real cards.")
        if sender.me.id not in sender.table.seats and not sender.has_role("host"):
            return N_("Only the host and those who sit there can keep its score.")
        return N_("The scores are final while the podium is up.") if sender.room.podium else None

    def record(
        self, draft: Draft, sender: Sender, table: Table, players: tuple[RealPlayer, ...]
    ) -> RealRound:
        table.deals += 1
        draft.room.rounds_ended += 1
        draft.next_step(table)
        return RealRound(
            format=RECORD_FORMAT,
            room=draft.room.code,
            table=table.number,
            number=table.deals,
            ended=draft.record_time(),
            game=table.game,
            real_cards=True,
            by=sender.me.name,
            players=players,
        )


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
        if any(abs(points) > MOST_POINTS for points in self.points.values()):
            template = N_("A round's points must lie within ±%(limit)s.")
            raise Refusal("bad_message", template, {"limit": f"{MOST_POINTS:,}"})
        if total := sum(self.points.values()):
            template = N_("The points must add up to zero, and these add up to %(total)s.")
            raise Refusal("bad_message", template, {"total": total})

    def perform(self, draft: Draft, sender: Sender) -> None:
        table, players = draft.table(sender.table.number), []
        for member_id, points in self.points.items():
            member = named_member(draft.room, member_id)
            if member_id not in table.seats:
                raise not_allowed(N_("%(name)s does not sit at that table."), name=member.name)
            draft.put_member(member.plus_round(points))
            players.append(RealPlayer(table.seats[member_id], member_id, member.name, points))
        record = self.record(draft, sender, table, tuple(sorted(players, key=lambda one: one.seat)))
        record = replace(record, lead=UNSET if self.lead is None else table.seats[self.lead])
        draft.records += (record,)
        table.scored = (*table.scored, record)[-UNDOABLE_ROUNDS:]
        draft.announce("score_round", by=sender.me, value=record.number, at=table)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        return not cls.why_not(sender) and len(sender.table.seats) >= 2


class UndoRound(Scorekeeping, frozen=True):
    """History is never rewritten: the undoing is a record too, with the opposite points."""

    type = "undo_round"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        nothing = None if sender.table.scored else N_("There is no round to take back.")
        return Scorekeeping.why_not(sender) or nothing

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.table(sender.table.number)
        table.scored, slip = table.scored[:-1], table.scored[-1]
        for player in slip.players:
            if member := draft.room.on_scoreboard(player.member):
                draft.put_member(member.minus_round(player.points))
        opposite = tuple(replace(player, points=-player.points) for player in slip.players)
        record = self.record(draft, sender, table, opposite)
        draft.records += (replace(record, lead=slip.lead, undoes=slip.number),)
        draft.announce("undo_round", by=sender.me, value=slip.number, at=table)
