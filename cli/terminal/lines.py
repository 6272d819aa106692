"""Lines of input as editors and shells really save them."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import cast

from cli.commands import CommandError
from game.refusal import Refusal
from game.text import N_


def stdin_lines(longest: int) -> Iterator[tuple[int, str | Refusal]]:
    """`read_lines` of standard input."""
    if sys.stdin is None:
        raise CommandError("Standard input is closed.")
    return read_lines(cast(io.BufferedReader, sys.stdin.buffer), longest)


def read_lines(source: io.BufferedReader, longest: int) -> Iterator[tuple[int, str | Refusal]]:
    """Each line that is not blank, trimmed and with its number, as soon as it arrives.

    Takes UTF-8, UTF-16 and GBK, a BOM, and any line ending. A line longer than `longest` is never
    held whole: it comes as a `Refusal`, and the lines after it go on.
    """
    encoding = _encoding(source.peek(2)[:2])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(source, encoding, errors)
    for number, line in enumerate(iter(lambda: text.readline(longest + 1), ""), start=1):
        if len(line.removesuffix("\n")) > longest:
            too_long = N_("That is too long: at most %(limit)s characters.")
            yield number, Refusal("bad_message", too_long, {"limit": longest})
            while line and not line.endswith("\n"):
                line = text.readline(io.DEFAULT_BUFFER_SIZE)
        elif line := _repaired(line).lstrip("\ufeff").strip():
            yield number, line


def _encoding(start: bytes) -> str:
    if start == codecs.BOM_UTF16_LE or start[1:] == b"\0":
        return "utf-16-le"
    if start == codecs.BOM_UTF16_BE or start[:1] == b"\0":
        return "utf-16-be"
    return "utf-8"


def _repaired(line: str) -> str:
    """A line that is not UTF-8 is most likely from a Chinese Windows."""
    raw = line.encode(errors="surrogateescape")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("gb18030", errors="replace")
