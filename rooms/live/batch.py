"""Commands that are applied one after another, to be stored in one write."""

from collections.abc import Callable

from msgspec import Struct

from game.party import Change, Command, Moment, ServerCommand, apply
from game.refusal import Refusal
from rooms.live.failures import log_failure, unconfirmed
from rooms.live.views import RoomViews


class Submission(Struct, eq=False):
    """A command on its way into the room."""

    # A function is asked for the command when its turn has come, so that it cannot be out of date.
    command: Command | ServerCommand | Callable[[], ServerCommand]
    received_at: float
    guest: str | None = None  # None for the server itself
    held_to: int | None = None
    sender: object = None  # the client that gets an answer in place of the new view
    outcome: bool | Exception | None = None  # whether it made a version, or why not


class Batch:
    """The changes of one or more commands, which nobody may see until they are written."""

    __slots__ = ("change", "changed", "views")

    def __init__(self, stored: RoomViews) -> None:
        self.views = stored
        self.change = Change(stored.room)
        self.changed: set[int] = set()  # tables

    def apply(self, submission: Submission, moment: Moment) -> bool | Exception:
        """Whether the command changed the room, or its refusal. Each command fails alone."""
        room, command = self.views.room, submission.command
        if not isinstance(command, Command | ServerCommand):
            command = command()
        try:
            change = apply(room, submission.guest, command, moment, submission.held_to)
            if change.room is room:
                return False
            # Made before the write, so that a table that cannot be shown is never stored.
            self.views = RoomViews(change.room, self.views)
        except Refusal as refusal:
            return refusal
        except Exception as error:
            log_failure(room.code, f"{type(command).__name__} failed.", error)
            return unconfirmed()
        self.change = self.change.followed_by(change)
        self.changed |= self.views.changed
        return True
