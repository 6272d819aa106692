"""Reading cards as people type them: "10 j q", "A♠K♥", "♠A", "黑桃A，小王", "as,th"."""

import re
import unicodedata
from collections.abc import Iterator

from game.cards import BIG_JOKER, FACES, SMALL_JOKER
from game.options import quoted
from game.referee.interface import TypedCards
from game.refusal import Refusal
from game.text import N_

LONGEST_TEXT = 2000

_SUIT_MARKS = {"S": "S♠♤", "H": "H♥♡❤", "C": "C♣♧", "D": "D♦♢"}
_SUIT_NAMES = {
    "S": ("黑桃", "葵扇"),
    "H": ("红桃", "紅桃", "红心", "紅心"),
    "C": ("梅花", "草花"),
    "D": ("方块", "方塊", "方片", "方砖"),
}
_SUITS = {word: suit for suit in "SHCD" for word in (*_SUIT_MARKS[suit], *_SUIT_NAMES[suit])}
_FACES = {face: face for face in FACES} | {"10": "T"}
_JOKERS = dict.fromkeys(("BJ", "B", "小王", "小鬼"), SMALL_JOKER) | dict.fromkeys(
    ("RJ", "R", "大王", "大鬼"), BIG_JOKER
)
_GAP = " "
_WORDS = sorted([*_SUITS, *_FACES, *_JOKERS], key=len, reverse=True)
_TOKEN = re.compile(rf"([\s,、;]+)|({'|'.join(_WORDS)})")
# A BOM, zero-width marks, and the selectors that make a suit an emoji.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")


def split_question(text: str) -> list[str]:
    """The sides of "CARDS vs CARDS"."""
    return re.split(r"VS\.?", _plain(text))


def read_face(text: str) -> str:
    """One of "A23456789TJQK". Raises `Refusal`."""
    face = _FACES.get(_plain(text).strip())
    if face is None:
        raise Refusal(
            "bad_message",
            N_("%(text)s is not a face. Use 2 to 10, J, Q, K or A."),
            {"text": quoted(text)},
        )
    return face


def read_cards(text: str) -> TypedCards:
    """At least one card. Raises `Refusal`, naming what cannot be read."""
    tokens = list(_tokens(_plain(text)))
    words = [token for token in tokens if token != _GAP]
    if not words:
        raise Refusal("bad_message", N_("No cards were given."))
    cards = {at: _FACES.get(token) or _JOKERS.get(token, "") for at, token in enumerate(tokens)}
    suits_follow = words[0] not in _SUITS and words[-1] in _SUITS
    for at, token in enumerate(tokens):
        if token in _SUITS:
            # A sign follows its face if it can, and a Chinese name leads its own.
            side = -1 if len(token) == 1 or suits_follow else 1
            cards[_owner(tokens, cards, at, side)] += _SUITS[token]
    return tuple(card for card in cards.values() if card)


def _owner(tokens: list[str], cards: dict[int, str], at: int, side: int) -> int:
    """Where the face is that the suit at `at` belongs to: beside it, or else across a gap."""
    beside = [at + side, at - side]
    across = [2 * near - at for near in beside if near in cards and tokens[near] == _GAP]
    for place in (*beside, *across):
        if len(cards.get(place, "")) == 1:
            return place
    raise Refusal(
        "bad_message", N_("The suit %(suit)s has no face beside it."), {"suit": quoted(tokens[at])}
    )


def _plain(text: str) -> str:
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
            raise Refusal(
                "bad_message",
                N_("Cannot read %(text)s as cards. Write them like 10 J Q, or AS KH with suits."),
                {"text": quoted(text[at:].split()[0])},
            )
        yield match[2] or _GAP
        at = match.end()
