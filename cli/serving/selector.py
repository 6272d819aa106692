"""Lets the event loop watch any number of sockets on Windows."""

import select
import selectors
import sys
from collections.abc import Sequence
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

# Python for Windows raises if one call of `select` is given more, which would end the server.
SOCKETS_PER_CALL = 512
RECHECK_SECONDS = 0.01

Ready = list[tuple[SelectorKey, int]]


def new_selector() -> selectors.BaseSelector:
    return BatchedSelector() if sys.platform == "win32" else selectors.DefaultSelector()


class BatchedSelector(selectors.SelectSelector):
    """Asks about sockets in batches, once there are too many for one call.

    It can wait on only one batch, so it then waits briefly and may return nothing before its
    timeout. The event loop asks again.
    """

    def select(self, timeout: float | None = None) -> Ready:
        if len(self.get_map()) <= SOCKETS_PER_CALL:
            return super().select(timeout)
        keys = list(self.get_map().values())
        batches = [keys[at : at + SOCKETS_PER_CALL] for at in range(0, len(keys), SOCKETS_PER_CALL)]
        ready = [each for batch in batches for each in _select(batch, 0)]
        seconds = RECHECK_SECONDS if timeout is None else min(timeout, RECHECK_SECONDS)
        return ready if ready or seconds <= 0 else _select(batches[0], seconds)


def _select(keys: Sequence[SelectorKey], seconds: float) -> Ready:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    # Windows reports a connection that failed in the third list, and not as writable.
    readable, writable, failed = map(set, select.select(readers, writers, writers, seconds))
    writable |= failed
    return [
        (key, events)
        for key in keys
        if (events := EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
    ]
