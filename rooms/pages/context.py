"""What every template gets."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from game.catalog import describe_games
from rooms.pages.catalog import catalog_url


def every_page(request: HttpRequest) -> dict[str, object]:  # noqa: ARG001
    language = translation.get_language() or settings.LANGUAGE_CODE
    return {"games": games_in(language), "catalog_url": catalog_url(language)}


@cache
def games_in(language: str) -> dict[str, object]:
    with translation.override(language):
        return describe_games(translate)


def translate(text: str) -> str:
    # A catalogue keeps its own header under the empty text.
    return translation.gettext(text) if text else ""
