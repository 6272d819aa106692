"""Catches a misspelt field in a form, a query or a JSON object."""

from collections.abc import Collection
from difflib import get_close_matches

from game.options import quoted
from game.refusal import Refusal
from game.text import N_


def verify_spelling(sent: Collection[str], known: Collection[str]) -> None:
    """Raises `Refusal` for a field such as `rule` that was sent in place of `rules`.

    Other unknown fields are let through, since browsers, chat apps and programs add their own.
    """
    left_out = set(known).difference(sent)
    for field in sorted(set(sent).difference(known)):
        if meant := get_close_matches(field.lower(), left_out, n=1, cutoff=0.8):
            raise misnamed(field, meant[0])


def misnamed(field: str, meant: str) -> Refusal:
    return Refusal(
        "bad_message",
        N_("There is no field %(field)s. Did you mean %(meant)s?"),
        {"field": quoted(field), "meant": quoted(meant)},
    )
