"""The scores as CSV: a row for each change to someone's score (docs/records.md)."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from game.records.format import Adjustment
from game.records.tally import Summary, Tally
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
    "table",
    "match",
    "stage",
)
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads the file in the system's old code page

# Also after a semicolon, where Excel starts a new cell in much of Europe.
_FORMULA_START = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@＝＋－＠])")
# What a spreadsheet takes for a number, date, time or sum of money has a digit, and no other
# letters than these. It also has values of its own for TRUE, FALSE and errors such as #N/A.
_WORDS_IN_VALUES = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|(?<=[\d ])[ap]m?|(?<=[\d.])[et](?=[-+\d])"
    "|[年月日时時分秒]|[上下]午"
)
_VALUE = re.compile(
    rf"(?=.*\d)(?:[\d\W]|{_WORDS_IN_VALUES})+|true|false|#n/a|#[a-z/0]+[!?]"
    "|[〇一二三四五六七八九十]+[年月][〇一二三四五六七八九十]+[月日]",
    re.IGNORECASE,
)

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
    """A leading apostrophe keeps a spreadsheet from reading a name as a formula or a value."""
    text = _FORMULA_START.sub("'", name)
    is_value = _VALUE.fullmatch(unicodedata.normalize("NFKC", name))
    return f"'{text}" if is_value and not text.startswith("'") else text


def _event_of(summary: Summary) -> str:
    if summary.real_cards:
        return "undo_round" if summary.undoes else "score_round"
    return "void" if summary.void else "round"


class _Sheet:
    """Whatever the host does, a member's points add up to their score."""

    def __init__(self) -> None:
        self._tally = Tally()
        self._last_round = {"table": 1, "round": 0}

    def round(self, summary: Summary) -> Iterator[Row]:
        self._tally.add_round(summary)
        self._last_round = {"table": summary.table, "round": summary.number}
        shared = self._event(summary.ended, _event_of(summary))
        shared |= {"game": summary.game, "match": summary.match, "stage": summary.stage}
        for player in summary.players:
            place = {"seat": player.seat + 1, "lead": int(player.seat == summary.lead)}
            change = self._change(player.member, player.name, player.points)
            yield {**shared, **place, **change}

    def adjustment(self, adjustment: Adjustment) -> Iterator[Row]:
        shared, member = self._event(adjustment.at, adjustment.type), adjustment.member
        before = dict(self._tally.totals)
        self._tally.adjust(adjustment)
        if member is None:
            for one, total in before.items():
                yield shared | self._change(one, total.name, -total.score)
        else:
            points = self._tally.score_of(member) - (
                before[member].score if member in before else 0
            )
            yield shared | self._change(member, adjustment.name or "", points)

    def _change(self, member: str, name: str, points: int) -> Row:
        score = self._tally.score_of(member)
        return {"member": member, "name": as_text(name), "points": points, "score": score}

    def _event(self, time_ms: int, event: str) -> Row:
        time = datetime.fromtimestamp(time_ms // 1000, UTC)
        return {**self._last_round, "time_utc": f"{time:%Y-%m-%d %H:%M:%S}", "event": event}
