"""/tv: a screen shows a short code, and a member sends their room to it."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.party import Room
from rooms import limits
from rooms.codes import letters_of
from rooms.guests import guest_of
from rooms.pages import errors
from rooms.pages.asking import address_of
from rooms.pages.invitations import qr_image
from rooms.pages.links import link_page
from rooms.pages.responses import json_response
from rooms.store import screens, snapshots


@require_safe
@never_cache
def show_code(request: HttpRequest) -> HttpResponse:
    if not limits.new_screens.spend(address_of(request)):
        message = _("Too many screens asked for a code. Wait a minute and try again.")
        return errors.error_page(request, 429, _("Too many tries"), message)
    code, secret = screens.add_screen()
    waiting_url = f"/tv/waiting.json?{urlencode({'screen': code, 'secret': secret})}"
    return render(request, "pairing/code.html", {"screen": code, "waiting_url": waiting_url})


@require_safe
@never_cache
def waiting(request: HttpRequest) -> HttpResponse:
    destination = screens.destination_of(typed_code(request), request.GET.get("secret", ""))
    return json_response({"destination": destination})


@require_safe
def qr(request: HttpRequest) -> HttpResponse:
    query = urlencode({"screen": typed_code(request)[: screens.CODE_LENGTH]})
    return qr_image(request, f"{reverse('send_to_screen')}?{query}")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def send_room(request: HttpRequest) -> HttpResponse:
    """The phone's page, which the TV's QR code and the room's menu both lead to."""
    rooms = [room for room, _updated in snapshots.rooms_of(guest_of(request))]
    if asked := [room for room in rooms if room.code == request.GET.get("room")]:
        rooms = asked
    choices = {path: (room, label) for room in rooms for path, label in destinations(room)}
    if not choices:
        title = _("This browser is in no room")
        advice = _("In your room, open the menu, choose “Show on a TV” and type the TV's code.")
        return link_page(request, "", 403, title, advice)
    chosen = request.POST.get("destination", "")
    status, problem = 200, ""
    if request.method == "POST":
        status, problem = 403, _("Choose one of your rooms.")
        if chosen in choices:
            status, problem = try_sending(request, chosen)
        if not problem:
            message = _("It never shows anyone's hand.")
            return link_page(request, choices[chosen][0].code, 200, _("It is on the TV"), message)
    context = {
        "screen": request.POST.get("screen", request.GET.get("screen", "")),
        "choices": [(path, label) for path, (_room, label) in choices.items()],
        "chosen": chosen,
        "code": rooms[0].code,
        "problem": problem,
    }
    return render(request, "pairing/send.html", context, status=status)


def try_sending(request: HttpRequest, destination: str) -> tuple[int, str]:
    """A status, and what went wrong. Wrong codes share the limit on guessing rooms' codes."""
    address = address_of(request)
    if not limits.wrong_codes.is_spent(address) and screens.send(typed_code(request), destination):
        return 200, ""
    if limits.wrong_codes.spend(address):
        return 404, _("No TV shows this code. It has four letters and digits.")
    return 429, _("Too many wrong codes came from your network. Wait a minute and try again.")


def destinations(room: Room) -> list[tuple[str, str]]:
    """What a screen can show of a room, each as its path and its name."""
    whole, name = reverse("tv", args=[room.code]), room.title or room.code
    label = _("%(room)s: only table %(number)s")
    tables = sorted(room.tables) if len(room.tables) > 1 else []
    return [
        (whole, name),
        *((f"{whole}?table={each}", label % {"room": name, "number": each}) for each in tables),
    ]


def typed_code(request: HttpRequest) -> str:
    return letters_of((request.POST or request.GET).get("screen", ""))
