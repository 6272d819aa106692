"""Passing events, such as emotes: shown to those who are connected, and never stored.

Sockets, polls and Redis carry them without knowing the kinds. An event must hold no card.
"""

from collections import defaultdict, deque
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rooms.clock import Clock
from rooms.live.messages import Talk

EVENTS_KEPT = 20  # for each audience, so that a client between two polls misses none
CLOCK_SKEW_MS = 5000  # how far another process's clock may be ahead of ours


class Event(Struct, frozen=True):
    id: int  # the time of sending, so that ids rise from one process to the next too
    message: Talk
    audience: int | None = None  # a table's number, or None for the whole room


class EventFeed:
    """A room's latest events. A reader remembers the id up to which it has read."""

    def __init__(self, clock: Clock) -> None:
        self.last_id = 0
        self._clock = clock
        self._events: dict[int | None, deque[Event]] = defaultdict(
            partial(deque, maxlen=EVENTS_KEPT)
        )

    def add(self, event: Event) -> Event:
        """The event as it is kept: its id is raised if it would not be the highest."""
        self.last_id = max(event.id, self.last_id + 1)
        event = replace(event, id=self.last_id)
        self._events[event.audience].append(event)
        return event

    def after(self, read_id: int, table: int | None) -> list[Event]:
        """What a reader at this table, or at every table, has not read, oldest first."""
        if read_id >= self.last_id:
            return []
        audiences = self._events if table is None else (None, table)
        events = (each for audience in audiences for each in self._events[audience])
        return sorted((each for each in events if each.id > read_id), key=lambda each: each.id)

    def resume_from(self, read_id: int) -> int:
        """Where to go on for a reader who says that it has read up to this id.

        An id from before the clock was set back would hide every event until that time comes again.
        """
        newest_possible = max(self.last_id, self._clock.now_ms() + CLOCK_SKEW_MS)
        return read_id if read_id <= newest_possible else 0
