"""Room codes: made to be read off a screen or called across a room."""

import re
import secrets
import unicodedata

# No 0 or O, no 1, I or L.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6
CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
LINK = re.compile(f"(?:/R/|CODE=)({CODE.pattern})(?![A-Z0-9])")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, which may be a whole message with a link in it."""
    text = unicodedata.normalize("NFKC", typed).upper()
    if link := LINK.search(text):
        return link[1]
    letters = "".join(filter(str.isalnum, text))
    return letters if CODE.fullmatch(letters) else None
