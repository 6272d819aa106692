"""What several pages read from a request: who asks, at which address, and under which rules."""

from typing import Any

import msgspec
from django.http import HttpRequest

from game.refusal import Refusal
from game.text import N_


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def origin_asked(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def typed_rules(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text.strip() or "{}", type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("bad_message", N_("The rules must be a JSON object.")) from None
