"""The history page: the standings, and the rounds a page at a time, the latest first."""

from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.catalog import GAMES
from game.records.standings import Summary
from rooms.guests import guest_of
from rooms.history import archive
from rooms.history.standings import standings_of
from rooms.pages.responses import json_response
from rooms.pages.room import stored_room

ROUNDS_A_PAGE = 20
MOST_PLAYERS_NAMED = 6


@require_safe
def standings_json(request: HttpRequest, code: str) -> HttpResponse:  # noqa: ARG001
    return json_response(standings_of(stored_room(code)))


@require_safe
def history_page(request: HttpRequest, code: str) -> HttpResponse:
    room = stored_room(code)
    reader = room.member_for(guest_of(request))
    you = reader.id if reader else None
    last = archive.last_number(code)
    top = _top_of_page(request.GET.get("from", ""), last)
    below = max(top - ROUNDS_A_PAGE, 0)
    context = {
        "code": code,
        "history": {"standings": standings_of(room), "you": you},
        "rounds": [_entry(each, you) for each in archive.summaries(code, below, top)][::-1],
        "last": last,
        "newer": min(top + ROUNDS_A_PAGE, last) if top < last else None,
        "older": below,
    }
    return render(request, "history/rounds.html", context)


def _top_of_page(asked: str, last: int) -> int:
    """Pages go by round number, so one stays the same while play goes on."""
    try:
        return min(max(int(asked), 1), last)
    except ValueError:
        return last


def _entry(summary: Summary, you: str | None) -> dict[str, object]:
    """At a large table it names the reader, the banker, and those who won or lost most."""
    game = GAMES[summary.game]
    named = sorted(
        summary.players,
        key=lambda each: (each.member != you, each.seat != summary.lead, -abs(each.points)),
    )[:MOST_PLAYERS_NAMED]
    return {
        "number": summary.number,
        "ended": datetime.fromtimestamp(summary.ended / 1000, UTC),
        "game": _(game.label),
        "void": summary.void,
        "lead": summary.lead,
        "players": sorted(named, key=lambda each: -each.points),
        "others": len(summary.players) - len(named),
    }
