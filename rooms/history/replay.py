"""One ended round: its record, and its analysis board."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from game.catalog import GAMES
from game.party import FIRST_TABLE
from game.party.state import MAX_TABLES
from game.records.format import Record
from game.records.frames import replay_of
from game.records.tally import Summary
from rooms.history.ledger import ledger_of
from rooms.history.query import number_asked
from rooms.pages.responses import json_response
from rooms.pages.room import stored_room
from rooms.store.rounds import encoded_record


@require_safe
def record_json(request: HttpRequest, code: str, number: int) -> HttpResponse:
    return HttpResponse(_encoded(request, code, number), content_type="application/json")


@require_safe
def frames_json(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """What the analysis board is drawn from, for the TV."""
    return json_response(replay_of(record_asked(request, code, number)))


@require_safe
@ensure_csrf_cookie
def replay_page(request: HttpRequest, code: str, number: int) -> HttpResponse:
    encoded = _encoded(request, code, number)
    summary = msgspec.json.decode(encoded, type=Summary)
    context = {
        "code": code,
        "round": summary,
        "table": summary.table,
        "number": number,
        "earlier": number - 1,
        "later": number + 1 if encoded_record(code, summary.table, number + 1) else None,
    }
    if summary.real_cards:
        with ledger_of(stored_room(code)) as ledger:
            context["taken_back"] = (summary.table, number) in ledger.taken_back
        context["game"] = _(GAMES[summary.game].label)
        return render(request, "history/real_round.html", context)
    record = msgspec.json.decode(encoded, type=Record)
    context["replay"] = msgspec.to_builtins(replay_of(record))
    return render(request, "history/analysis.html", context)


def _encoded(request: HttpRequest, code: str, number: int) -> bytes:
    encoded = encoded_record(code, number_asked(request, "table", FIRST_TABLE, MAX_TABLES), number)
    if encoded is None:
        raise Http404
    return encoded


def record_asked(request: HttpRequest, code: str, number: int) -> Record:
    """Raises `Http404` for a round with real cards too, which has no moves to look at."""
    encoded = _encoded(request, code, number)
    if msgspec.json.decode(encoded, type=Summary).real_cards:
        raise Http404
    return msgspec.json.decode(encoded, type=Record)
