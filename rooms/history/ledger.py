"""What a room's records add up to. A process remembers its sums, and reads only what is new."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from game.party import Room
from game.records.evenings import Evenings
from game.records.format import Adjustment
from game.records.honours import Honours
from game.records.tally import Roster, Summary, Tally
from rooms.history import archive
from rooms.history.archive import Span, StoredAdjustment

ROOMS_REMEMBERED = 128
HONOURS_REMEMBERED = 4  # evenings and matches, for each room

_EarlierIds = tuple[tuple[str, str], ...]  # each with the id that its person has now
Round = TypeVar("Round", bound=Summary)


class Ledger:
    def __init__(self, code: str, earlier_ids: _EarlierIds) -> None:
        self.lock = threading.Lock()
        self._code = code
        self._present_ids = dict(earlier_ids)
        self._start_over()

    def _start_over(self) -> None:
        self.evenings = Evenings()
        self.taken_back: set[tuple[int, int]] = set()  # rounds of real cards, by table and number
        # Only for rounds that await no figures, since those would change the honours.
        self.kept_honours = lru_cache(HONOURS_REMEMBERED)(self.honours)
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

    def past_standings(self, span: Span, roster: Roster) -> dict[str, object]:
        """What standings.json gave at the end of an evening. Only its own rounds are read."""
        tally = Tally()
        for event in archive.timeline_of(self._code, span):
            if isinstance(event, Summary):
                tally.add_round(self._by_present_ids(event))
            else:
                tally.adjust(self._by_present_id(event.adjustment))
        return tally.standings(roster)

    def honours(self, after: int, through: int, match: int | None) -> Honours:
        """Reads the rounds between two positions, or those of one match among them."""
        return Honours(
            self._by_present_ids(played)
            for played in archive.played_rounds(self._code, after, through)
            if match in (None, played.match)
            and not played.undoes
            and (played.table, played.number) not in self.taken_back
        )

    def _by_present_ids(self, summary: Round) -> Round:
        if not (ids := self._present_ids):
            return summary
        players = (replace(one, member=ids.get(one.member, one.member)) for one in summary.players)
        return replace(summary, players=tuple(players))

    def _by_present_id(self, adjustment: Adjustment) -> Adjustment:
        member = self._present_ids.get(adjustment.member or "", adjustment.member)
        return replace(adjustment, member=member)

    def _add_round(self, summary: Summary) -> None:
        self.evenings.add_round(self._by_present_ids(summary))
        if summary.undoes:
            self.taken_back.add((summary.table, summary.undoes))
        self._last_round = summary
        self._present_span = self._present_span._replace(through=summary.position)

    def _adjust(self, stored: StoredAdjustment) -> None:
        self.evenings.adjust(self._by_present_id(stored.adjustment))
        span = self._present_span
        if self.evenings.count > len(self.spans):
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
def ledger_of(room: Room) -> Iterator[Ledger]:
    """The room's ledger, up to date, and for this thread alone until the block ends."""
    earlier_ids = tuple((old, member.id) for member in room.members for old in member.earlier_ids)
    ledger = _remembered(room.code, earlier_ids)
    with ledger.lock:
        ledger.catch_up()
        yield ledger


def roster_of(room: Room) -> Roster:
    return Roster({member.id: member.name for member in room.members}, room.removed)


@lru_cache(ROOMS_REMEMBERED)
def _remembered(code: str, earlier_ids: _EarlierIds) -> Ledger:
    return Ledger(code, earlier_ids)
