"""What several pages read from a request: who asks, at which address, and under which rules."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

import msgspec
from django.http import HttpRequest

from game.options import quoted
from game.refusal import Refusal
from game.text import N_


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def origin_asked(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def verify_spelling(sent: Collection[str], known: Collection[str]) -> None:
    """Raises `Refusal` for a field such as `rule` that was sent in place of `rules`.

    Other unknown fields are let through, since browsers and chat apps add their own.
    """
    left_out = set(known).difference(sent)
    for field in set(sent).difference(known):
        if meant := get_close_matches(field.lower(), left_out, n=1, cutoff=0.8):
            raise Refusal(
                "bad_message",
                N_("There is no field %(field)s. Did you mean %(meant)s?"),
                {"field": quoted(field), "meant": quoted(meant[0])},
            )


def typed_rules(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text.strip() or "{}", type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("bad_message", N_("The rules must be a JSON object.")) from None
