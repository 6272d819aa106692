"""The front page, and its two forms: a new room, and a room's code."""

import logging
import secrets
from datetime import UTC, datetime
from itertools import count
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from game.catalog import GAMES, game_named
from game.party import open_room
from game.refusal import Refusal
from game.spelling import verify_spelling
from game.text import N_
from rooms import guessing, limits
from rooms.codes import code_for, new_code, read_code
from rooms.guests import guest_of
from rooms.live import service
from rooms.pages import errors
from rooms.pages.asking import address_of, typed_rules
from rooms.store import snapshots

logger = logging.getLogger(__name__)

FORM_FIELDS = ("game", "name", "preset", "rules", "code")


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    return show_lobby(request)


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        # A refused form leaves this address in the browser's bar.
        return redirect("lobby")
    try:
        code = store_new_room(request)
    except Refusal as refusal:
        status = 429 if refusal.code == "rate_limited" else 400
        return show_lobby(request, status, open_error=refusal.message(_))
    return redirect("table", code)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if not typed.strip():
        return show_lobby(request, 400, join_error=_("Type the room's code, or paste its link."))
    code = read_code(typed)
    if code is None:
        problem = _("A room code is six letters and digits, with no 0, O, 1, I or L.")
        return show_lobby(request, 404, join_error=problem)
    attempt = guessing.try_code(address_of(request), guest_of(request), code)
    if attempt == "shut_out":
        return errors.too_many_codes(request)
    if attempt == "found":
        return redirect("table", code)
    problem = _("There is no room %(code)s. Check the code with the host.") % {"code": code}
    return show_lobby(request, 404, join_error=problem)


@ensure_csrf_cookie
def show_lobby(
    request: HttpRequest, status: int = 200, open_error: str = "", join_error: str = ""
) -> HttpResponse:
    typed = request.POST if request.method == "POST" else request.GET
    context = {
        "rooms": rooms_of(guest_of(request)),
        "form": {field: typed.get(field, "") for field in FORM_FIELDS},
        "form_token": secrets.token_urlsafe(),
        "open_error": open_error,
        "join_error": join_error,
    }
    return render(request, "lobby.html", context, status=status)


def rooms_of(guest: str) -> list[dict[str, object]]:
    return [
        {
            "code": room.code,
            "game": room.first_table.game,
            "label": _(GAMES[room.first_table.game].label),
            "name": member.name,
            "members": len(room.members),
            "updated": datetime.fromtimestamp(updated_ms / 1000, UTC),
        }
        for room, updated_ms in snapshots.rooms_of(guest)
        if (member := room.member_for(guest))
    ]


def store_new_room(request: HttpRequest) -> str:
    """The new room's code. Raises `Refusal`.

    A form with a `token` gets a code that follows from it, so that sending the form twice finds
    the room that the first one opened, even in another process.
    """
    form, guest = request.POST, guest_of(request)
    verify_spelling(form, ("game", "name", "preset", "rules"))
    game, name = form.get("game", "").strip().lower(), form.get("name", "")
    rules = {**preset_rules(game, form.get("preset", "")), **typed_rules(form.get("rules", ""))}
    token, attempts = form.get("token"), map(str, count())
    while True:
        code = (
            code_for(guest, token, game, name, repr(rules), next(attempts)) if token else new_code()
        )
        room = open_room(code, game, guest, name, service.fresh_moment(), rules)
        if not limits.new_rooms.spend(address_of(request)):
            raise Refusal(
                "rate_limited",
                N_("Too many rooms were opened from your network. Wait a minute and try again."),
            )
        if snapshots.create_room(room):
            logger.info("Room %s was opened.", code)
            return code
        if token and (stored := snapshots.read_room(code)) and stored.member_for(guest):
            return code


def preset_rules(game: str, key: str) -> dict[str, Any]:
    presets = {preset.key: preset.rules for preset in game_named(game).presets}
    if key and key not in presets:
        problem = N_("This game's presets are: %(presets)s.")
        raise Refusal("bad_message", problem, {"presets": ", ".join(presets)})
    return dict(presets.get(key, {}))
