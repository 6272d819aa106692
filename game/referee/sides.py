"""Splits a question such as "33 vs 44" into the hands that it compares."""

import re

from game.referee.phrases import NUMBERED_PAIRS
from game.referee.typed import plain_text, read_cards
from game.refusal import Refusal
from game.text import N_

# A V before a vowel is part of a word, such as FIVE.
_VERSUS = re.compile(r"VERSUS|AGAINST|VS\.?|V\.?(?![EIOU])|PK|[对對][阵陣战戰比]|比")
# 对 means both "a pair of" and "against". After "with", a number or another 对 it is a pair.
_PAIR_OR_AGAINST = re.compile(
    r"(?<=[^\s带帶加和+,、:(\[一1两兩连連对對])(?<!WITH)(?<!AND)(\s*[对對])(?!子)"
)
_PAIR = 2
_TRIO = 3


def split_question(text: str, hand_size: int | None = None) -> list[str]:
    """The text of each hand. `hand_size` is None where a play may be of any size.

    Raises `Refusal` if the text is too long, or has a 对 that could mean either thing.
    """
    parts = _VERSUS.split(plain_text(text))
    return [side for part in parts for side in _split_at_against(part.strip(), hand_size)]


def _split_at_against(text: str, hand_size: int | None) -> list[str]:
    first, *rest = _PAIR_OR_AGAINST.split(text)
    sides, held = [first], _count(first)
    for word, after in zip(rest[::2], rest[1::2], strict=True):
        paired = _count(word + after)
        if hand_size:
            # It is a pair just when the hand has room for the cards that this would add.
            room = -held % hand_size
            is_pair = not held or (paired or _count(after) or 1) <= room
        else:
            is_pair = not held or _is_pair_in_play(sides[-1], held, word, after)
        if is_pair:
            sides[-1] += word + after
            held += paired
        else:
            sides.append(after)
            held = _count(after)
    return sides


def _is_pair_in_play(before: str, held: int, word: str, after: str) -> bool:
    """Whether this 对 adds a pair to the `held` cards before it, as in 333对5 and 对3对4对5."""
    following = _count(after)
    space_before, space_after = word[0].isspace(), after[:1].isspace()
    is_numbered = re.compile(NUMBERED_PAIRS).match(before + word + after, len(before) - 1)
    follows_its_face = space_after and not space_before and _count(before.split()[-1]) == 1
    if not following or is_numbered or follows_its_face:
        return True
    is_one_pair = _count(word + after) == _PAIR
    if before.lstrip().startswith(("对", "對")) and is_one_pair:
        return True
    if following == held:
        return False
    if space_before and not space_after and _count(word + after):
        return True
    if held < _TRIO or not is_one_pair:
        return False
    if space_before:
        raise Refusal(
            "bad_message",
            N_("That 对 could mean a pair or “against”. Write 带对 for a pair, or vs."),
        )
    return True


def _count(text: str) -> int:
    """How many cards the text names, or 0 if it cannot be read alone."""
    try:
        return len(read_cards(text))
    except Refusal:
        return 0
