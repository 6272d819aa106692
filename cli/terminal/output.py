"""What standard output can show, and writing to it."""

import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence

_RED, _PLAIN = "\x1b[31m", "\x1b[0m"
_COLUMN_GAP = "  "


def can_encode(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def shows_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    # The old Windows console would print the escape codes themselves.
    understood = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return sys.stdout.isatty() and understood and os.environ.get("TERM") != "dumb"


def red(text: str) -> str:
    return _RED + text + _PLAIN


def printable(text: str) -> str:
    """`text` with nothing in it that could steer the terminal or break the line."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def write_json(value: object, ascii_only: bool = False) -> None:
    """One line, flushed, so that a program at the other end of a pipe gets it at once."""
    is_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    print(json.dumps(value, ensure_ascii=ascii_only or not is_utf8), flush=True)


def columns(rows: Sequence[Sequence[str]]) -> Iterable[str]:
    """Rows of equal length as lines whose cells line up, with colour and Chinese too."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        padded = (cell + " " * (width - _width(cell)) for cell, width in cells if width)
        yield _COLUMN_GAP.join(padded).rstrip()


def _width(text: str) -> int:
    shown = text.replace(_RED, "").replace(_PLAIN, "")
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)
