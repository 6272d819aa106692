"""Reads the names that people type: of a game or a level, and of a field in a form or in JSON."""

import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

from game.options import quoted
from game.refusal import Refusal
from game.text import N_


def plain_word(text: str) -> str:
    """The text in lower case and half width, without a BOM or spaces around it."""
    return unicodedata.normalize("NFKC", text).replace("\ufeff", "").strip().lower()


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
