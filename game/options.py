"""A game's house rules as data, so that any page or command can offer and explain them."""

import json
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from game.refusal import Refusal
from game.text import N_

RuleValue: TypeAlias = bool | int | str
RuleValues: TypeAlias = dict[str, RuleValue]

_LONGEST_QUOTE = 40


class Choice(Struct, frozen=True):
    value: RuleValue
    label: str
    help: str  # one line that stands alone on the room's rules sheet


class Need(Struct, frozen=True):
    """What another rule must be for an option to leave its default."""

    key: str
    values: tuple[RuleValue, ...]
    refusal: str  # says why; its gaps are the keys of rules


class Option(Struct, frozen=True):
    key: str
    label: str
    choices: tuple[Choice, ...]  # the default first
    needs: tuple[Need, ...] = ()
    replaced_by: str | None = None  # a switch under which this option has no effect


class Preset(Struct, frozen=True):
    key: str
    label: str
    help: str
    rules: RuleValues  # only what differs from the defaults


def is_among(value: object, allowed: Sequence[object]) -> bool:
    """Like `in`, but true is not 1 and 1.0 is not 1."""
    return any(type(value) is type(other) and value == other for other in allowed)


def quoted(value: object) -> str:
    """A short, printable form of something that a user sent, for a refusal to name."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(character if character.isprintable() else "?" for character in text)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def complete_rules(options: Sequence[Option], values: Mapping[str, object]) -> RuleValues:
    """Every key, with defaults for those not named. Refuses a bad key, value or mix by name."""
    known = {option.key: [choice.value for choice in option.choices] for option in options}
    rules = {key: allowed[0] for key, allowed in known.items()}
    for key, value in values.items():
        if key not in known:
            raise Refusal(
                "bad_message",
                N_("There is no rule %(key)s. The rules are: %(keys)s."),
                {"key": quoted(key), "keys": ", ".join(known)},
            )
        if not isinstance(value, RuleValue) or not is_among(value, known[key]):
            raise Refusal(
                "bad_message",
                N_("%(key)s cannot be %(value)s. It can be: %(values)s."),
                {"key": key, "value": quoted(value), "values": ", ".join(map(quoted, known[key]))},
            )
        rules[key] = value
    for option in options:
        for need in option.needs:
            if rules[option.key] != known[option.key][0] and rules[need.key] not in need.values:
                raise Refusal("bad_message", need.refusal, rules)
    return rules
