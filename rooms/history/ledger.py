"""What a room's records add up to. A process remembers its sums, and reads only what is new."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from game.party import Room
from game.records.evenings import Evenings
from game.records.standings import Summary, Tally
from rooms.history import archive
from rooms.history.archive import Span, StoredAdjustment

ROOMS_REMEMBERED = 128


class Ledger:
    def __init__(self, code: str) -> None:
        self.lock = threading.Lock()
        self._code = code
        self._start_over()

    def _start_over(self) -> None:
        self.evenings = Evenings()
        self.taken_back: set[tuple[int, int]] = set()  # rounds of real cards, by table and number
        self._past_spans: list[Span] = []
        self._present_span = Span(0, 0, 0, 0)
        self._last_round: Summary | None = None

    @property
    def spans(self) -> list[Span]:
        """Where each evening's rounds and adjustments are stored, the present one last."""
        return [*self._past_spans, self._present_span]

    def catch_up(self) -> None:
        if not self._is_still_true():
            self._start_over()
        read = self._present_span
        for event in archive.timeline(self._code, read.through, read.through_id):
            if isinstance(event, Summary):
                self._add_round(event)
            else:
                self._adjust(event)

    def _add_round(self, summary: Summary) -> None:
        self.evenings.add_round(summary)
        if summary.undoes:
            self.taken_back.add((summary.table, summary.undoes))
        self._last_round = summary
        self._present_span = self._present_span._replace(through=summary.position)

    def _adjust(self, stored: StoredAdjustment) -> None:
        self.evenings.adjust(stored.adjustment)
        span = self._present_span
        if len(self.evenings.past) > len(self._past_spans):
            self._past_spans.append(span)
            span = span._replace(after=span.through, after_id=span.through_id)
        self._present_span = span._replace(through_id=stored.id)

    def _is_still_true(self) -> bool:
        """A database that was restored under a running server has another history."""
        last = self._last_round
        if last is None:
            return False
        return last in archive.summaries(self._code, last.position - 1, last.position)


@contextmanager
def ledger_of(code: str) -> Iterator[Ledger]:
    """Up to date, and for this thread alone until the block ends."""
    ledger = _remembered(code)
    with ledger.lock:
        ledger.catch_up()
        yield ledger


def names_in(room: Room) -> dict[str, str]:
    """Those on the scoreboard, as they are called now."""
    return {one.id: one.name for one in (*room.members, *room.former)}


def past_standings(code: str, span: Span) -> dict[str, object]:
    """As standings.json was at the end of an evening. Only that evening's rounds are read."""
    tally = Tally(span.after)
    for event in archive.timeline_of(code, span):
        if isinstance(event, Summary):
            tally.add_round(event)
        else:
            tally.adjust(event.adjustment)
    return tally.standings({member: total.name for member, total in tally.totals.items()})


@lru_cache(ROOMS_REMEMBERED)
def _remembered(code: str) -> Ledger:
    return Ledger(code)
