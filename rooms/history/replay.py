"""One ended round: its record, its replay, and what the bot would have done."""

import logging
import threading

import msgspec
from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.party import FIRST_TABLE
from game.records.format import Record
from game.records.frames import Decision, frames_of
from rooms import limits
from rooms.history import archive
from rooms.live import service
from rooms.pages.asking import address_of
from rooms.pages.responses import json_error, json_response

logger = logging.getLogger(__name__)

_thinking = threading.BoundedSemaphore(limits.ADVICE_AT_ONCE)


@require_safe
def record_json(request: HttpRequest, code: str, number: int) -> HttpResponse:
    return HttpResponse(_encoded(request, code, number), content_type="application/json")


@require_safe
def replay_page(request: HttpRequest, code: str, number: int) -> HttpResponse:
    record = _record(request, code, number)
    context = {
        "code": code,
        "table": record.table,
        "number": number,
        "earlier": number - 1,
        "later": number + 1 if archive.encoded_record(code, record.table, number + 1) else None,
        "replay": msgspec.to_builtins({"record": record, "frames": frames_of(record)}),
    }
    return render(request, "history/replay.html", context)


@require_safe
def advice_json(request: HttpRequest, code: str, number: int, index: int) -> HttpResponse:
    """What the bot would have done in place of the record's move at `index`."""
    too_many = _("The bot is being asked too much. Try again in a moment.")
    if not limits.advice.spend(address_of(request)):
        return json_error("rate_limited", too_many)
    try:
        decision = Decision(_record(request, code, number), index)
    except LookupError:
        raise Http404 from None
    if not _thinking.acquire(blocking=False):
        return json_error("rate_limited", too_many)
    try:
        # A fixed seed, so that everyone who asks is told the same.
        move = async_to_sync(service.think)(decision.sight(), index)
    except service.BotFailed as failure:
        logger.warning("Room %s: the bot gave no advice on round %s: %s", code, number, failure)
        return json_error("unavailable", _("The bot could not answer. Try again in a moment."))
    finally:
        _thinking.release()
    return json_response(decision.instead(move))


def _table_asked(request: HttpRequest) -> int:
    try:
        return int(request.GET.get("table") or FIRST_TABLE)
    except ValueError:
        raise Http404 from None


def _encoded(request: HttpRequest, code: str, number: int) -> bytes:
    encoded = archive.encoded_record(code, _table_asked(request), number)
    if encoded is None:
        raise Http404
    return encoded


def _record(request: HttpRequest, code: str, number: int) -> Record:
    return msgspec.json.decode(_encoded(request, code, number), type=Record)
