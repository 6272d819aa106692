"""The room's state machine: members, seats, the host, the clock and the scores, for any game."""

from game.party.bots import BotTurn, bot_turns, sight_of
from game.party.commands import (
    BotMove,
    Command,
    Emote,
    Hint,
    MoveMember,
    Ping,
    Reopen,
    RestartClock,
    Restore,
    TableCommand,
    Tick,
    Transfer,
)
from game.party.draft import Change, Moment, Presence
from game.party.machine import apply, open_room, verify
from game.party.names import clean_name
from game.party.reading import MAX_NESTING, read_command
from game.party.snapshot import SNAPSHOT_FORMAT, UnreadableRoom, dump_room, load_room
from game.party.state import MAX_MEMBERS, Member, Room
from game.party.ticks import DESERTED_ROUND_MS, HOST_AWAY_MS, clock_runs, due_at, last_progress_ms
from game.party.views import Views, table_view, you_view
from game.replay import sight_from

__all__ = [
    "DESERTED_ROUND_MS",
    "HOST_AWAY_MS",
    "MAX_MEMBERS",
    "MAX_NESTING",
    "SNAPSHOT_FORMAT",
    "BotMove",
    "BotTurn",
    "Change",
    "Command",
    "Emote",
    "Hint",
    "Member",
    "Moment",
    "MoveMember",
    "Ping",
    "Presence",
    "Reopen",
    "RestartClock",
    "Restore",
    "Room",
    "TableCommand",
    "Tick",
    "Transfer",
    "UnreadableRoom",
    "Views",
    "apply",
    "bot_turns",
    "clean_name",
    "clock_runs",
    "due_at",
    "dump_room",
    "last_progress_ms",
    "load_room",
    "open_room",
    "read_command",
    "sight_from",
    "sight_of",
    "table_view",
    "verify",
    "you_view",
]
