"""The game and its `--rule KEY=VALUE` flags."""

import argparse
from collections.abc import Iterable

from game.catalog import GAMES
from game.options import RuleValue, RuleValues, quoted
from game.refusal import Refusal
from game.spelling import plain_word
from game.text import N_

_LONGEST_NUMBER = 9


def add_game_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=plain_word, choices=tuple(GAMES), help="the game")
    keys = "; ".join(
        f"{name}: {', '.join(option.key for option in game.options)}"
        for name, game in GAMES.items()
    )
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"a house rule; may be repeated ({keys})",
    )


def read_rules(flags: Iterable[str]) -> RuleValues:
    """The rules that were named, not yet checked against a game. Raises `Refusal`."""
    rules = {}
    for flag in flags:
        key, equals, value = plain_word(flag).partition("=")
        if not equals:
            raise Refusal(
                "bad_message",
                N_("Write a rule as KEY=VALUE, not %(text)s."),
                {"text": quoted(flag)},
            )
        rules[key.strip()] = _value(value.strip())
    return rules


def _value(text: str) -> RuleValue:
    if text.isdecimal() and len(text) <= _LONGEST_NUMBER:
        return int(text)
    return {"true": True, "false": False}.get(text, text)
