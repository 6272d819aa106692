"""Reads a saved record or export, however an editor or a shell has stored it."""

from collections.abc import Iterator
from typing import TypeVar

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from game.decoding import encoding_of
from game.options import is_among, quoted
from game.records.flaw import Flaw
from game.records.format import RECORD_FORMAT, Adjustment, MatchRecord, RealRound, Record
from game.text import N_

LARGEST_FILE_MB = 256
LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2**20

Shape = TypeVar("Shape")


class _Heading(Struct):
    format: int | float | str | bool | UnsetType | None = UNSET
    number: object = None
    rounds: Raw = Raw()
    real_cards: object = None


class Export(Struct, frozen=True):
    """A room's export. Rounds are decoded one at a time, so a long one needs little memory."""

    room: str
    rounds: list[Raw]
    adjustments: list[Adjustment] = []
    matches: list[MatchRecord] = []

    def records(self) -> Iterator[Record | RealRound]:
        """The rounds in the file's order. Raises `Flaw` on reaching one that is no record."""
        for position, encoded in enumerate(self.rounds, start=1):
            try:
                yield _decode_round(encoded, _read_heading(encoded))
            except Flaw as flaw:
                raise flaw.in_round(position) from None


def read_file(data: bytes) -> Record | RealRound | Export:
    """Raises `Flaw`, and nothing else, whatever the bytes."""
    verify_size(len(data))
    text = _as_utf8(data)
    heading = _read_heading(text)
    if heading.rounds:
        return _decode(text, Export)
    try:
        return _decode_round(text, heading)
    except Flaw as flaw:
        raise flaw.in_round(heading.number) if type(heading.number) is int else flaw from None


def verify_size(size_bytes: int) -> None:
    if size_bytes > LARGEST_FILE_BYTES:
        raise Flaw(N_("The file is larger than %(limit)s MB."), limit=LARGEST_FILE_MB)


def _as_utf8(data: bytes) -> bytes:
    encoding = encoding_of(data)
    if encoding is None:
        raise Flaw(N_("The file is cut off, or it is not text in UTF-8, UTF-16, UTF-32 or GBK."))
    text = data.decode(encoding).lstrip("\ufeff").strip()
    if not text:
        raise Flaw(N_("The file is empty."))
    if not text.startswith("{"):
        raise Flaw(N_("This is neither a round's record nor a room's export.json."))
    return text.encode()


def _read_heading(data: bytes | Raw) -> _Heading:
    """The format comes first: another one may give any other field another shape."""
    heading = _decode(data, _Heading)
    if heading.format is UNSET:
        raise Flaw(N_("It has no format number, so it is no record or export."))
    if not is_among(heading.format, [RECORD_FORMAT]):
        raise Flaw(
            N_("It has format %(format)s, and this version of Paizhuo reads format %(known)s."),
            format=quoted(heading.format),
            known=RECORD_FORMAT,
        )
    return heading


def _decode_round(data: bytes | Raw, heading: _Heading) -> Record | RealRound:
    return _decode(data, RealRound) if heading.real_cards is True else _decode(data, Record)


def _decode(data: bytes | Raw, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(data, type=shape)
    except RecursionError:
        raise Flaw(N_("The file is nested far deeper than any record is.")) from None
    except msgspec.ValidationError as error:
        raise Flaw(N_("A field is missing or wrong: %(error)s."), error=_brief(error)) from None
    except msgspec.DecodeError as error:
        unclosed = bytes(data)[-1:] != b"}" and "trailing characters" not in str(error)
        if unclosed or "truncated" in str(error):
            raise Flaw(N_("The file is cut off before its end. Download it again.")) from None
        raise Flaw(N_("The file is not valid JSON: %(error)s."), error=_brief(error)) from None


def _brief(error: Exception) -> str:
    """The decoder may quote the file, which can hold anything at any length."""
    text = str(error).removeprefix("JSON is malformed: ")
    return "".join(character if character.isprintable() else "?" for character in text[:160])
