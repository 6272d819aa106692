"""The pages behind one-use links. Only a POST acts, or a chat's preview would spend the link."""

from asgiref.sync import async_to_sync
from django.core.signing import BadSignature, SignatureExpired
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET, require_http_methods, require_safe

from game.party import REOPENING_MS, Reopen, TransferMember
from game.refusal import Refusal
from rooms import links
from rooms.guests import guest_of
from rooms.live import service
from rooms.pages.invitations import qr_image
from rooms.pages.room import stored_room
from rooms.tunnel import tunnel

link_methods = require_http_methods(["GET", "HEAD", "POST"])


@link_methods
@never_cache
@ensure_csrf_cookie
def transfer(request: HttpRequest, code: str, token: str) -> HttpResponse:
    advice = _("Ask for a new link on the old device, or ask the host to give you your seat.")
    try:
        link = links.read_transfer(code, token)
    except BadSignature as error:
        return unreadable(request, code, error, advice)
    room, guest = stored_room(code), guest_of(request)
    member = room.member_by_id(link.member)
    mine = room.member_for(guest)
    if member is None or not member.in_room or member.transfers != link.transfers:
        # A second tap on the button has nothing left to do.
        if member and mine is member and request.method == "POST":
            return redirect("table", code)
        return link_page(request, code, 410, _("This link has been used"), advice)
    if mine:
        message = _("This browser is in the room as %(name)s. Open the link in the other one.")
        title = _("You are already here")
        return link_page(request, code, 409, title, message % {"name": mine.name})
    if request.method == "POST":
        return use(request, code, TransferMember(member.id, guest, link.transfers))
    title = _("Continue as %(name)s?") % {"name": member.name}
    message = _("The seat, cards and score move to this browser. The old one will only watch.")
    return link_page(request, code, 200, title, message, button=_("Continue here"))


@require_safe
@never_cache
def transfer_qr(request: HttpRequest, code: str, token: str) -> HttpResponse:
    try:
        links.read_transfer(code, token)
    except BadSignature:
        raise Http404 from None
    return qr_image(request, reverse("transfer", args=[code, token]))


@require_GET
@never_cache
def follow(request: HttpRequest, code: str, proof: str) -> HttpResponse:
    """A page at the tunnel's old address sends its browser here, and the seat follows.

    No chat ever sees this link, so it needs no button. Whoever had no seat just gets the room.
    """
    room, guest, origin = stored_room(code), guest_of(request), tunnel.origin
    if origin and not room.member_for(guest):
        for member in (each for each in room.members if each.in_room):
            if member.guest and constant_time_compare(
                proof, links.moving_proof(code, member.guest, origin)
            ):
                return use(request, code, TransferMember(member.id, guest, member.transfers))
    return redirect("table", code)


@link_methods
@never_cache
@ensure_csrf_cookie
def reopen(request: HttpRequest, code: str, token: str) -> HttpResponse:
    advice = _(
        "Get a new link from Paizhuo's page on the computer that runs it, "
        "or with “paizhuo host %(code)s”."
    ) % {"code": code}
    try:
        reopenings = links.read_reopen(code, token)
    except BadSignature as error:
        return unreadable(request, code, error, advice)
    if stored_room(code).reopenings != reopenings:
        return link_page(request, code, 410, _("This link has been used"), advice)
    if request.method == "POST":
        return use(request, code, Reopen(guest_of(request), reopenings))
    message = _(
        "This browser becomes the room's opener and host, once any round in play ends. "
        "That round is voided if no seated person has been connected for %(seconds)s seconds."
    ) % {"seconds": REOPENING_MS // 1000}
    title = _("Take room %(code)s back?") % {"code": code}
    return link_page(request, code, 200, title, message, button=_("Take the room back"))


def use(request: HttpRequest, code: str, command: TransferMember | Reopen) -> HttpResponse:
    try:
        async_to_sync(service.submit)(code, command)
    except service.NoSuchRoom:
        raise Http404 from None
    except Refusal as refusal:
        status = 503 if refusal.code == "unavailable" else 409
        return link_page(request, code, status, _("That did not work"), refusal.message(_))
    return redirect("table", code)


def unreadable(request: HttpRequest, code: str, error: BadSignature, advice: str) -> HttpResponse:
    if isinstance(error, SignatureExpired):
        return link_page(request, code, 410, _("This link has expired"), advice)
    return link_page(request, code, 404, _("This link is not complete"), advice)


def link_page(
    request: HttpRequest, code: str, status: int, title: str, message: str, button: str = ""
) -> HttpResponse:
    context = {"code": code, "title": title, "message": message, "button": button}
    return render(request, "link.html", context, status=status)
