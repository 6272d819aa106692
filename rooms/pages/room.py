"""A room's own pages. They hold nothing of the game, which comes by the socket or the poll."""

import io
import logging
from urllib.parse import urlencode

import segno
from asgiref.sync import async_to_sync
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from game.party import Room, may_delete
from rooms import addresses, links
from rooms.guests import guest_of
from rooms.live import service
from rooms.pages.asking import origin_asked
from rooms.pages.responses import json_response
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


@require_safe
def invitations_json(request: HttpRequest, code: str) -> HttpResponse:
    """A tunnel may have opened or moved since the page was loaded."""
    return json_response(invitation_fields(request, code))


def invitation_fields(request: HttpRequest, code: str) -> dict[str, object]:
    invitations = [
        {
            "url": origin + reverse("table", args=[code]),
            "qr": reverse("qr", args=[code]) + "?" + urlencode({"at": origin}),
            "tunnel": origin == tunnel.origin,
        }
        for origin in addresses.invitation_origins(origin_asked(request))
    ]
    return {"invitations": invitations, "why_no_invitation": why_no_invitation()}


def why_no_invitation() -> str:
    if settings.IN_CONTAINER:
        return _("Phones cannot open localhost. Open Paizhuo at this computer's network address.")
    if addresses.binding.only_here:
        return _("Only this computer can reach the table. Leave out --host to let phones in.")
    return _("The server is on no network. Connect it to Wi-Fi, then reload.")


@require_safe
def qr(request: HttpRequest, code: str) -> HttpResponse:
    return qr_image(request, reverse("table", args=[code]))


def qr_image(request: HttpRequest, path: str) -> HttpResponse:
    """`at` picks among this server's own addresses, so nobody can have another site's drawn."""
    origins = addresses.invitation_origins(origin_asked(request)) or [origin_asked(request)]
    origin = request.GET["at"] if request.GET.get("at") in origins else origins[0]
    image = io.BytesIO()
    segno.make_qr(origin + path, error="m").save(
        image, kind="svg", light="#fff", omitsize=True, svgclass=None, lineclass=None
    )
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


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
