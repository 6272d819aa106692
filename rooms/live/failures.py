"""What can go wrong for a connection, and how to log it without giving a card away."""

import logging
import traceback
from enum import IntEnum

from django.utils.translation import gettext_noop

from game.refusal import Refusal

logger = logging.getLogger(__name__)


class Close(IntEnum):
    """WebSocket close codes. Less 4000, each is the HTTP status that a poll gets instead."""

    REMOVED = 4403
    NO_SUCH_ROOM = 4404
    TOO_SLOW = 4408
    TOO_LARGE = 4413
    TOO_MANY = 4429
    UNAVAILABLE = 4503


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


def explain(close: Close) -> Refusal:
    """The `error` that says what a close code says."""
    match close:
        case Close.REMOVED:
            return Refusal("not_allowed", gettext_noop("The host removed you from this room."))
        case Close.NO_SUCH_ROOM:
            return Refusal("not_allowed", gettext_noop("There is no such room."))
        case Close.TOO_MANY:
            return Refusal(
                "rate_limited", gettext_noop("Too many connections. Please try again in a minute.")
            )
        case _:
            return Refusal("unavailable", gettext_noop("This room cannot be reached just now."))


def log_failure(code: str, what: str, error: BaseException) -> None:
    """Log a traceback without the exceptions' own texts, which may quote a hand or a secret."""
    parts: list[str] = []
    cause: BaseException | None = error
    while cause and len(parts) < 5:
        frames = "".join(traceback.format_tb(cause.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{type(cause).__name__}")
        cause = cause.__cause__
    logger.error("Room %s: %s\n%s", code, what, "\nCaused by:\n".join(parts))
