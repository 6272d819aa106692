"""Members' names: what is one, and when two are the same."""

import unicodedata

from game.refusal import Refusal
from game.text import N_

MAX_NAME_LENGTH = 16

# Format characters that emoji and some scripts are spelled with. The others can disguise a name.
_JOINERS = frozenset("\u200c\u200d") | frozenset(map(chr, range(0xE0020, 0xE0080)))
_VARIATION_SELECTORS = frozenset(map(chr, (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))
_BLANK_LETTERS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
_INVISIBLE = _JOINERS | _VARIATION_SELECTORS | _BLANK_LETTERS
_CONTROL_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_PASTED_MARKS = "\ufeff\u200b"


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing or invisible marks."""
    visible = "".join(character for character in name if character not in _INVISIBLE)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def clean_name(typed: str) -> str:
    """The name as it is kept and shown. Raises `Refusal` if it is none."""
    name = unicodedata.normalize("NFC", typed.strip().strip(_PASTED_MARKS).strip())
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            "bad_message",
            N_("A name can have %(limit)s characters at most."),
            {"limit": MAX_NAME_LENGTH},
        )
    for character in name:
        if unicodedata.category(character) in _CONTROL_CATEGORIES and character not in _JOINERS:
            raise Refusal("bad_message", N_("A name cannot hold control characters."))
    if not name_key(name):
        raise Refusal("bad_message", N_("Please type a name."))
    return name
