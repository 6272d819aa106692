"""Text that people type for others to read: names, a room's title, and chat."""

import re
import unicodedata

from game.refusal import Refusal
from game.text import N_

MAX_NAME_LENGTH = 16

# Chat apps and editors add these to copied text: a soft hyphen, direction marks, zero-width spaces
# and a BOM. U+202E is not among them. It shows letters backwards, so it is refused instead.
_PASTED_MARKS = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202d\u2060-\u2069\ufeff]")
# Emoji and some scripts are spelled with joiners and tags, so these format characters are kept.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Characters that draw nothing: joiners, variation selectors, tags, and blank letters and symbols.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
_CONTROL_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Chinese and Japanese put no spaces between words, so a space there does not make another name.
_UNSPACED = "[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_IDLE_SPACE = re.compile(f"(?<={_UNSPACED}) | (?={_UNSPACED})")
# Cyrillic and Greek letters that look like a Latin one, as capitals or as small letters.
_LOOK_ALIKES = str.maketrans(
    "авсԁеһніјкӏморԛѕтԝхуүαβεζηικμνορτυχ",
    "abcdehhijkimopqstwxyyabezhikmnoptyx",
)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing, invisible marks or alphabet."""
    visible = _INVISIBLE.sub("", _PASTED_MARKS.sub("", name))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    latin = unicodedata.normalize("NFD", folded).translate(_LOOK_ALIKES)
    return _IDLE_SPACE.sub("", " ".join(latin.split()))


def clean_name(typed: str) -> str:
    """The name as it is kept and shown. Raises `Refusal` if it is none."""
    name = _trimmed(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            "bad_message",
            N_("A name can have %(limit)s characters at most."),
            {"limit": MAX_NAME_LENGTH},
        )
    if _has_controls(name):
        raise Refusal("bad_message", N_("A name cannot hold control characters."))
    if not _shows_something(name):
        raise Refusal("bad_message", N_("Please type a name."))
    return name


def clean_text(typed: str, limit: int, *, allow_empty: bool = False) -> str:
    """A title or a message as one line of at most `limit` characters. Raises `Refusal`.

    Each run of spaces, tabs and line breaks becomes one space. Text that shows nothing is empty.
    """
    text = " ".join(_trimmed(typed).split())
    if len(text) > limit:
        raise Refusal(
            "bad_message", N_("That is too long: at most %(limit)s characters."), {"limit": limit}
        )
    if _has_controls(text):
        raise Refusal("bad_message", N_("The text cannot hold control characters."))
    if _shows_something(text):
        return text
    if allow_empty:
        return ""
    raise Refusal("bad_message", N_("Please type something."))


def _trimmed(typed: str) -> str:
    return unicodedata.normalize("NFC", _PASTED_MARKS.sub("", typed).strip())


def _has_controls(text: str) -> bool:
    return any(unicodedata.category(each) in _CONTROL_CATEGORIES for each in _JOINERS.sub("", text))


def _shows_something(text: str) -> bool:
    """Spaces (category Z) do not count, and nor do accents (M) that have no letter to sit on."""
    return any(unicodedata.category(each)[0] not in "ZM" for each in _INVISIBLE.sub("", text))
