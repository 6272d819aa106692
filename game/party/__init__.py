"""The state machine of a room and its tables: members, seats, the host, the clock and the scores.

It serves any game. `apply` is the way in, and `Views` the way out.
"""

from game.party.bots import BotTurn, bot_turns, sight_of
from game.party.commands.base import Command, Sender, ServerCommand
from game.party.commands.looking import ListCombinations, ListMoves
from game.party.commands.pins import WRONG_PIN, CountPinTry, PinAccepted, Return, SetPin, StorePin
from game.party.commands.play import Hint
from game.party.commands.requests import Transfer
from game.party.commands.server import BotMove, Reopen, RestartClock, Restore, Tick, TransferMember
from game.party.commands.talk import Emote, PartName, Ping, Say, Subscribe
from game.party.draft import Change, Moment, Presence
from game.party.host_role import may_delete
from game.party.machine import apply, open_room, verify
from game.party.names import clean_name
from game.party.practice import open_practice
from game.party.reading import read_command
from game.party.schedule import Schedule
from game.party.snapshot import Snapshot, UnreadableRoom, dump_room, load_room
from game.party.state import FIRST_TABLE, MAX_MEMBERS, MAX_TABLES, Room, Table
from game.party.ticks import DESERTED_ROUND_MS, HOST_AWAY_MS, last_progress_ms
from game.party.views import Views, changed_tables, room_view, roster_view

__all__ = [
    "DESERTED_ROUND_MS",
    "FIRST_TABLE",
    "HOST_AWAY_MS",
    "MAX_MEMBERS",
    "MAX_TABLES",
    "WRONG_PIN",
    "BotMove",
    "BotTurn",
    "Change",
    "Command",
    "CountPinTry",
    "Emote",
    "Hint",
    "ListCombinations",
    "ListMoves",
    "Moment",
    "PartName",
    "PinAccepted",
    "Ping",
    "Presence",
    "Reopen",
    "RestartClock",
    "Restore",
    "Return",
    "Room",
    "Say",
    "Schedule",
    "Sender",
    "ServerCommand",
    "SetPin",
    "Snapshot",
    "StorePin",
    "Subscribe",
    "Table",
    "Tick",
    "Transfer",
    "TransferMember",
    "UnreadableRoom",
    "Views",
    "apply",
    "bot_turns",
    "changed_tables",
    "clean_name",
    "dump_room",
    "last_progress_ms",
    "load_room",
    "may_delete",
    "open_practice",
    "open_room",
    "read_command",
    "room_view",
    "roster_view",
    "sight_of",
    "verify",
]
