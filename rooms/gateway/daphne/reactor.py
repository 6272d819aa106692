"""The Twisted reactor that Daphne runs on."""

import asyncio
import logging
import time
from typing import Any

from twisted.internet.asyncioreactor import AsyncioSelectorReactor

# Not Twisted's own log, which Daphne discards.
logger = logging.getLogger(__name__)


class PromptReactor(AsyncioSelectorReactor):
    """Tries a write first, and asks the loop to watch the socket only if it did not all go out.

    A socket nearly always has room. Watching it all the same costs each view two changes to the
    loop's selector and a turn of the loop. This overrides only public methods.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._call_soon = loop.call_soon
        self._untried: dict[Any, None] = {}
        self._watched: set[Any] = set()
        self._flush_due = False
        super().__init__(loop)

    def seconds(self) -> float:
        """Twisted's timers follow the computer's clock, and would stop while that is set back."""
        return time.monotonic()

    def addWriter(self, writer: Any) -> None:  # noqa: N802
        if writer not in self._watched:
            self._untried[writer] = None
            if not self._flush_due:
                self._flush_due = True
                self._call_soon(self._flush)

    def removeWriter(self, writer: Any) -> None:  # noqa: N802
        self._untried.pop(writer, None)
        if writer in self._watched:
            self._watched.remove(writer)
            super().removeWriter(writer)  # type: ignore[no-untyped-call]

    def getWriters(self) -> list[Any]:  # noqa: N802
        return [*self._watched, *self._untried]

    def _flush(self) -> None:
        self._flush_due = False
        for writer in list(self._untried):
            # A writer that has nothing left removes itself. One that failed or wants to close
            # says so again when the loop calls it, and Twisted then deals with that.
            if writer in self._untried and (_try_writing(writer) or writer in self._untried):
                self._untried.pop(writer, None)
                self._watched.add(writer)
                super().addWriter(writer)  # type: ignore[no-untyped-call]


def _try_writing(writer: Any) -> object:
    """Why the connection must end, if it must."""
    try:
        return writer.doWrite()
    except Exception as error:
        logger.exception("A write failed.")
        return error
