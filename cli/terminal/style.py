"""How `deal` and `judge` spell cards and words."""

import argparse
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec import Struct

from cli.terminal.language import Translate, add_language_option, language_of, translator
from cli.terminal.output import can_encode, red, shows_colour, write_json
from game.cards import BIG_JOKER, JOKERS, NUMBERS, SMALL_JOKER
from game.refusal import Refusal

_SIGNS = dict(zip("SHCD", "♠♥♣♦", strict=True))
_CHINESE_SUITS = {"S": "黑桃", "H": "红桃", "C": "梅花", "D": "方块", "": ""}
_CHINESE_JOKERS = {SMALL_JOKER: "小王", BIG_JOKER: "大王"}


class Style(Struct, frozen=True):
    translate: Translate
    spelling: str  # "signs", "letters", "chinese" or "numbers"
    colour: bool
    ascii_only: bool

    def say(self, template: str, **values: object) -> str:
        return self.translate(template) % values

    def reason(self, refusal: Refusal) -> str:
        message = refusal.message(self.translate)
        if not self.ascii_only:
            return message
        return message.encode("ascii", "backslashreplace").decode()

    def cards(self, cards: Iterable[str], stands_for: Sequence[str | None] = ()) -> str:
        """Cards in a row. One that counts as another face reads like "7♥=9"."""
        return " ".join(
            self._card(card) + (f"={self.face(face)}" if face else "")
            for card, face in zip_longest(cards, stands_for)
        )

    def face(self, face: str) -> str:
        return "10" if face == "T" and self.spelling != "letters" else face

    def write_json(self, value: object) -> None:
        write_json(value, self.ascii_only)

    def _card(self, card: str) -> str:
        name = self._name(card)
        is_red = card == BIG_JOKER or card[1:] in ("H", "D")
        return red(name) if is_red and self.colour else name

    def _name(self, card: str) -> str:
        if self.spelling == "numbers":
            return f"{NUMBERS[card]:2}"
        if self.spelling == "chinese":
            return _CHINESE_JOKERS.get(card) or _CHINESE_SUITS[card[1:]] + self.face(card[0])
        if self.spelling == "letters" or card in JOKERS:
            return card
        return self.face(card[0]) + _SIGNS.get(card[1:], "")


def add_style_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write one JSON object a line")
    parser.add_argument(
        "--ascii", action="store_true", help="plain ASCII: English, letters for suits, no colour"
    )
    add_language_option(parser)


def style_for(args: argparse.Namespace, numbers: bool = False) -> Style:
    ascii_only = args.ascii or not can_encode("♠")
    language = "en" if args.ascii else language_of(args.lang)
    if numbers:
        spelling = "numbers"
    elif language == "zh":
        spelling = "chinese"
    else:
        spelling = "letters" if ascii_only else "signs"
    colour = shows_colour() and not args.ascii
    return Style(translator(language), spelling, colour, ascii_only and language == "en")
