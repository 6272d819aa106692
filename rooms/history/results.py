"""results.json: all that the picture of an evening or a match shows."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game.match.standings import ranked
from game.party import Room
from game.records.evenings import Placing
from rooms.history import archive
from rooms.history.archive import Span
from rooms.history.evenings import evenings_of
from rooms.history.ledger import Ledger, ledger_of
from rooms.history.query import number_asked
from rooms.pages.responses import json_response
from rooms.pages.room import stored_room


class _Results(NamedTuple):
    began: int
    players: Sequence[Placing]
    span: Span
    match: int | None = None
    final: bool = False  # the first places go by the final, and not by the scores


@require_safe
def results_json(request: HttpRequest, code: str) -> HttpResponse:
    room = stored_room(code)
    # The ledger stays locked, so that when a whole party asks at once, the rounds are read once.
    with ledger_of(room) as ledger:
        find = _of_match if "match" in request.GET else _of_evening
        began, players, span, match, final = find(request, room, ledger)
        work_out = ledger.kept_honours if _has_all_figures(room, span, match) else ledger.honours
        honours = work_out(span.after, span.through, match)
    players = [player for player in players if player.place]
    body = {
        "title": room.title,
        "match": match,
        "final": final,
        "began": began,
        "rounds": honours.rounds,
        "games": honours.games,
        "players": players,
        "honours": honours.among([player.member for player in players]),
    }
    return json_response(body)


def _of_evening(request: HttpRequest, room: Room, ledger: Ledger) -> _Results:
    evenings = evenings_of(room, ledger)
    number = number_asked(request, "evening", len(evenings), len(evenings))
    evening = evenings[number - 1]
    return _Results(evening.began, evening.players, ledger.spans[number - 1])


def _of_match(request: HttpRequest, room: Room, ledger: Ledger) -> _Results:
    number, spans = number_asked(request, "match", 1, room.matches_begun), ledger.spans
    ended = archive.matches(room.code, spans[-1].through)
    match = next((one for one in ended if one.number == number), None)
    if match is None:
        raise Http404
    span = next(span for span in spans if match.after_round <= span.through)
    lines = ranked(match.plan, match.standings, room.removed)
    players = [
        Placing(one.member, one.name, one.points, one.place, one.final, one.average)
        for one in lines
    ]
    final = any(one.final is not None for one in lines)
    return _Results(match.began, players, span._replace(through=match.after_round), number, final)


def _has_all_figures(room: Room, span: Span, match: int | None) -> bool:
    """The room cannot tell of a round that ended after it was read, and before the ledger was."""
    awaited = any(match in (None, due.match) for due in room.unjudged)
    return span.through <= room.rounds_ended and not awaited
