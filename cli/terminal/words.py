"""A flag's value, however it was typed or pasted."""

import unicodedata


def plain_word(text: str) -> str:
    """In lower case and half width, without a BOM or spaces around it."""
    return unicodedata.normalize("NFKC", text).replace("\ufeff", "").strip().lower()
