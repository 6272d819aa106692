"""The state machine of a room and its tables: members, seats, the host, the clock and the scores.

It serves any game. `apply` is the way in, and `Views` the way out.
"""

from game.party.commands.base import Command, Sender, ServerCommand
from game.party.commands.connection import PartName, Ping, Subscribe
from game.party.commands.pins import WRONG_PIN, CountPinTry, PinAccepted, Return, SetPin, StorePin
from game.party.commands.play import Hint
from game.party.commands.questions import ListCombinations, ListMoves
from game.party.commands.requests import Transfer
from game.party.commands.server import (
    BotMove,
    Judged,
    Reopen,
    RestartClock,
    Restore,
    Tick,
    TransferMember,
)
from game.party.commands.talk import Emote, Say
from game.party.draft import Change, Connections, Moment
from game.party.machine import apply, open_room, verify
from game.party.people.host_role import HOST_AWAY_MS, may_delete
from game.party.people.names import clean_name
from game.party.practice import open_practice
from game.party.reading import read_command
from game.party.schedule import Schedule
from game.party.snapshot import Snapshot, UnreadableRoom, dump_room, load_room
from game.party.state import FIRST_TABLE, MAX_PLAYERS, MAX_TABLES, Room, Table, Unjudged
from game.party.stored_moves import StoredMoves
from game.party.tables.bots import BotTurn, bot_turns, sight_of
from game.party.tables.waits import REOPENING_MS
from game.party.views import Views, changed_tables, room_view, roster_view

__all__ = [
    "FIRST_TABLE",
    "HOST_AWAY_MS",
    "MAX_PLAYERS",
    "MAX_TABLES",
    "REOPENING_MS",
    "WRONG_PIN",
    "BotMove",
    "BotTurn",
    "Change",
    "Command",
    "Connections",
    "CountPinTry",
    "Emote",
    "Hint",
    "Judged",
    "ListCombinations",
    "ListMoves",
    "Moment",
    "PartName",
    "PinAccepted",
    "Ping",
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
    "StoredMoves",
    "Subscribe",
    "Table",
    "Tick",
    "Transfer",
    "TransferMember",
    "Unjudged",
    "UnreadableRoom",
    "Views",
    "apply",
    "bot_turns",
    "changed_tables",
    "clean_name",
    "dump_room",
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
