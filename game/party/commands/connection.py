"""Commands about a connection, which ask nothing of the room. The server answers them."""

from typing import Literal

from game.party.commands.base import Command


class Ping(Command, frozen=True):
    """Checks that the connection is alive, and that its view is the latest."""

    type = "ping"
    role = "anyone"
    stores = False
    listed = False

    version: int | None = None


PartName = Literal["roster", "tables"]


class Subscribe(Command, frozen=True):
    """Names the parts that a connection is sent besides its own table."""

    type = "subscribe"
    role = "anyone"
    stores = False
    listed = False

    parts: tuple[PartName, ...]
