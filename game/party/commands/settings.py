"""Changing a table's game and rules, and the room's settings."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from game.catalog import game_named
from game.options import RuleValues, quoted
from game.party.commands.base import IN_MATCH, Command, Sender, not_allowed
from game.party.draft import Draft
from game.party.matches import skill
from game.party.state import FIRST_TABLE, DealtTable, MatchWaits, RealTable, Settings, Table
from game.party.tables import arranging
from game.party.tables.clock import LONGEST_TURN_SECONDS
from game.refusal import Refusal
from game.text import N_

_SWITCH = (lambda on: type(on) is bool, "true, false")
# For each setting: which values it takes, and how to say so.
_SETTINGS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "turn_seconds": (
        lambda n: type(n) is int and (n == 0 or 3 <= n <= LONGEST_TURN_SECONDS),
        f"0, 3–{LONGEST_TURN_SECONDS}",
    ),
    "bot_seconds": (lambda n: type(n) in (int, float) and 0 <= n <= 5, "0–5"),
    "rotation": (lambda name: name in ("off", "loser", "in_turn"), "off, loser, in_turn"),
    "break_seconds": (lambda n: type(n) is int and 0 <= n <= 300, "0–300"),
    "hand_watching": _SWITCH,
    "hints": _SWITCH,
    "counter": _SWITCH,
}


class Configure(Command, frozen=True):
    type = "configure"
    role = "host"

    game: str | None = None
    rules: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None
    table: int | None = None
    real_cards: bool | None = None

    def verify_fields(self, sender: Sender) -> None:
        self._game_and_rules(sender.table)
        _with_settings(sender.room.settings, self.settings or {})

    def perform(self, draft: Draft, sender: Sender) -> None:
        room, table = draft.room, draft.table(sender.table.number)
        game, rules = self._game_and_rules(table)
        new_game = (game, rules) != (table.game, table.rules)
        new_cards = self.real_cards not in (None, isinstance(table, RealTable))
        needs_a_break = new_cards or (new_game and not arranging.adds_a_deck(table, game, rules))
        if needs_a_break and table.in_play:
            raise not_allowed(N_("The game and its rules change only between rounds."))
        if (new_game and room.match_runs_at(table)) or (new_cards and room.match_is_on):
            raise not_allowed(IN_MATCH)
        if isinstance(room.mode, MatchWaits) and table.number == FIRST_TABLE:
            skill.verify_offered(room.mode.plan, game_named(game), rules)
        if new_cards:
            kind = RealTable if self.real_cards else DealtTable
            table = arranging.change_kind(draft, table.number, kind)
            draft.announce("real_cards", by=sender.me, value=self.real_cards, at=table)
        if new_game:
            arranging.change_game(draft, table, game, rules, by=sender.me)
        settings = _with_settings(room.settings, self.settings or {})
        if changed := arranging.changed_values(asdict(room.settings), asdict(settings)):
            room.settings = settings
            if "turn_seconds" in changed:
                draft.restart_all_clocks()
            draft.announce("settings", by=sender.me, value=changed)

    def _game_and_rules(self, table: Table) -> tuple[str, RuleValues]:
        game = table.rulebook if self.game is None else game_named(self.game)
        kept = table.rules if game.name == table.game else {}
        return game.name, game.complete_rules(kept | (self.rules or {}))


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
