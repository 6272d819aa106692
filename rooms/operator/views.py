"""The page holds nothing by itself. All that it asks for needs the pass, in a header.

No cookie is involved, so no other site can forge these requests, and none needs a CSRF token.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from typing import Concatenate, ParamSpec

import segno
from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from game.party import Room
from rooms import links
from rooms.addresses import binding, invitation_origins
from rooms.gateway.arrivals import arrivals
from rooms.operator import access
from rooms.operator.powers import powers
from rooms.pages.responses import json_error, json_response
from rooms.pages.room import stored_room
from rooms.store import snapshots
from rooms.tunnel import tunnel

logger = logging.getLogger(__name__)

SECRET_HEADER = "X-Operator-Secret"
ANSWERING_SECONDS = 0.3  # for the answer to go out before the server stops

Route = ParamSpec("Route")
View = Callable[Concatenate[HttpRequest, Route], HttpResponse]


def for_operator(view: View[Route]) -> View[Route]:
    @wraps(view)
    def guarded(request: HttpRequest, /, *args: Route.args, **kwargs: Route.kwargs) -> HttpResponse:
        if not access.is_pass(request.headers.get(SECRET_HEADER, "")):
            return not_the_operator()
        return view(request, *args, **kwargs)

    return csrf_exempt(never_cache(guarded))


def not_the_operator() -> HttpResponse:
    advice = _("To open this page, start Paizhuo again on the computer that runs it.")
    return json_error("not_allowed", advice)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    # With an https address, the language's cookie is one that this page would not be sent.
    return render(request, "operator.html", {"offers_language": not settings.SECURE_COOKIES})


@csrf_exempt
@require_POST
def enter(request: HttpRequest) -> HttpResponse:
    if not access.use_ticket(request.headers.get(SECRET_HEADER, "")):
        return not_the_operator()
    return json_response({"pass": access.issue("pass")})


@require_safe
@for_operator
def status(request: HttpRequest) -> HttpResponse:  # noqa: ARG001
    return json_response(
        {
            "origins": origins(),
            "public": settings.PUBLIC_URL is not None,
            "only_here": binding.only_here,
            "reached": arrivals.from_another_device,
            "folder": str(settings.DATA_FOLDER),
            "tunnel": asdict(tunnel) if powers.share else None,
        }
    )


@require_safe
@for_operator
def qr(request: HttpRequest) -> HttpResponse:
    code = segno.make_qr(request.GET.get("url", "")[:500], error="m")
    return json_response({"image": code.svg_data_uri(light="#fff", omitsize=True)})


@require_safe
@for_operator
def rooms(request: HttpRequest) -> HttpResponse:  # noqa: ARG001
    return json_response({"rooms": [room_line(*each) for each in snapshots.latest_rooms()]})


@require_POST
@for_operator
def reopen(request: HttpRequest, code: str) -> HttpResponse:  # noqa: ARG001
    return json_response({"path": links.reopen_path(code, stored_room(code).reopenings)})


@require_POST
@for_operator
def back_up(request: HttpRequest) -> HttpResponse:  # noqa: ARG001
    if powers.back_up is None:
        raise Http404
    try:
        return HttpResponse(powers.back_up(), content_type="application/octet-stream")
    except (OSError, sqlite3.Error, DatabaseError) as error:
        logger.warning("A backup failed: %s", error)
        problem = _("The backup could not be made: %(reason)s. Is the disk full?")
        return json_error("unavailable", problem % {"reason": error})


@require_POST
@for_operator
def share(request: HttpRequest, on: bool) -> HttpResponse:  # noqa: ARG001
    if powers.share is None:
        raise Http404
    powers.share(on)
    return json_response({})


@require_POST
@for_operator
def stop(request: HttpRequest) -> HttpResponse:  # noqa: ARG001
    if powers.stop is None:
        raise Http404
    async_to_sync(call_soon_on_the_loop)(powers.stop)
    return json_response({})


async def call_soon_on_the_loop(function: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_later(ANSWERING_SECONDS, function)


def origins() -> list[str]:
    return invitation_origins(binding.own_origin())


def room_line(room: Room, updated_ms: int) -> dict[str, object]:
    people = [member.name for member in room.members if member.in_room and not member.bot]
    return {"code": room.code, "title": room.title, "people": people, "updated": updated_ms}
