"""Marks English texts for translation. The layer that knows the reader translates them."""


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    return text
