"""Changing a room's game, rules and settings."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from game.catalog import game_named
from game.options import RuleValues, quoted
from game.party import seating
from game.party.commands import Configure
from game.party.draft import Draft
from game.party.state import Room, Settings
from game.refusal import Refusal
from game.text import N_

# For each setting: which values it takes, and how to say so.
_SETTINGS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "turn_seconds": (lambda n: type(n) is int and (n == 0 or 3 <= n <= 300), "0, 3–300"),
    "bot_seconds": (lambda n: type(n) in (int, float) and 0 <= n <= 5, "0–5"),
    "rotation": (lambda name: name in ("off", "loser", "in_turn"), "off, loser, in_turn"),
}


def configured(room: Room, command: Configure) -> tuple[str, RuleValues, Settings]:
    """The game, rules and settings that the command asks for. Refuses any that do not exist."""
    game = room.rulebook if command.game is None else game_named(command.game)
    kept = room.rules if game.name == room.game else {}
    rules = game.complete_rules(kept | (command.rules or {}))
    return game.name, rules, _with_settings(room.settings, command.settings or {})


def configure(draft: Draft, command: Configure) -> None:
    room = draft.room
    game, rules, settings = configured(room, command)
    if (game, rules) != (room.game, room.rules):
        if room.in_play:
            raise Refusal("not_allowed", N_("The game and its rules change only between rounds."))
        _change_game(draft, game, rules)
    if changed := _changes(asdict(room.settings), asdict(settings)):
        room.settings = settings
        if "turn_seconds" in changed:
            draft.restart_clock()
        draft.announce("settings", by=draft.actor, value=changed)


def _change_game(draft: Draft, game: str, rules: RuleValues) -> None:
    room = draft.room
    seats_before = room.player_counts[-1]
    if game != room.game:
        room.game, room.rules = game, game_named(game).complete_rules({})
        draft.announce("game", by=draft.actor, value=game)
        if room.round is not None:
            room.round = None
            draft.next_step()
    if changed := _changes(room.rules, rules):
        room.rules = rules
        draft.announce("rules", by=draft.actor, value=changed)
    room.carried, room.carried_members = {}, {}
    for member in room.members:
        member.ready = False  # they agreed to another game
    seating.fit_to_seats(draft, seats_before)


def _with_settings(settings: Settings, values: Mapping[str, object]) -> Settings:
    for key, value in values.items():
        if key not in _SETTINGS:
            raise Refusal(
                "bad_message",
                N_("There is no setting %(key)s. The settings are: %(keys)s."),
                {"key": quoted(key), "keys": ", ".join(_SETTINGS)},
            )
        accepts, accepted = _SETTINGS[key]
        if not accepts(value):
            raise Refusal(
                "bad_message",
                N_("%(key)s cannot be %(value)s. It can be: %(values)s."),
                {"key": key, "value": quoted(value), "values": accepted},
            )
    return replace(settings, **values)


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in after.items() if before[key] != value}
