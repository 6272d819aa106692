"""The front page, and its two forms: a new room, and a room's code."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from game.catalog import GAMES
from game.party import open_room
from game.refusal import Refusal
from game.spelling import plain_word, verify_spelling
from rooms import guessing
from rooms.codes import read_code
from rooms.guests import guest_of
from rooms.live import service
from rooms.pages import errors
from rooms.pages.asking import address_of, typed_rules
from rooms.pages.opening import preset_rules, status_for, store_once
from rooms.store import snapshots

FORM_FIELDS = ("game", "name", "rules", "code")


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    return show_lobby(request)


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    return answer_form(request, store_new_room, "open_error")


def answer_form(
    request: HttpRequest, store_room: Callable[[HttpRequest], str], error_name: str
) -> HttpResponse:
    """Leads to the room that `store_room` opens, or shows the lobby with its refusal."""
    if request.method != "POST":
        # A refused form leaves this address in the browser's bar.
        return redirect("lobby")
    try:
        code = store_room(request)
    except Refusal as refusal:
        return show_lobby(request, status_for(refusal), **{error_name: refusal.message(_)})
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
def show_lobby(request: HttpRequest, status: int = 200, **errors_by_form: str) -> HttpResponse:
    """A refused form says why as `open_error`, `join_error` or `practice_error`."""
    typed = request.POST if request.method == "POST" else request.GET
    context = {
        "rooms": rooms_of(guest_of(request)),
        "form": {field: typed.get(field, "") for field in FORM_FIELDS},
        "form_token": secrets.token_urlsafe(),
        **errors_by_form,
    }
    return render(request, "lobby.html", context, status=status)


def rooms_of(guest: str) -> list[dict[str, object]]:
    """Of the rooms opened for practice, only the latest is worth going back to."""
    stored = list(snapshots.rooms_of(guest))
    latest_practice = next((room for room, _updated in stored if room.practice), None)
    return [
        {
            "code": room.code,
            "game": room.first_table.game,
            "label": _(GAMES[room.first_table.game].label),
            "name": member.name,
            "practice": room.practice,
            "members": sum(one.in_room for one in room.members),
            "updated": datetime.fromtimestamp(updated_ms / 1000, UTC),
        }
        for room, updated_ms in stored
        if (member := room.member_for(guest)) and (not room.practice or room is latest_practice)
    ]


def store_new_room(request: HttpRequest) -> str:
    """The new room's code. Raises `Refusal`."""
    form, guest = request.POST, guest_of(request)
    verify_spelling(form, ("game", "name", "preset", "rules"))
    game, name = plain_word(form.get("game", "")), form.get("name", "")
    rules = {**preset_rules(game, form.get("preset", "")), **typed_rules(form.get("rules", ""))}
    return store_once(
        request,
        (game, name, rules),
        lambda code: open_room(code, game, guest, name, service.fresh_moment(), rules),
    )
