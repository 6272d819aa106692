"""The scores as CSV: a row for each change to someone's score (docs/records.md)."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from game.records.format import Adjustment
from game.records.standings import Summary
from rooms.history.archive import StoredAdjustment

COLUMNS = (
    "round",
    "time_utc",
    "event",
    "game",
    "seat",
    "member",
    "name",
    "lead",
    "points",
    "score",
)
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads the file in the system's old code page

# Also after a semicolon, where Excel starts a new cell in much of Europe.
_FORMULA_START = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@＝＋－＠])")

Row = dict[str, object]


def csv_lines(timeline: Iterable[Summary | StoredAdjustment]) -> Iterator[bytes]:
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, COLUMNS)

    def written() -> bytes:
        lines = text.getvalue().encode()
        text.seek(0)
        text.truncate()
        return lines

    text.write(BYTE_ORDER_MARK)
    writer.writeheader()
    yield written()
    sheet = _Sheet()
    for event in timeline:
        if isinstance(event, Summary):
            writer.writerows(sheet.round(event))
        else:
            writer.writerows(sheet.adjustment(event.adjustment))
        yield written()


def as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    return _FORMULA_START.sub("'", name)


class _Sheet:
    """Whatever the host does, a member's points add up to their score."""

    def __init__(self) -> None:
        self._scores: dict[str, int] = {}
        self._names: dict[str, str] = {}

    def round(self, summary: Summary) -> Iterator[Row]:
        shared = _when(summary.number, summary.ended, "void" if summary.void else "round")
        for player in summary.players:
            place = {"seat": player.seat + 1, "lead": int(player.seat == summary.lead)}
            change = self._change(player.member, player.name, player.points)
            yield {**shared, "game": summary.game, **place, **change}

    def adjustment(self, adjustment: Adjustment) -> Iterator[Row]:
        shared = _when(adjustment.after_round, adjustment.at, adjustment.type)
        if adjustment.member is None:
            for member, score in list(self._scores.items()):
                yield shared | self._change(member, self._names[member], -score)
            self._scores.clear()
        else:
            points = (adjustment.score or 0) - self._scores.get(adjustment.member, 0)
            yield shared | self._change(adjustment.member, adjustment.name or "", points)

    def _change(self, member: str, name: str, points: int) -> Row:
        self._names[member] = name
        score = self._scores[member] = self._scores.get(member, 0) + points
        return {"member": member, "name": as_text(name), "points": points, "score": score}


def _when(number: int, time_ms: int, event: str) -> Row:
    time = datetime.fromtimestamp(time_ms // 1000, UTC)
    return {"round": number, "time_utc": f"{time:%Y-%m-%d %H:%M:%S}", "event": event}
