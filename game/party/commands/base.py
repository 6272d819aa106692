"""What every command has. One class says who may send a command, when, and what it does.

Both `apply` and `you.actions` ask that class, so a button and its command cannot disagree.
"""

# ruff: noqa: ARG002, ARG003 - the defaults need none of what an override is given

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

from game.party.draft import Draft, named_member
from game.party.state import Member, Room, Table
from game.refusal import Refusal
from game.text import N_

Role = Literal["anyone", "member", "host"]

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
        """For the commands that only a member may send."""
        assert self.member is not None
        return self.member

    def has_role(self, role: Role) -> bool:
        if self.member is None:
            return role == "anyone"
        return role != "host" or self.member.id == self.room.host


class Command(Struct, frozen=True, kw_only=True):
    """Something that a browser asks for. Its fields are the message's (docs/protocol.md).

    The methods are called in the order in which they stand here, which is the protocol's order of
    refusals.
    """

    type: ClassVar[str]
    role: ClassVar[Role] = "member"
    stores: ClassVar[bool] = True  # if not, `apply` only checks it and the server answers it
    listed: ClassVar[bool] = True  # in `you.actions`

    def cleaned(self) -> Self:
        """The command with its typed text tidied. Refuses what is wrong in any room."""
        return self

    def named_table(self) -> int | None:
        """The table that the command is for, if not the one that its connection shows."""
        return None

    def verify_fields(self, sender: Sender) -> None:
        """Refuse a field that names nothing in this room."""

    def is_current(self, sender: Sender) -> bool:
        """Whether the command was made for the table as it is now. If not, it is `stale`."""
        return True

    @classmethod
    def why_not(cls, sender: Sender) -> str | None:
        """Why the command is `not_allowed` just now, whatever its fields."""
        return None

    def perform(self, draft: Draft, sender: Sender) -> None:
        """Change the draft, or raise a `Refusal`."""

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        """Whether `you.actions` lists it. Override it for a refusal that only `perform` makes."""
        return not cls.why_not(sender)

    @classmethod
    def choices(cls, sender: Sender) -> Sequence[str] | None:
        """The values that `you.actions` lists with it."""
        return None


class Stepped(Command, frozen=True):
    """A command that holds only at the step that its sender saw."""

    step: Any  # of any type, since a wrong step is stale and not malformed

    def is_current(self, sender: Sender) -> bool:
        return bool(self.step == sender.table.step)


class AboutMember(Command, frozen=True):
    or_former: ClassVar[bool] = False  # whether it may name someone who has left tonight

    member: str

    def verify_fields(self, sender: Sender) -> None:
        self.subject(sender.room)

    def subject(self, room: Room) -> Member:
        return named_member(room, self.member, or_former=self.or_former)


class ServerCommand(Struct, frozen=True):
    """Something that the server asks for. No message from a browser becomes one."""

    def perform(self, draft: Draft) -> bool:
        """Change the draft and say whether there is anything to store, or raise a `Refusal`."""
        raise NotImplementedError


def not_allowed(template: str, **values: object) -> Refusal:
    return Refusal("not_allowed", template, values)
