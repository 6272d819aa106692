"""A room for one person to learn in. It is made by the commands that its host could send."""

from collections.abc import Mapping

from game.interface import Level
from game.party.commands.dealing import Deal
from game.party.commands.settings import Configure
from game.party.commands.tables import AddBot
from game.party.draft import Moment
from game.party.machine import apply, open_room
from game.party.state import Room

PLAYERS = 3


def open_practice(
    code: str,
    game: str,
    guest: str,
    name: str,
    level: Level,
    moments: tuple[Moment, Moment],
    rules: Mapping[str, object] | None = None,
) -> Room:
    """Already dealt, against bots and with no clock. Each moment gives one deal's secret."""
    opening, dealing = moments
    room = open_room(code, game, guest, name, opening, rules)
    room.practice = True
    room = apply(room, guest, Configure(settings={"turn_seconds": 0}), opening).room
    counts = room.first_table.player_counts
    while len(room.first_table.seats) < (PLAYERS if PLAYERS in counts else counts[0]):
        room = apply(room, guest, AddBot(level=level), opening).room
    return apply(room, guest, Deal(room.first_table.step), dealing).room
