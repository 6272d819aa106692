"""What can go wrong for a connection, and how to log it without giving a card away."""

import logging
import traceback
from enum import Enum

from django.utils.translation import gettext_noop

from game.refusal import Refusal

logger = logging.getLogger(__name__)


_UNREACHABLE = gettext_noop("This room cannot be reached just now.")


class Close(Enum):
    """Why a connection ends: a poll's HTTP status, and the `error` that explains it."""

    REMOVED = 403, "not_allowed", gettext_noop("The host removed you from this room.")
    NO_SUCH_ROOM = 404, "not_allowed", gettext_noop("There is no such room.")
    NO_SUCH_TABLE = 404, "bad_message", gettext_noop("That table is not open in this room.")
    TOO_SLOW = 408, "unavailable", _UNREACHABLE
    TOO_LARGE = 413, "unavailable", _UNREACHABLE
    TOO_MANY = (
        429,
        "rate_limited",
        gettext_noop("Too many connections. Please try again in a minute."),
    )
    UNAVAILABLE = 503, "unavailable", _UNREACHABLE

    @property
    def status(self) -> int:
        return self.value[0]

    @property
    def socket_code(self) -> int:
        return 4000 + self.status

    def refusal(self) -> Refusal:
        return Refusal(self.value[1], self.value[2])


class TurnedAway(Exception):
    """A connection cannot be had, or cannot go on."""

    def __init__(self, close: Close) -> None:
        self.close = close


class NoSuchRoom(TurnedAway):
    def __init__(self) -> None:
        super().__init__(Close.NO_SUCH_ROOM)


def unconfirmed() -> Refusal:
    return Refusal(
        "unavailable", gettext_noop("The server could not save that. Please try again in a moment.")
    )


def too_fast() -> Refusal:
    return Refusal("rate_limited", gettext_noop("That was too fast. Wait a moment and try again."))


def log_failure(code: str, what: str, error: BaseException) -> None:
    """Log a traceback without the exceptions' own texts, which may quote a hand or a secret."""
    parts: list[str] = []
    cause: BaseException | None = error
    while cause and len(parts) < 5:
        frames = "".join(traceback.format_tb(cause.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{type(cause).__name__}")
        cause = cause.__cause__
    logger.error("Room %s: %s\n%s", code, what, "\nCaused by:\n".join(parts))
