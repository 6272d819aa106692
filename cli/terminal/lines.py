"""Lines of input as editors and shells really save them."""

import io
import re
import sys
from collections.abc import Iterator
from typing import cast

from cli.commands import CommandError
from game.decoding import encoding_of
from game.refusal import Refusal
from game.text import N_

_MOST_BYTES_A_CHARACTER = 4
_SAMPLE_BYTES = 512
# In GBK, 十, 圈, 炸 and some other words for cards are also valid UTF-8, for letters such as ʮ.
# No card is written in those letters, so a line with nothing else beyond ASCII is GBK.
_GBK_THAT_PASSES_FOR_UTF_8 = re.compile(rb"(?:[\x00-\x7f]|[\xc6-\xd7][\xa1-\xbf]|\xc3\xa8)*")


def stdin_lines(longest: int) -> Iterator[tuple[int, str | Refusal]]:
    """`read_lines` of standard input."""
    if sys.stdin is None:
        raise CommandError("Standard input is closed.")
    return read_lines(cast(io.BufferedReader, sys.stdin.buffer), longest)


def read_lines(source: io.BufferedReader, longest: int) -> Iterator[tuple[int, str | Refusal]]:
    """Each line that is not blank, trimmed and with its number, as soon as it arrives.

    Takes UTF-8, UTF-16 and GBK, a BOM, and any line ending. A line that is longer than `longest`
    or is no text comes as a `Refusal`, and the lines after it go on.
    """
    # UTF-16 and UTF-32 must be decoded before their line ends can be found. Other input is split as
    # bytes, which Latin-1 passes through, and each line is decoded alone: a first line of "33" does
    # not show whether a later one will be in UTF-8 or in GBK.
    encoding = encoding_of(source.peek()[:_SAMPLE_BYTES]) or ""
    is_wide = encoding.startswith(("utf_16", "utf_32"))
    stream = io.TextIOWrapper(source, encoding if is_wide else "latin-1", "replace")
    most = (longest + 1) * _MOST_BYTES_A_CHARACTER
    for number, line in enumerate(iter(lambda: stream.readline(most), ""), start=1):
        if len(line) == most:
            yield number, _too_long(longest)
            while line and not line.endswith("\n"):
                line = stream.readline(io.DEFAULT_BUFFER_SIZE)
            continue
        text = line if is_wide else _decoded(line.encode("latin-1"))
        if text is None:
            yield number, Refusal("bad_message", N_("That is not text in UTF-8, UTF-16 or GBK."))
        elif len(text.removesuffix("\n")) > longest:
            yield number, _too_long(longest)
        elif text := text.lstrip("\ufeff").strip():
            yield number, text


def _decoded(line: bytes) -> str | None:
    encoding = "gbk" if _GBK_THAT_PASSES_FOR_UTF_8.fullmatch(line) else encoding_of(line)
    return None if encoding is None else line.decode(encoding)


def _too_long(longest: int) -> Refusal:
    problem = N_("That is too long: at most %(limit)s characters.")
    return Refusal("bad_message", problem, {"limit": longest})
