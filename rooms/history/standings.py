"""A room's standings. A process remembers its sums, and reads only what has happened since."""

import threading
from functools import lru_cache

from game.party import Room
from game.records.standings import Summary, Tally
from rooms.history import archive

ROOMS_REMEMBERED = 128


def standings_of(room: Room) -> dict[str, object]:
    ledger = _ledger_for(room.code)
    with ledger.lock:
        ledger.catch_up()
        return ledger.tally.standings({one.id: one.name for one in (*room.members, *room.former)})


class _Ledger:
    def __init__(self, code: str) -> None:
        self.lock = threading.Lock()
        self._code = code
        self._start_over()

    def _start_over(self) -> None:
        self.tally = Tally()
        self._last_round: Summary | None = None
        self._last_adjustment_id = 0

    def catch_up(self) -> None:
        if not self._is_still_true():
            self._start_over()
        after = self._last_round.position if self._last_round else 0
        for event in archive.timeline(self._code, after, self._last_adjustment_id):
            if isinstance(event, Summary):
                self.tally.add_round(event)
                self._last_round = event
            else:
                self.tally.adjust(event.adjustment)
                self._last_adjustment_id = event.id

    def _is_still_true(self) -> bool:
        """A database that was restored under a running server has another history."""
        last = self._last_round
        if last is None:
            return False
        return last in archive.summaries(self._code, last.position - 1, last.position)


@lru_cache(ROOMS_REMEMBERED)
def _ledger_for(code: str) -> _Ledger:
    return _Ledger(code)
