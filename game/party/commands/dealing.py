"""Commands that start or stop a round: cutting, getting ready, dealing and voiding."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from game.party import chores, podium
from game.party.commands.base import (
    IN_PLAY,
    NO_ROUND,
    PAUSED,
    REAL_CARDS,
    TOO_FEW,
    Command,
    Sender,
    Stepped,
    not_allowed,
    refuse_if,
)
from game.party.draft import Draft
from game.party.matches import running
from game.party.state import Awaited, DealtTable, Table
from game.party.tables import rounds, waits
from game.party.tables.clock import AT_ONCE
from game.refusal import Refusal
from game.shuffle import commitment_to
from game.text import N_

# The host's Deal ends every wait but these.
_NO_DEAL: dict[Awaited, str] = {
    "pause": PAUSED,
    "match": N_("A match begins when the rounds in play are over."),
    "stage": N_("This table has played its deals of this stage."),
    "players": TOO_FEW,
}


def _why_not_between_rounds(table: Table) -> Refusal | None:
    real = not isinstance(table, DealtTable)
    return refuse_if(table.in_play, IN_PLAY) or refuse_if(real, REAL_CARDS)


class CutDeck(Command, frozen=True):
    type = "cut"

    commitment: str
    entropy: Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{32}\Z")]

    def is_current(self, sender: Sender) -> bool:
        return self.commitment == commitment_to(sender.table.next_secret)

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        if not isinstance(sender.table, DealtTable):
            return not_allowed(REAL_CARDS)
        has_cut = sender.me.id in sender.table.cuts
        return refuse_if(has_cut, N_("You have already cut for the next deal."))

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.dealt(sender.table.number)
        table.cuts = {**table.cuts, sender.me.id: self.entropy.lower()}


class Ready(Stepped, frozen=True):
    """Saying it twice changes nothing. Someone who is ready is offered the choice `false`."""

    type = "ready"

    on: bool = True

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return (
            _why_not_between_rounds(sender.table)
            or refuse_if(sender.me.id not in sender.table.seats, N_("You have no seat."))
            or refuse_if(sender.room.paused and not cls._is_ready(sender), PAUSED)
        )

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[bool] | None:
        return [False] if cls._is_ready(sender) else None

    @classmethod
    def why_not_for(cls, sender: Sender, on: bool) -> Refusal | None:
        pointless = not on and not cls._is_ready(sender)
        return refuse_if(pointless, N_("You have not said that you are ready."))

    def choice_in(self, _sender: Sender) -> bool:
        return self.on

    def is_done(self, sender: Sender) -> bool:
        return self.on and self._is_ready(sender)

    def perform(self, draft: Draft, sender: Sender) -> None:
        table, me = draft.dealt(sender.table.number), sender.me.id
        others = tuple(other for other in table.ready if other != me)
        table.ready = (*others, me) if self.on else others
        if waits.wait_at(draft.room, table).until == AT_ONCE:
            chores.end_wait(draft, table.number)

    @staticmethod
    def _is_ready(sender: Sender) -> bool:
        return isinstance(sender.table, DealtTable) and sender.me.id in sender.table.ready


class HostStep(Stepped, frozen=True):
    """A command of the host's that starts or ends a round, at any table."""

    role = "host"

    table: int | None = None


class Deal(HostStep, frozen=True):
    type = "deal"

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        table = sender.table
        if refusal := _why_not_between_rounds(table):
            return refusal
        awaited = waits.wait_at(sender.room, table).awaited
        if awaited == "podium":  # dealing takes it down
            return refuse_if(len(table.seats) not in table.player_counts, TOO_FEW)
        return not_allowed(_NO_DEAL[awaited]) if awaited in _NO_DEAL else None

    def perform(self, draft: Draft, sender: Sender) -> None:
        podium.take_down(draft)
        running.deal(draft, draft.dealt(sender.table.number))


class Void(HostStep, frozen=True):
    type = "void"

    def is_current(self, sender: Sender) -> bool:
        """Any step of the round in play will do, as the host does not mean one turn of it."""
        table = sender.table
        turns = range(1, table.turn + 1) if table.in_play else (table.turn,)
        return any(self.step == f"{table.step_prefix}.{turn}" for turn in turns)

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(not sender.table.in_play, NO_ROUND)

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.dealt(sender.table.number)
        draft.update_member(sender.me.id, voids=sender.me.voids + 1)
        draft.announce("void", by=sender.me, value=table.deals, at=table)
        rounds.void(draft, table)
