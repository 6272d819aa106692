"""export.json and export.csv, written as they are read so that their length costs no memory."""

import logging
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator

import msgspec
from asgiref.sync import sync_to_async
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.records.format import RECORD_FORMAT
from rooms import limits
from rooms.history import archive
from rooms.history.frozen import FrozenHistory
from rooms.history.spreadsheet import csv_lines
from rooms.pages.asking import address_of
from rooms.pages.errors import error_page
from rooms.store.snapshots import room_exists

logger = logging.getLogger(__name__)

CHUNK_BYTES = 32 * 1024
_WITH_GZIP_HEADER = 16 + zlib.MAX_WBITS


@require_safe
def export_json(request: HttpRequest, code: str) -> HttpResponseBase:
    return _download(request, code, _json_pieces(code), "application/json", "json")


@require_safe
def export_csv(request: HttpRequest, code: str) -> HttpResponseBase:
    lines = csv_lines(archive.timeline(code))
    return _download(request, code, lines, "text/csv; charset=utf-8", "csv")


def _json_pieces(code: str) -> Iterator[bytes]:
    """The history as it is when the download begins, one round a line."""
    history = FrozenHistory(code)
    yield b'{"format":%d,"room":%b,"rounds":[' % (RECORD_FORMAT, msgspec.json.encode(code))
    yield from _one_a_line(history.encoded_records())
    yield b'\n],"adjustments":['
    yield from _one_a_line(map(msgspec.json.encode, history.adjustments()))
    matches = _one_a_line(map(msgspec.json.encode, history.matches()))
    if first := next(matches, None):
        yield b'\n],"matches":[' + first
        yield from matches
    yield b"\n]}\n"


def _one_a_line(elements: Iterable[bytes]) -> Iterator[bytes]:
    for index, element in enumerate(elements):
        yield (b",\n" if index else b"\n") + element


def _download(
    request: HttpRequest, code: str, pieces: Iterator[bytes], content_type: str, suffix: str
) -> HttpResponseBase:
    if not limits.exports.spend(address_of(request)):
        message = _("Too many downloads came from your network. Wait a minute and try again.")
        return error_page(request, 429, _("Too many tries"), message)
    headers = {"Content-Disposition": content_disposition_header(True, f"paizhuo-{code}.{suffix}")}
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        # Django's middleware would gzip each chunk by itself, and browsers read only the first.
        pieces = _gzipped(pieces)
        headers["Content-Encoding"] = "gzip"
    chunks = _chunks(code, pieces if request.method == "GET" else iter(()))
    response = StreamingHttpResponse(chunks, content_type=content_type, headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def _gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(wbits=_WITH_GZIP_HEADER)
    yield from map(compressor.compress, pieces)
    yield compressor.flush()


async def _chunks(code: str, pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read a plain iterator to its end before it sent a byte."""
    while chunk := await sync_to_async(_next_chunk)(code, pieces):
        yield chunk


def _next_chunk(code: str, pieces: Iterator[bytes]) -> bytes:
    """Raises `ConnectionAbortedError` where the file would lack rounds, and yet look whole.

    The status has been sent by then, so only a broken connection tells the client.
    """
    chunk = bytearray()
    try:
        for piece in pieces:
            chunk += piece
            if len(chunk) >= CHUNK_BYTES:
                break
        # A room goes with its rounds in one transaction: if it is there now, none was missed.
        if room_exists(code):
            return bytes(chunk)
        cause = "the room was deleted"
    except Error as error:
        cause = str(error).partition("\n")[0]
    logger.warning("Room %s: a download was broken off: %s", code, cause)
    raise ConnectionAbortedError(cause)
