"""The change that turns one JSON value into another, as docs/protocol.md describes it.

It knows no field of a view, and is made from the two values alone. So it tells a client nothing
that the two whole views would not.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import UNSET, Struct, to_builtins

from rooms.live.messages import encode

_SEQUENCES = (list, tuple)
_PLAIN = frozenset({str, int, bool, type(None)})
_SHORTEST_EXTENDED_TEXT = 8  # a shorter one takes fewer bytes whole


def difference(old: Any, new: Any) -> object:
    """`UNSET` if both have the same JSON.

    >>> difference({"hand": ["3S", "4S", "9D"], "bid": None}, {"hand": ["3S", "9D"], "bid": 2})
    {'h': [1, 1, []], 'b': 2}
    """
    return UNSET if same_json(old, new) else _change(old, new)


def same_json(old: object, new: object) -> bool:
    # Python's `==` alone would take the choices [False, True] for the bids [0, 1].
    return old is new or (old == new and encode(old) == encode(new))


def _change(old: Any, new: Any) -> object:
    kind = type(new)
    if kind in _PLAIN:
        if kind is str and type(old) is str and _extends(old, new):
            return [len(old), 0, new[len(old) :]]
        return new
    if isinstance(new, Struct) and isinstance(old, Struct):
        return _change(to_builtins(old), to_builtins(new))
    if kind is dict and type(old) is dict and (keys := tuple(new)) == tuple(old):
        pairs = zip(_short_names(keys), old.values(), new.values(), strict=True)
        return {
            name: _change(was, now)
            for name, was, now in pairs
            if was is not now and not same_json(was, now)
        }
    if kind in _SEQUENCES and type(old) in _SEQUENCES and old and new:
        return _of_lists(old, new)
    return [new]


def _extends(old: str, new: str) -> bool:
    # Languages differ in how they count other characters.
    return len(old) >= _SHORTEST_EXTENDED_TEXT and new.startswith(old) and old.isascii()


@lru_cache(maxsize=1024)
def _short_names(keys: tuple[str, ...]) -> list[str]:
    """For each key, its shortest beginning that no other has."""

    def short(key: str) -> str:
        others = [other for other in keys if other != key]
        beginnings = (key[:length] for length in range(1, len(key)))
        return next((one for one in beginnings if not any(k.startswith(one) for k in others)), key)

    return [short(key) for key in keys]


def _of_lists(old: Sequence[Any], new: Sequence[Any]) -> object:
    if len(old) == len(new) and isinstance(new[0], dict | Struct):
        pairs = enumerate(zip(old, new, strict=True))
        return {place: _change(was, now) for place, (was, now) in pairs if not same_json(was, now)}
    shorter = min(len(old), len(new))
    # As when a turn's moves come or go before the other actions.
    if same_json(old[-shorter:], new[-shorter:]):
        return [0, len(old) - shorter, new[:-shorter]]
    start, old_end, new_end = 0, len(old), len(new)
    while old_end and new_end and same_json(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    while start < old_end and start < new_end and same_json(old[start], new[start]):
        start += 1
    return [new] if new_end - start == len(new) else [start, old_end - start, new[start:new_end]]
