"""The history page: an evening's standings, then what happened in it by pages, the latest first."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms.guests import guest_of
from rooms.history.archive import Span
from rooms.history.entries import entries_of
from rooms.history.evenings import evenings_of
from rooms.history.ledger import ledger_of, roster_of
from rooms.history.query import number_asked, number_within
from rooms.pages.responses import json_response
from rooms.pages.room import stored_room

ROUNDS_A_PAGE = 20


@require_safe
def standings_json(request: HttpRequest, code: str) -> HttpResponse:  # noqa: ARG001
    room = stored_room(code)
    with ledger_of(room) as ledger:
        return json_response(ledger.evenings.standings(roster_of(room)))


@require_safe
def history_page(request: HttpRequest, code: str) -> HttpResponse:
    room = stored_room(code)
    reader = room.member_for(guest_of(request))
    you = reader.id if reader else None
    with ledger_of(room) as ledger:
        spans, taken_back = ledger.spans, set(ledger.taken_back)
        number = number_asked(request, "evening", _usual_evening(request, spans), len(spans))
        evening = evenings_of(room, ledger)[number - 1]
        span, is_present, roster = spans[number - 1], number == len(spans), roster_of(room)
        standings = ledger.evenings.tally.standings(roster)
    if not is_present:
        standings = ledger.past_standings(span, roster)
    # Pages go by position, so one stays the same while play goes on.
    top = number_within(request, "from", span.after + 1, span.through)
    below = max(top - ROUNDS_A_PAGE, span.after)
    context = {
        "code": code,
        "history": {"code": code, "standings": standings, "you": you},
        "evening": evening,
        "is_present": is_present,
        "several_evenings": len(spans) > 1,
        "entries": entries_of(room, span, range(below + 1, top + 1), you, taken_back),
        "has_rounds": span.through > span.after,
        "room_has_rounds": spans[-1].through > 0,
        "newer": min(top + ROUNDS_A_PAGE, span.through) if top < span.through else None,
        "older": below if below > span.after else None,
    }
    return render(request, "history/rounds.html", context)


def _usual_evening(request: HttpRequest, spans: list[Span]) -> int:
    """The one that has the round at which the page starts, and otherwise the present one."""
    start = number_within(request, "from", 1, spans[-1].through + 1)
    holding = (number for number, span in enumerate(spans, start=1) if start <= span.through)
    return next(holding, len(spans))
