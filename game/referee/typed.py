"""Reading cards as people type them: "10 j q", "A♠K♥", "♠A", "黑桃A，小王", "as,th", "对A"."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_uppercase

from game.cards import JOKERS, Cards
from game.options import quoted
from game.referee.interface import TypedCards
from game.referee.phrases import write_out
from game.referee.vocabulary import FACE_WORDS, GAP, JOKER_WORDS, SUIT_WORDS, any_of
from game.refusal import Refusal
from game.text import N_

LONGEST_TEXT = 2000

_GAP = " "
_TOKEN = re.compile(f"({GAP}+)|({any_of(SUIT_WORDS | FACE_WORDS | JOKER_WORDS)})")
# A soft hyphen, direction and zero-width marks, the selectors that make a suit an emoji, and a BOM.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202d\u2060-\u2069\ufe0e\ufe0f\ufeff]")


def read_faces(text: str) -> str:
    """At least one of "A23456789TJQK", from a text such as "7" or "10, k". Raises `Refusal`."""
    plain = plain_text(text)
    words = [match[2] for match in _TOKEN.finditer(plain) if match[2]]
    if not words or _TOKEN.sub("", plain) or not all(word in FACE_WORDS for word in words):
        raise Refusal(
            "bad_message",
            N_("%(text)s is not a face. Use 2 to 10, J, Q, K or A."),
            {"text": quoted(text)},
        )
    return "".join(FACE_WORDS[word] for word in words)


def read_cards(text: str, deck: Cards = JOKERS) -> TypedCards:
    """At least one card. Raises `Refusal`, naming what cannot be read.

    `deck` says only how many jokers make the rocket: two, or four where two decks are used.
    """
    jokers = tuple(sorted(card for card in deck if card in JOKERS)) or JOKERS
    tokens = list(_tokens(write_out(plain_text(text), jokers)))
    words = [token for token in tokens if token != _GAP]
    if not words:
        raise Refusal("bad_message", N_("No cards were given."))
    cards = {
        at: FACE_WORDS.get(token) or JOKER_WORDS.get(token, "") for at, token in enumerate(tokens)
    }
    suits_follow = words[0] not in SUIT_WORDS and words[-1] in SUIT_WORDS
    for at, token in enumerate(tokens):
        if token in SUIT_WORDS:
            # A suit goes with the face before it (A♠), but its Chinese name with the next (黑桃A).
            side = -1 if len(token) == 1 or token.isascii() or suits_follow else 1
            cards[_face_for_suit(tokens, cards, at, side)] += SUIT_WORDS[token]
    return tuple(card for card in cards.values() if card)


def _face_for_suit(tokens: list[str], cards: dict[int, str], at: int, side: int) -> int:
    """Where the face is that the suit at `at` belongs to: beside it, or else across a gap."""
    beside = [at + side, at - side]
    across = [2 * near - at for near in beside if near in cards and tokens[near] == _GAP]
    for place in (*beside, *across):
        if len(cards.get(place, "")) == 1:
            return place
    raise Refusal(
        "bad_message", N_("The suit %(suit)s has no face beside it."), {"suit": quoted(tokens[at])}
    )


def plain_text(text: str) -> str:
    """The text in capitals and half width. Raises `Refusal` if it is too long."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            "bad_message",
            N_("That is too long: at most %(limit)s characters."),
            {"limit": LONGEST_TEXT},
        )
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).upper()


def _tokens(text: str) -> Iterator[str]:
    at = 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        if match is None:
            raise _unreadable(text, at)
        yield match[2] or _GAP
        at = match.end()


def _unreadable(text: str, at: int) -> Refusal:
    """Names the word at `at`, with any first letters that passed for cards, as J does in JOKER."""
    start = len(text[:at].rstrip(ascii_uppercase)) if text[at] in ascii_uppercase else at
    word = text[start:].split()[0]
    if re.match("[A-Z]*JOKER|[王鬼]", word):
        return Refusal("bad_message", N_("Say which joker: small joker or big joker."))
    return Refusal(
        "bad_message",
        N_("Cannot read %(text)s as cards. Write them like 10 J Q, or AS KH with suits."),
        {"text": quoted(word)},
    )
