"""What every command has. One class says who may send a command, when, and what it does.

Both `apply` and `you.actions` ask that class, so a button is offered exactly when its command
would be accepted.
"""

# ruff: noqa: ARG002, ARG003 - the defaults need none of what an override is given

from collections.abc import Iterable
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

from game.party.draft import Draft, named_member
from game.party.state import Member, Room, Table
from game.refusal import Refusal
from game.text import N_

Role = Literal["anyone", "member", "host"]

IN_PLAY = N_("Wait until this round is over.")
NO_ROUND = N_("No round is being played.")
TOO_FEW = N_("More players are needed.")
PAUSED = N_("The game is paused.")
REAL_CARDS = N_("This table plays with real cards.")
ONLY_HOST = N_("Only the host can do that.")
IN_MATCH = N_("Wait until the match is over.")
MOVED_ON = N_("The table has moved on.")


class Sender(Struct, frozen=True):
    """Who sends a command, in the room as it was before, and the table that it is meant for."""

    room: Room
    table: Table
    guest: str | None
    member: Member | None

    @property
    def me(self) -> Member:
        """The sender of a command that only a member may send."""
        assert self.member is not None
        return self.member

    @property
    def place(self) -> Table | None:
        """Where the sender sits or queues."""
        return self.room.table_of(self.member.id) if self.member else None

    def has_role(self, role: Role) -> bool:
        if self.member is None:
            return role == "anyone"
        return role != "host" or self.member.id == self.room.host


class Command(Struct, frozen=True, kw_only=True):
    """Something that a browser asks for. Its fields are the message's (docs/protocol.md).

    `you.actions` lists it when `why_not` has no objection, and if it has `candidates`, with those
    to which `why_not_for` has none. `apply` asks the same two methods.
    """

    type: ClassVar[str]
    role: ClassVar[Role] = "member"
    stores: ClassVar[bool] = True  # if not, `apply` only checks it and the server answers it
    listed: ClassVar[bool] = True  # if not, `you.actions` gets it from the game, as it does a move

    def cleaned(self) -> Self:
        """The command with its typed text tidied. Refuses what is wrong in any room."""
        return self

    def named_table(self) -> int | None:
        """The command's field `table`, if any. None means the table that its connection shows."""
        return getattr(self, "table", None)

    def verify_fields(self, sender: Sender) -> None:
        """Refuse a field that names nothing in this room."""

    def is_current(self, sender: Sender) -> bool:
        """Whether the command was made for the table as it is now. If not, it is `stale`."""
        return True

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        """Why the command would be refused just now, whatever its fields."""
        return None

    @classmethod
    def candidates(cls, sender: Sender) -> Iterable[Any] | None:
        """The members, tables or values among which the sender chooses, if there is a choice."""
        return None

    @classmethod
    def why_not_for(cls, sender: Sender, choice: Any) -> Refusal | None:
        """Why the command would be refused just now for one of its `candidates`."""
        return None

    def choice_in(self, sender: Sender) -> object:
        """Which of its `candidates` this command has chosen."""
        return None

    def verify_typed(self, sender: Sender) -> None:
        """Refuse what the sender typed, which no button could have known."""

    def verify_allowed(self, sender: Sender) -> None:
        refusal = self.why_not(sender) or self.why_not_for(sender, self.choice_in(sender))
        # In the protocol's order of refusals, a full or locked room comes after a taken name.
        if refusal is None or refusal.code != "not_allowed":
            self.verify_typed(sender)
        if refusal:
            raise refusal

    def is_done(self, sender: Sender) -> bool:
        """Whether all is as the command asks already, so that it is accepted and stores nothing."""
        return False

    def perform(self, draft: Draft, sender: Sender) -> None:
        """Change the draft. It may still raise a `Refusal` for what its fields say."""


class Stepped(Command, frozen=True):
    """A command that holds only at the step that its sender saw."""

    step: Any  # of any type, since a wrong step is stale and not malformed

    def is_current(self, sender: Sender) -> bool:
        return bool(self.step == sender.table.step)


class AboutMember(Command, frozen=True):
    or_former: ClassVar[bool] = False  # whether it may name someone who left or was removed

    member: str

    def verify_fields(self, sender: Sender) -> None:
        self.subject(sender.room)

    def choice_in(self, sender: Sender) -> Member:
        return self.subject(sender.room)

    def subject(self, room: Room) -> Member:
        return named_member(room, self.member, or_former=self.or_former)


class ServerCommand(Struct, frozen=True):
    """Something that the server asks for. No message from a browser becomes one."""

    def perform(self, draft: Draft) -> bool:
        """Change the draft and say whether there is anything to store, or raise a `Refusal`."""
        raise NotImplementedError


def not_allowed(template: str, **values: object) -> Refusal:
    return Refusal("not_allowed", template, values)


def refuse_if(condition: object, template: str) -> Refusal | None:
    return not_allowed(template) if condition else None
