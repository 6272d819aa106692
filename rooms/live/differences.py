"""The change that turns one JSON value into another, as docs/protocol.md describes it.

It knows no field of a view, and is made from the two values alone. So it tells a client nothing
that the two whole views would not.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import UNSET

from rooms.live.messages import encode

_SEQUENCES = (list, tuple)
_PLAIN = frozenset({str, int, bool, type(None)})
_SHORTEST_EXTENDED_TEXT = 8  # a shorter one takes fewer bytes whole


def difference(old: Any, new: Any) -> object:
    """`UNSET` if both have the same JSON.

    >>> difference({"hand": ["3S", "4S", "9D"], "bid": None}, {"hand": ["3S", "9D"], "bid": 2})
    {'h': [1, 1, []], 'b': 2}
    """
    kind = type(new)
    if kind in _PLAIN:
        if type(old) is not kind:  # which also tells False from 0
            return new
        if old == new:
            return UNSET
        if kind is str and len(old) >= _SHORTEST_EXTENDED_TEXT and _extends(old, new):
            return [len(old), 0, new[len(old) :]]
        return new
    if _same(old, new):
        return UNSET
    if kind is dict and type(old) is dict and old.keys() == new.keys():
        changes = {
            short: change
            for key, short in _short_names(tuple(new))
            if old[key] is not new[key] and (change := difference(old[key], new[key])) is not UNSET
        }
        return changes or UNSET
    if kind in _SEQUENCES and type(old) in _SEQUENCES and old and new:
        return _of_lists(old, new)
    return [new]


def _extends(old: str, new: str) -> bool:
    # Languages differ in how they count other characters.
    return new.startswith(old) and old.isascii()


def _same(old: object, new: object) -> bool:
    # Python's `==` alone would take [False, True] for [0, 1].
    return old is new or (old == new and encode(old) == encode(new))


@lru_cache(maxsize=1024)
def _short_names(keys: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each key with its shortest beginning that no other has. Whole keys would add a third."""

    def short(key: str) -> str:
        others = [other for other in keys if other != key]
        beginnings = (key[:length] for length in range(1, len(key)))
        return next((one for one in beginnings if not any(k.startswith(one) for k in others)), key)

    return [(key, short(key)) for key in keys]


def _of_lists(old: Sequence[Any], new: Sequence[Any]) -> object:
    if len(old) == len(new) and type(new[0]) is dict:
        changes = enumerate(map(difference, old, new))
        return {place: change for place, change in changes if change is not UNSET} or UNSET
    start, old_end, new_end = 0, len(old), len(new)
    while old_end and new_end and _same(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    while start < old_end and start < new_end and _same(old[start], new[start]):
        start += 1
    if new_end - start == len(new):
        return [new]
    return [start, old_end - start, new[start:new_end]]
