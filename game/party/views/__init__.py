"""What people are sent of a room (docs/protocol.md), as Structs with a builder beside each.

A view is built up from named fields, so a new part of the state stays secret until it is added
here. The pages' types are generated from these Structs: run `make types` after changing one.
"""

from game.party.views.cache import Views
from game.party.views.changes import changed_tables
from game.party.views.room import RoomView, RosterView, room_view, roster_view
from game.party.views.table import TableView
from game.party.views.you import YouView

__all__ = [
    "RoomView",
    "RosterView",
    "TableView",
    "Views",
    "YouView",
    "changed_tables",
    "room_view",
    "roster_view",
]
