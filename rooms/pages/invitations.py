"""The addresses at which guests can reach a room, and their QR codes."""

import io
from urllib.parse import urlencode

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rooms import addresses
from rooms.pages.asking import origin_asked
from rooms.pages.responses import json_response
from rooms.tunnel import tunnel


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
