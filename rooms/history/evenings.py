"""All of a room's evenings together: evenings.json, and the page with the all-time table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from msgspec.structs import asdict, replace

from game.party import Room
from game.records.evenings import AllTime, Evening, HeadToHead
from rooms.guests import guest_of
from rooms.history.ledger import Ledger, ledger_of, roster_of
from rooms.history.query import number_within
from rooms.pages.responses import json_response
from rooms.pages.room import stored_room

EVENINGS_A_PAGE = 20


@require_safe
def evenings_json(request: HttpRequest, code: str) -> HttpResponse:  # noqa: ARG001
    room = stored_room(code)
    with ledger_of(room) as ledger:
        evenings, all_time = evenings_of(room, ledger), ledger.evenings.all_time(roster_of(room))
    return json_response({"evenings": evenings, "all_time": all_time})


@require_safe
def evenings_page(request: HttpRequest, code: str) -> HttpResponse:
    room = stored_room(code)
    reader = room.member_for(guest_of(request))
    with ledger_of(room) as ledger:
        evenings, all_time = evenings_of(room, ledger), ledger.evenings.all_time(roster_of(room))
        names = {line.member: line.name for line in all_time}
        wanted = (request.GET.get("player"), reader and reader.id, *names)
        player = next((one for one in wanted if isinstance(one, str) and one in names), "")
        rivals = ledger.evenings.head_to_head(player)
    last = len(evenings)
    top = number_within(request, "from", 1, last)
    below = max(top - EVENINGS_A_PAGE, 0)
    context = {
        "code": code,
        "all_time": _table_lines(all_time),
        "player": player,
        "player_name": names.get(player),
        "rivals": [_rival_line(line, names[line.rival]) for line in rivals],
        "evenings": evenings[below:top][::-1],
        "newer": min(top + EVENINGS_A_PAGE, last) if top < last else None,
        "older": below,
    }
    return render(request, "history/evenings.html", context)


def evenings_of(room: Room, ledger: Ledger) -> list[Evening]:
    *past, present = ledger.evenings.ranked(roster_of(room))
    # No record tells when a room began in which nothing has been played or scored yet.
    return [*past, replace(present, began=present.began or room.host_acted_ms)]


def _table_lines(all_time: list[AllTime]) -> list[dict[str, object]]:
    return [
        {
            **asdict(line),
            "a_deal": round(line.score / line.rounds, 1) if line.rounds else None,
        }
        for line in all_time
    ]


def _rival_line(line: HeadToHead, name: str) -> dict[str, object]:
    return {**asdict(line), "name": name, "rounds": line.ahead + line.behind}
