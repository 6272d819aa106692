"""Commands that get rounds played: cutting, getting ready, dealing, moving and voiding."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.moves import Action, Move, Reading
from game.party import matches, podium, rounds
from game.party.commands.base import Command, Sender, Stepped, not_allowed
from game.party.draft import Draft
from game.party.rounds import IN_PLAY, PAUSED
from game.party.state import Table
from game.replay import verify_shape
from game.shuffle import commitment_to
from game.text import N_

NO_ROUND = N_("No round is being played.")


class CutDeck(Command, frozen=True):
    type = "cut"

    commitment: str
    entropy: Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{32}\Z")]

    def is_current(self, sender: Sender) -> bool:
        return self.commitment == commitment_to(sender.table.next_secret)

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if sender.table.real_cards:
            return rounds.REAL_CARDS
        if sender.me.id in sender.table.cuts:
            return N_("You have already cut for the next deal.")
        return None

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.table(sender.table.number)
        table.cuts = {**table.cuts, sender.me.id: self.entropy.lower()}


class Ready(Stepped, frozen=True):
    type = "ready"

    on: bool = True

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if sender.table.in_play:
            return IN_PLAY
        if sender.table.real_cards:
            return rounds.REAL_CARDS
        return None if sender.me.id in sender.table.seats else N_("You have no seat.")

    def perform(self, draft: Draft, sender: Sender) -> None:
        table, me = draft.table(sender.table.number), sender.me.id
        if not self.on:
            if me not in table.ready:
                raise not_allowed(N_("You have not said that you are ready."))
            table.ready = tuple(other for other in table.ready if other != me)
            return
        if sender.room.paused:
            raise not_allowed(PAUSED)
        if me in table.ready:
            raise not_allowed(N_("You are ready already."))
        table.ready += (me,)
        # The sender is here, even if they sent this by a POST and hold no connection.
        presence = draft.moment.presence.with_online(me)
        if rounds.ready_deal_at(draft.room, table, presence, grace_ms=0) is not None:
            rounds.deal(draft, table)

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        """Taking it back is not listed, since programs send `ready` whenever they see it."""
        return not (cls.why_not(sender) or sender.room.paused or sender.me.id in sender.table.ready)


class HostStep(Stepped, frozen=True):
    """A command of the host's that starts or ends a round, at any table."""

    role = "host"

    table: int | None = None

    def named_table(self) -> int | None:
        return self.table


class Deal(HostStep, frozen=True):
    type = "deal"

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        room, table = sender.room, sender.table
        if room.match_runs_at(table) and not table.in_play and not room.paused:
            waits = not matches.has_deals_left(room, table)
            return N_("This table has played its deals of this stage.") if waits else None
        return rounds.why_not_deal(room, table)

    def perform(self, draft: Draft, sender: Sender) -> None:
        podium.hide(draft)
        deal = matches.deal if draft.room.running_match else rounds.deal
        deal(draft, draft.table(sender.table.number))


class Void(HostStep, frozen=True):
    type = "void"

    def is_current(self, sender: Sender) -> bool:
        """Any step of the round in play will do, as the host does not mean one turn of it."""
        table = sender.table
        turns = range(1, table.turn + 1) if table.in_play else (table.turn,)
        return any(self.step == f"{table.step_prefix}.{turn}" for turn in turns)

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        return None if sender.table.in_play else NO_ROUND

    def perform(self, draft: Draft, sender: Sender) -> None:
        table = draft.table(sender.table.number)
        draft.update_member(sender.me.id, voids=sender.me.voids + 1)
        draft.announce("void", by=sender.me, value=table.deals, at=table)
        rounds.void(draft, table)


class GameMove(Stepped, frozen=True, rename={"move": "type"}):
    """A move of any game. The table gives it its sender's seat, and its own game's shape."""

    listed = False  # the game lists its own

    move: str
    choice: int | bool | None = None
    cards: tuple[str, ...] | None = None
    reading: Reading | None = None

    def verify_fields(self, sender: Sender) -> None:
        """Only the table's own game can tell, since games may share the name of a move."""
        if shape := sender.table.rulebook.moves.get(self.move):
            verify_shape(shape, self._shaped(sender.table, seat=0))

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        """All that the room asks of a move. The game asks the rest."""
        round_ = sender.table.live_round
        if round_ is None or round_.unplayable:
            return NO_ROUND
        if not sender.table.is_playing(sender.me.id):
            return N_("You are not playing in this round.")
        return PAUSED if sender.room.paused else None

    def perform(self, draft: Draft, sender: Sender) -> None:
        table, me = draft.table(sender.table.number), sender.me
        if self.move not in table.rulebook.moves:
            raise not_allowed(N_("This game has no such move."))
        if me.auto or me.timeouts:
            draft.update_member(me.id, auto=False, timeouts=0)
        rounds.make_move(draft, table, self._shaped(table, table.seats[me.id]))

    def _shaped(self, table: Table, seat: int) -> Move:
        """The move without the fields that its type does not take, which are ignored."""
        shape = table.rulebook.moves[self.move]
        if shape.cards:
            return Move(seat, self.move, cards=self.cards, reading=self.reading)
        return Move(seat, self.move, choice=self.choice if shape.choices else None)


class Hint(Command, frozen=True):
    type = "hint"
    stores = False
    listed = False  # it comes and goes with the turn, like the moves

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        if reason := GameMove.why_not(sender):
            return reason
        if not sender.room.settings.hints:
            return N_("The host has switched hints off.")
        table = sender.table
        assert table.round is not None
        actions = table.rulebook.actions(table.round.state, table.seats[sender.me.id])
        offered = any(action.type == "hint" for action in with_hint(actions, allowed=True))
        return None if offered else N_("There is no hint for you just now.")


def with_hint(actions: Sequence[Action], *, allowed: bool) -> list[Action]:
    """A game's actions, with `hint` wherever the game lists it or there is a choice to make."""
    moves = [action for action in actions if action.type != "hint"]
    useful = len(moves) < len(actions) or any(action.choices for action in moves)
    return [*moves, Action("hint")] if allowed and useful else moves
