"""A room's own pages. They hold nothing of the game, which comes by the socket or the poll."""

import logging

from asgiref.sync import async_to_sync
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from game.party import Room, may_delete
from rooms import links
from rooms.guests import guest_of
from rooms.live import service
from rooms.pages.asking import origin_asked
from rooms.pages.invitations import invitation_fields
from rooms.store import deleting, snapshots
from rooms.tunnel import tunnel

logger = logging.getLogger(__name__)


@require_safe
@ensure_csrf_cookie
def room_page(request: HttpRequest, code: str, template: str) -> HttpResponse:
    page = {"code": code, **invitation_fields(request, code)}
    if origin_asked(request) == tunnel.origin:
        page["moving_key"] = links.moving_key(code, guest_of(request))
    return render(request, template, {"code": code, "page": page})


@require_POST
def delete(request: HttpRequest, code: str) -> HttpResponse:
    room = stored_room(code)
    if not may_delete(room, guest_of(request)):
        raise PermissionDenied(_("Only the person who opened a room can delete it."))
    deleting.delete_room(code)
    async_to_sync(service.room_deleted)(code)
    logger.info("Room %s was deleted by its opener.", code)
    return redirect("lobby")


def stored_room(code: str) -> Room:
    room = snapshots.read_room(code)
    if room is None:
        raise Http404
    return room
