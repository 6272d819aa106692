"""A room to learn in, opened with one tap: no name is asked, and the cards are already dealt."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.interface import LEVELS, Level
from game.options import quoted
from game.party import Room, open_practice
from game.refusal import Refusal
from game.spelling import plain_word, verify_spelling
from game.text import N_
from rooms.guests import guest_of
from rooms.live import service
from rooms.pages.lobby import answer_form
from rooms.pages.opening import preset_rules, store_once


@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    return answer_form(request, _store_practice, "practice_error")


def _store_practice(request: HttpRequest) -> str:
    form = request.POST
    verify_spelling(form, ("game", "level", "preset"))
    game, level = plain_word(form.get("game", "")), _level(plain_word(form.get("level", "")))
    rules = preset_rules(game, form.get("preset", ""))

    def dealt_room(code: str) -> Room:
        moments = service.fresh_moment(), service.fresh_moment()
        return open_practice(code, game, guest_of(request), _("Learner"), level, moments, rules)

    return store_once(request, ("practice", game, level, rules), dealt_room)


def _level(typed: str) -> Level:
    for level in LEVELS:
        if level == (typed or "easy"):
            return level
    problem = N_("There is no level %(level)s. The levels are: %(levels)s.")
    raise Refusal("bad_message", problem, {"level": quoted(typed), "levels": ", ".join(LEVELS)})
