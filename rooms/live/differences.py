"""The change that turns one JSON value into another, as docs/protocol.md describes it.

It knows no field of a view, and is made from the two values alone. So it tells a client nothing
that the two whole views would not. Values are compared as JSON: Python's `==` alone would take the
choices [False, True] for the bids [0, 1].
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec import UNSET, Struct, to_builtins
from msgspec.json import encode

Comparer = Callable[[Any, Any], object]

_SEQUENCES = (list, tuple)
_OBJECTS = (Struct, dict)
_PLAIN = frozenset({int, bool, float, type(None)})
_SHORTEST_KEPT_TEXT = 7  # where less of a text stays, it takes fewer bytes whole


def difference(old: Any, new: Any) -> object:
    """The change from `old` to `new`, or `UNSET` if both have the same JSON.

    A part that is the same object in both is not looked into, which is what makes this cheap.

    >>> difference({"hand": ["3S", "4S", "9D"], "bid": None}, {"hand": ["3S", "9D"], "bid": 2})
    {'h': [1, 1, []], 'b': 2}
    """
    kind: type = type(new)
    if kind in _PLAIN:
        return UNSET if kind is type(old) and old == new else new
    if kind is type(old):
        return _comparer(kind)(old, new)  # type: ignore[arg-type]  # mypy doubts that types hash
    if kind in _SEQUENCES and type(old) in _SEQUENCES:
        return _of_lists(old, new)
    if isinstance(old, _OBJECTS) and isinstance(new, _OBJECTS):
        return _of_any_objects(old, new)
    return new if kind is str else [new]


@cache
def _comparer(kind: type) -> Comparer:
    """The function that finds the change between two values of this one type."""
    if kind is str:
        return _of_texts
    if kind in _SEQUENCES:
        return _of_lists
    if not issubclass(kind, Struct):
        return _of_dicts
    config = kind.__struct_config__
    return _of_any_objects if config.omit_defaults or config.tag else _compile_comparer(kind)


# A change can neither add a key nor take one away, so then the object goes whole.
_COMPARE_FIELD = """
    if old.{field} is not new.{field}:
        was, now = old.{field}, new.{field}
        if was is UNSET or now is UNSET:
            return [new]
        if (inner := difference(was, now)) is not UNSET:
            change[{key!r}] = inner
"""


def _compile_comparer(kind: type[Struct]) -> Comparer:
    """Writes the comparison out field by field, as `dataclasses` does for `__eq__`.

    A move changes about ten of the 150 fields in a table's views, and a loop over all of them
    makes the comparison half as dear again.
    """
    fields = zip(kind.__struct_fields__, _short_names(kind.__struct_encode_fields__), strict=True)
    body = "".join(_COMPARE_FIELD.format(field=field, key=key) for field, key in fields)
    scope: dict[str, Any] = {"UNSET": UNSET, "difference": difference}
    exec(f"def compare(old, new):\n    change = {{}}{body}\n    return change or UNSET", scope)
    comparer: Comparer = scope["compare"]
    return comparer


def _of_any_objects(old: object, new: object) -> object:
    return _of_dicts(to_builtins(old), to_builtins(new))


def _of_dicts(old: dict[str, object], new: dict[str, object]) -> object:
    if not (old or new):
        return UNSET
    if (keys := tuple(new)) != tuple(old):
        return [new]
    return _of_items(_short_names(keys), old.values(), new.values())


def _of_items(keys: Iterable[object], old: Iterable[object], new: Iterable[object]) -> object:
    change = {}
    for key, was, now in zip(keys, old, new):  # noqa: B905 - they are of one length
        if was is not now and (inner := difference(was, now)) is not UNSET:
            change[key] = inner
    return change or UNSET


def _of_texts(old: str, new: str) -> object:
    if old == new:
        return UNSET
    # The cards played grow, and a step counts up in its last character. Only ASCII is spliced,
    # since languages differ in how they count other characters.
    if len(old) > _SHORTEST_KEPT_TEXT and old.isascii() and new.startswith(old[:-1]):
        kept = len(old) if new.startswith(old) else len(old) - 1
        return [kept, len(old) - kept, new[kept:]]
    return new


def _of_lists(old: Sequence[Any], new: Sequence[Any]) -> object:
    if not (old and new):
        return [new] if old or new else UNSET
    if len(old) == len(new):
        if isinstance(new[0], _OBJECTS):
            return _of_items(range(len(new)), old, new)
        if len(new) == 1 and encode(old) != encode(new):
            return [new]
    at_end = _count_same(reversed(old), reversed(new))
    old_end, new_end = len(old) - at_end, len(new) - at_end
    if not (old_end and new_end):  # as when a turn's moves come or go before the other actions
        return [0, old_end, new[:new_end]] if old_end or new_end else UNSET
    start = _count_same(old[:old_end], new[:new_end])
    return [start, old_end - start, new[start:new_end]] if start or at_end else [new]


def _count_same(old: Iterable[object], new: Iterable[object]) -> int:
    """How many items both begin with."""
    count = 0
    for was, now in zip(old, new):  # noqa: B905 - the shorter one ends it
        if was is not now and encode(was) != encode(now):
            break
        count += 1
    return count


@lru_cache(maxsize=1024)
def _short_names(keys: tuple[str, ...]) -> list[str]:
    """For each key, its shortest beginning that no other has."""

    def short(key: str) -> str:
        others = [other for other in keys if other != key]
        beginnings = (key[:length] for length in range(1, len(key)))
        return next((one for one in beginnings if not any(k.startswith(one) for k in others)), key)

    return [short(key) for key in keys]
