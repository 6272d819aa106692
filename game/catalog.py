"""The games on offer: the one place that names them."""

from collections.abc import Callable
from typing import Any

from game.doudizhu import Doudizhu
from game.interface import Game
from game.niu import Niu
from game.options import Option, quoted
from game.refusal import Refusal
from game.text import N_

GAMES: dict[str, Game[Any]] = {game.name: game for game in (Niu(), Doudizhu())}


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal(
            "bad_message",
            N_("There is no game %(game)s. The games are: %(games)s."),
            {"game": quoted(name), "games": ", ".join(GAMES)},
        )
    return GAMES[name]


def describe_games(translate: Callable[[str], str]) -> dict[str, object]:
    """What a page needs to name, offer and explain every game, in the reader's language."""

    def describe_option(option: Option) -> dict[str, object]:
        choices = [
            {
                "value": choice.value,
                "label": translate(choice.label),
                "help": translate(choice.help),
            }
            for choice in option.choices
        ]
        return {
            "key": option.key,
            "label": translate(option.label),
            "choices": choices,
            "needs": {need.key: need.values for need in option.needs},
            "replaced_by": option.replaced_by,
        }

    return {
        name: {
            "label": translate(game.label),
            "round_seconds": game.round_seconds,
            "basics": [translate(line) for line in game.basics],
            "kinds": {kind: translate(label) for kind, label in game.kinds.items()},
            "options": [describe_option(option) for option in game.options],
            "presets": [
                {
                    "key": preset.key,
                    "label": translate(preset.label),
                    "help": translate(preset.help),
                    "rules": game.complete_rules(preset.rules),
                }
                for preset in game.presets
            ],
            "suggested_presets": game.suggested_presets or [one.key for one in game.presets[:3]],
            "second_deck": game.second_deck,
        }
        for name, game in GAMES.items()
    }
