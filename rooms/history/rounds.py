"""The history page: the standings, then rounds and adjustments by pages, the latest first."""

from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.catalog import GAMES
from game.records.format import Adjustment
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
    last = archive.last_position(code)
    top = _top_of_page(request.GET.get("from", ""), last)
    below = max(top - ROUNDS_A_PAGE, 0)
    context = {
        "code": code,
        "history": {"code": code, "standings": standings_of(room), "you": you},
        "entries": _entries(code, you, below=below, top=top, last=last),
        "last": last,
        "newer": min(top + ROUNDS_A_PAGE, last) if top < last else None,
        "older": below,
    }
    return render(request, "history/rounds.html", context)


def _top_of_page(asked: str, last: int) -> int:
    """Pages go by position, so one stays the same while play goes on."""
    try:
        return min(max(int(asked), 1), last)
    except ValueError:
        return last


def _entries(
    code: str, you: str | None, *, below: int, top: int, last: int
) -> list[dict[str, object]]:
    """The rounds after `below` up to `top`, each with the adjustments that followed it.

    Those that `count` add up to the standings: all from the latest fresh start on.
    """
    # The key is a round's position, then 0 for the round itself or an adjustment's rising id.
    entries = {
        (summary.position, 0): _round_entry(summary, you)
        for summary in archive.summaries(code, below, top)
    }
    fresh_start = (0, 0)
    for stored in archive.adjustments(code, through=last):
        adjustment = stored.adjustment
        key = (adjustment.after_round, stored.id)
        if adjustment.type == "reset_scores":
            fresh_start = key
        # The oldest page also has what was done before any round.
        if below < adjustment.after_round <= top or below == adjustment.after_round == 0:
            entries[key] = _adjustment_entry(adjustment)
    return [{**entries[key], "counts": key >= fresh_start} for key in sorted(entries, reverse=True)]


def _adjustment_entry(adjustment: Adjustment) -> dict[str, object]:
    previous, score = adjustment.previous or 0, adjustment.score or 0
    return {
        "template": "history/adjustment_entry.html",
        "time": datetime.fromtimestamp(adjustment.at / 1000, UTC),
        "starts_afresh": adjustment.type == "reset_scores",
        "by": adjustment.by,
        "name": adjustment.name,
        "previous": previous,
        "score": score,
        "points": score - previous,
    }


def _round_entry(summary: Summary, you: str | None) -> dict[str, object]:
    """At a large table it names the reader, the banker, and those who won or lost most."""
    game = GAMES[summary.game]
    named = sorted(
        summary.players,
        key=lambda each: (each.member != you, each.seat != summary.lead, -abs(each.points)),
    )[:MOST_PLAYERS_NAMED]
    return {
        "template": "history/round_entry.html",
        "table": summary.table,
        "number": summary.number,
        "commitment": summary.commitment,
        "time": datetime.fromtimestamp(summary.ended / 1000, UTC),
        "game": _(game.label),
        "void": summary.void,
        "lead": summary.lead,
        "players": sorted(named, key=lambda each: -each.points),
        "others": len(summary.players) - len(named),
    }
