"""Room codes: made to be read off a screen or called across a room."""

import re
import secrets
import unicodedata

from django.utils.crypto import salted_hmac

# No 0 or O, no 1, I or L.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6
CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")

_IN_LINK = re.compile(f"(?:/R/|CODE=)({CODE.pattern})(?![A-Z0-9])")
_WORD = re.compile("[A-Z0-9]+")
_IN_HALVES = re.compile(f"(?<![A-Z0-9])(?=([{ALPHABET}]{{3}})[ -]([{ALPHABET}]{{3}})(?![A-Z0-9]))")
# A room's own paths are ASCII, and end in a slash or in a file's name.
_OWN_PATH = re.compile(r"(?:/[\w.:-]+(?=/))*/(?:[\w-]+\.\w+|[\w:-]+$)?", re.ASCII)


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def letters_of(typed: str) -> str:
    """A code that was typed in any case or width, with spaces or dashes, as it is stored."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))


def code_for(*parts: str) -> str:
    """A code that is always the same for these parts, and as hard to guess as a random one."""
    digest = salted_hmac("paizhuo.room-code", repr(parts), algorithm="sha256").digest()
    number, base = int.from_bytes(digest), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, which may be a whole message.

    None if there is no code, or if several words could equally be it.
    """
    plain = unicodedata.normalize("NFKC", typed)
    text = plain.upper()
    if link := _IN_LINK.search(text):
        return link[1]
    if CODE.fullmatch(letters := letters_of(typed)):
        return letters
    words = {word for word in _WORD.findall(text) if CODE.fullmatch(word)}
    halves = {first + second for first, second in _IN_HALVES.findall(text)}
    # An English word such as "thanks" has the shape of a code. A code that was copied is in
    # capitals, and one that was typed nearly always has a digit.
    likely = {word for word in words if word in plain or not word.isalpha()}
    candidates = likely or {code for code in halves if not code.isalpha()} or words
    return candidates.pop() if len(candidates) == 1 else None


def without_trailing_words(path: str) -> str:
    """The part of a path after /r/CODE, less the message that a chat app took for part of it.

    >>> without_trailing_words("/tv/快来")
    '/tv/'
    """
    own = _OWN_PATH.match(path)
    return own[0] if own else "/"
