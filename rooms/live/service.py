"""What pages and `serve` may ask of the live server. The coroutines run on the server's loop."""

import asyncio
import os

from game.interface import Advice, Analysis, Sight
from game.moves import Move
from game.party import Moment, Room, ServerCommand
from game.records.format import Record
from game.records.review import Judgement
from rooms.clock import now_ms
from rooms.live.bots.pool import BotFailed
from rooms.live.failures import Close, NoSuchRoom, TurnedAway
from rooms.live.hub import Hub
from rooms.live.tasks import spawn

__all__ = [
    "BotFailed",
    "NoSuchRoom",
    "advise",
    "analyse",
    "counters",
    "fresh_moment",
    "health",
    "review",
    "room_deleted",
    "shut_down",
    "submit",
    "think",
]

CLOSING_SECONDS = 0.2


def fresh_moment() -> Moment:
    """Now, for a room that nobody is connected to."""
    return Moment(now_ms(), os.urandom(32))


async def submit(code: str, command: ServerCommand) -> Room:
    """Carry out one of the server's own commands. Raises `Refusal` or `NoSuchRoom`."""
    try:
        async with Hub.current().room(code) as live:
            await asyncio.shield(spawn(live.submit_own(command)))
            return live.room
    except NoSuchRoom:
        raise
    except TurnedAway as turned_away:
        raise turned_away.close.refusal() from None


async def room_deleted(code: str) -> None:
    """Close a deleted room's connections, in every process."""
    hub = Hub.current()
    await hub.peers.ready()
    hub.peers.send_version(code, None)
    if code in hub.rooms:
        hub.rooms[code].end(Close.NO_SUCH_ROOM)


async def think(sight: Sight, seed: int) -> Move:
    """A bot's move outside any room's round. All such work has one owner. Raises `BotFailed`."""
    return await Hub.current().bots.choose(sight, seed, owner="advice")


async def advise(sight: Sight) -> Advice:
    """A hint outside any room's round. Raises `BotFailed`."""
    return await Hub.current().bots.advise(sight, owner="advice")


async def review(record: Record, seat: int) -> list[Judgement]:
    """The bot's verdicts on a seat's moves in an ended round. Raises `BotFailed`."""
    return await Hub.current().bots.review(record, seat, owner="advice")


async def analyse(record: Record) -> Analysis | None:
    """What the critic makes of an ended round. Raises `BotFailed`."""
    return await Hub.current().bots.analyse(record, owner="advice")


async def health() -> dict[str, bool | None]:
    """Whether `database` takes writes and `redis` answers. Without Redis, the latter is None."""
    hub = Hub.current()
    await hub.peers.ready()
    return {"database": await hub.store.is_writable(), "redis": hub.peers.redis_answers()}


def counters() -> dict[str, int]:
    """This process's figures, from any thread. Those named `_total` only rise."""
    hub = Hub.started()
    return {
        "live_rooms": len(hub.rooms) if hub else 0,
        "connections": sum(list(hub.connections.values())) if hub else 0,
        "changes_total": hub.counters.changes if hub else 0,
        "refusals_total": hub.counters.refusals if hub else 0,
        "commits_total": hub.store.commits if hub else 0,
        "bot_failures_total": hub.bots.failures if hub else 0,
    }


async def shut_down() -> None:
    """Close every connection so that phones reconnect at once, and let the frames go out."""
    Hub.current().stop()
    await asyncio.sleep(CLOSING_SECONDS)
