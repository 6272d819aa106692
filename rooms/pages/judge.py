"""What pages ask the rules outside any round: the referee, the scorepad and the rules' pictures."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import asdict, replace

from game.catalog import game_named
from game.interface import Game
from game.options import RuleValues
from game.pictures import Picture
from game.referee.judging import MOST_HANDS, judge, read_hands
from game.refusal import Refusal
from game.scorepad import Question, Scorepad
from game.spelling import plain_word, verify_spelling
from game.text import N_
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


@require_safe
def pictures_json(request: HttpRequest) -> HttpResponse:
    """The pictures that explain a game on the rules sheet, in the reader's language."""

    def translated(picture: Picture) -> Picture:
        examples = (replace(each, label=each.label and _(each.label)) for each in picture.examples)
        return Picture(_(picture.title), _(picture.text), tuple(examples))

    return _answer(request, lambda game, rules: [translated(one) for one in game.pictures(rules)])


@require_safe
def scorepad_json(request: HttpRequest) -> HttpResponse:
    """The questions about a round with real cards, and its points once all are answered."""

    def describe(game: Game[Any], rules: RuleValues) -> object:
        counts, players = game.player_counts(rules), request.GET.get("players", "")
        if players not in map(str, counts):
            template = N_("This game needs %(count)s players at the table.")
            raise Refusal("bad_message", template, {"count": counts[0]})
        pad = Scorepad(int(players), typed_rules(request.GET.get("answers", "")))
        points = game.score_real_round(rules, pad)
        return {
            "questions": [_question_view(question) for question in pad.questions],
            "points": points and [points[player] for player in pad.players],
            "lead": pad.lead,
        }

    return _answer(request, describe)


def _question_view(question: Question) -> dict[str, object]:
    choices = [
        {"value": value, "label": label and _(label)} for value, label in question.choices.items()
    ]
    return asdict(question) | {"label": _(question.label), "choices": choices}


def _answer(request: HttpRequest, body: Callable[[Game[Any], RuleValues], object]) -> HttpResponse:
    if not limits.verdicts.spend(address_of(request)):
        return json_error("rate_limited", _("Too many questions at once. Try again in a moment."))
    try:
        verify_spelling(
            request.GET, ("game", "rules", "hand", "wild", "text", "players", "answers")
        )
        game = game_named(plain_word(request.GET.get("game", "")))
        rules = game.complete_rules(typed_rules(request.GET.get("rules", "")))
        return json_response(body(game, rules))
    except Refusal as refusal:
        return json_error(refusal.code, refusal.message(_))
