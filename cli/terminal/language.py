"""The language of a command's output, from `--lang` or the user's locale."""

import argparse
import gettext
import locale
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeAlias

from cli.terminal.output import can_encode
from game.spelling import plain_word

Translate: TypeAlias = Callable[[str], str]

_CATALOGUES = Path(__file__).resolve().parents[2] / "rooms" / "locale"


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=_without_region,
        choices=("zh", "en"),
        help="Chinese or English (default: the system's language)",
    )


def language_of(asked: str | None) -> str:
    """Either "zh" or "en". It is English wherever the terminal cannot encode Chinese."""
    wants_chinese = (asked or _system_language()).lower().startswith(("zh", "chinese"))
    return "zh" if wants_chinese and can_encode("牌桌") else "en"


def translator(asked: str | None) -> Translate:
    """Translates the texts that are marked with `N_`."""
    return str if language_of(asked) == "en" else in_chinese


def in_chinese(text: str) -> str:
    return _chinese_catalogue().gettext(text)


@cache
def _chinese_catalogue() -> gettext.NullTranslations:
    return gettext.translation("django", _CATALOGUES, ["zh_Hans"], fallback=True)


def _without_region(locale_name: str) -> str:
    return re.split("[-_.]", plain_word(locale_name))[0]


def _system_language() -> str:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value
    try:
        return locale.getlocale()[0] or ""
    except ValueError:  # a locale that Python does not know
        return ""
