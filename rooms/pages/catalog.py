"""The translations that scripts use."""

import hashlib
from functools import cache

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JSONCatalog

from rooms.gateway.assets import KEEP_FOR_GOOD, VERSION_DIGITS


@require_safe
def catalog(request: HttpRequest) -> HttpResponse:
    try:
        language = translation.get_supported_language_variant(request.GET.get("lang", "").lower())
    except LookupError:
        language = translation.get_language() or settings.LANGUAGE_CODE
    response = HttpResponse(script_in(language), content_type="text/javascript; charset=utf-8")
    response["Content-Language"] = language
    if request.get_full_path() == catalog_url(language):
        response["Cache-Control"] = KEEP_FOR_GOOD
    return response


@cache
def catalog_url(language: str) -> str:
    version = hashlib.sha256(script_in(language)).hexdigest()[:VERSION_DIGITS]
    return f"{reverse('catalog')}?lang={language}&v={version}"


@cache
def script_in(language: str) -> bytes:
    """Django's own script escapes every Chinese character, which makes it a fifth larger."""
    with translation.override(language):
        texts = msgspec.json.decode(JSONCatalog().get(HttpRequest()).content)["catalog"]
    return b"window.translations=%b;" % msgspec.json.encode(texts)
