"""The referee for real cards. The page sends what was tapped or typed, and the server answers."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.catalog import game_named
from game.interface import Game
from game.options import RuleValues
from game.referee.judging import MOST_HANDS, judge, read_hands
from game.refusal import Refusal
from game.spelling import verify_spelling
from rooms import limits
from rooms.pages.asking import address_of, typed_rules
from rooms.pages.responses import json_error, json_response


@require_safe
def judge_page(request: HttpRequest) -> HttpResponse:
    return render(request, "judge.html")


@require_safe
def deck_json(request: HttpRequest) -> HttpResponse:
    """What the page may offer under some rules."""

    def describe(game: Game[Any], rules: RuleValues) -> object:
        return {
            "cards": game.deck(rules),
            "wild_faces": game.referee.wild_faces(rules),
            "wild_count": game.referee.wild_count(rules),
            "hand_size": game.referee.hand_size,
            "most_hands": MOST_HANDS,
        }

    return _answer(request, describe)


@require_safe
def cards_json(request: HttpRequest) -> HttpResponse:
    """The hands in the page's text field, read as the `judge` command reads them."""
    text = request.GET.get("text", "")
    return _answer(request, lambda game, rules: {"hands": read_hands(game, rules, text)})


@require_safe
def verdict_json(request: HttpRequest) -> HttpResponse:
    hands, wild = request.GET.getlist("hand"), request.GET.get("wild") or None
    return _answer(request, lambda game, rules: judge(game, rules, hands, wild))


def _answer(request: HttpRequest, body: Callable[[Game[Any], RuleValues], object]) -> HttpResponse:
    if not limits.verdicts.spend(address_of(request)):
        return json_error("rate_limited", _("Too many questions at once. Try again in a moment."))
    try:
        verify_spelling(request.GET, ("game", "rules", "hand", "wild", "text"))
        game = game_named(request.GET.get("game", "").strip().lower())
        rules = game.complete_rules(typed_rules(request.GET.get("rules", "")))
        return json_response(body(game, rules))
    except Refusal as refusal:
        return json_error(refusal.code, refusal.message(_))
