"""Writes out what players say for several cards at once: 对A, 三个K, 王炸, 3到7, 飞机34."""

import re
from collections.abc import Callable

from game.cards import FACES, Cards
from game.referee.vocabulary import FACE_WORDS, JOKER_WORDS, NUMBER_WORDS, SUIT_WORDS, any_of

_FACE = any_of(FACE_WORDS)
_SUIT = any_of(SUIT_WORDS)
_CARD = f"(?:{any_of(JOKER_WORDS)}|{_SUIT}?{_FACE})"
_PAIR = "[对對]"
_TO = "[到至~〜]"
_DASH = "[-–—]"
# These keep a phrase from starting or ending in the middle of other cards, as in 333-4.
_START = r"(?<![^\s,、:+带帶加和子])"
_END = r"(?![^\s,、+带帶加和。!])"
NUMBERED_PAIRS = f"{_START}[2两兩三四五]{_PAIR}(?= ?{_FACE} ?{_FACE})"
_PAIRS = f"[三四五六]?[连連]{_PAIR}|双顺|{NUMBERED_PAIRS}"
_PLANE = "[飞飛][机機](?:带翅膀)?|三顺"
_ACE_HIGH = FACES[2:] + "A"
_BOMB_SIZE = 4

# The name of a kind may come before its cards. It adds nothing to them.
_KIND = re.compile(
    rf"^\s*(?:[顺順]子|单顺|三[带帶](?:一{_PAIR}?|二|{_PAIR})|四[带帶](?:[两二]{_PAIR}|二))"
    r"(?:\s*:|(?![个张]))"
)
_COUNT_WORDS = {
    **dict.fromkeys(("单", "单张"), 1),
    **dict.fromkeys(("对", "對", "一对", "一對", "1对", "对子", "俩"), 2),
    "仨": 3,
    **dict.fromkeys(("炸", "炸弹"), _BOMB_SIZE),
    **{word + unit: number for word, number in NUMBER_WORDS.items() for unit in "个個张張条條"},
}
_ENGLISH_COUNTS = {"A PAIR OF": 2, "PAIR OF": 2, "PAIR": 2, "TWO": 2, "THREE": 3, "FOUR": 4}
# A number before one of these words is a face ("two three four"), and not a count ("two threes").
_SINGULAR = "[A-Z]{2,}[A-RT-Z]"


def write_out(text: str, jokers: Cards) -> str:
    """`text` with each phrase replaced by its cards. The rocket is all of `jokers`.

    >>> write_out("三个K带一对5", ()).split()
    ['K', 'K', 'K', '带', '5', '5']
    """
    if re.fullmatch(r"[\dAJQKTBRSHCD♠♥♣♦\s,]*", text):
        return text
    text = re.sub(f"天王炸|四大天王|{_START}[四4]个?王(?!炸)", " BJ BJ RJ RJ ", text)
    text = re.sub("王炸弹?|火箭|ROCKET", f" {' '.join(jokers)} ", text)
    text = re.sub(f"(?:一?{_PAIR}|[双雙俩]|两个|大小)[王鬼]", " BJ RJ ", text)
    text = re.sub("(?:(?:A )?PAIR OF|TWO|BOTH) JOKERS", " BJ RJ ", text)
    text = _KIND.sub(" ", text)
    for pattern, cards_of in _PHRASES:
        text = re.sub(pattern, cards_of, text)
    return text


def _spaced(cards: list[str], copies: int = 1) -> str:
    return f" {' '.join(card for card in cards for _ in range(copies))} "


def _faces(text: str) -> list[str]:
    return [FACE_WORDS[word] for word in re.findall(_FACE, text)]


def _range(match: re.Match[str]) -> str:
    """3到7. The ace is high in Doudizhu's straights and may be low in Niu's."""
    first, last = FACE_WORDS[match["first"]], FACE_WORDS[match["last"]]
    for order in (_ACE_HIGH, FACES):
        if 0 <= order.find(first) < order.find(last):
            return _spaced(list(order[order.find(first) : order.find(last) + 1]))
    return match[0]


def _chain(match: re.Match[str]) -> str:
    """连对345 and 飞机34 name each face once, but 飞机333444 is already written out."""
    faces = _faces(match["faces"])
    copies = 2 if match["pairs"] else 3
    return _spaced(faces, copies if len(set(faces)) == len(faces) else 1)


def _counted(match: re.Match[str]) -> str:
    """对A. In 对AA and 对 A A the cards are already written out, and none is added.

    A count that disagrees with the cards, as in 对AAA, is left in the text to be refused.
    """
    count, card, again = _COUNT_WORDS[match["count"]], match["card"], match["again"]
    if not again:
        return _spaced([card], count)
    written = 1 + again.count(card)
    is_larger_bomb = match["count"].startswith("炸") and written > count
    return f" {card}{again}" if written == count or is_larger_bomb else match[0]


# Left to `re` to compile when first used, which takes longer than judging a hand.
_PHRASES: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (rf"(?P<first>{_FACE}) ?{_TO} ?(?P<last>{_FACE})", _range),
    (rf"(?:{_START}|(?<=[对對机機]))(?P<first>{_FACE}){_DASH}(?P<last>{_FACE}){_END}", _range),
    (
        rf"(?:(?P<pairs>{_PAIRS})|{_PLANE})[\s:]*(?P<faces>(?:{_FACE}(?![个张])[\s,、]*)+)",
        _chain,
    ),
    # The count may also follow: K一对, 5炸. After 5555 it only names the kind.
    (
        rf"{_START}(?P<card>{_CARD})(?P<again>(?P=card)*)(?P<count>一?对|炸弹?){_END}",
        _counted,
    ),
    (
        rf"(?P<count>{any_of(_COUNT_WORDS)})[\s:]*(?P<card>{_CARD})"
        rf"(?P<again>(?:{_SUIT}?\s*{_SUIT}?(?P=card)(?![个個张張条條]|ND))*)",
        _counted,
    ),
    (
        rf"(?!(?:TWO|THREE|FOUR) {_SINGULAR}\b)"
        rf"(?P<count>{any_of(_ENGLISH_COUNTS)}) (?P<face>{_FACE})(?:'?S\b)?",
        lambda match: _spaced([match["face"]], _ENGLISH_COUNTS[match["count"]]),
    ),
]
