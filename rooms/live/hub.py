"""One process's live rooms: opening them, letting clients in, and keeping them true."""

import asyncio
import logging
import re
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from django.conf import settings

from rooms import limits
from rooms.live.absences import HostAbsences
from rooms.live.audience import Client
from rooms.live.bots.pool import BotPool
from rooms.live.failures import Close, NoSuchRoom, TurnedAway
from rooms.live.peers import NoPeers, Peers
from rooms.live.room import LiveRoom, load_scene
from rooms.live.tasks import spawn
from rooms.live.visitor import Visitor
from rooms.store.snapshots import read_versions
from rooms.store.store import Store, Unavailable

logger = logging.getLogger(__name__)

ROOM_CODE = re.compile(r"[A-Z0-9]{1,16}")
CHECK_SECONDS = 2
SLEEP_SECONDS = 4  # a gap this long between two heartbeats was a sleep


class Hub:
    _current: "Hub | None" = None

    @classmethod
    def current(cls) -> "Hub":
        """The running loop's hub. It starts on first use, as Daphne has no start-up event."""
        if cls._current and cls._current._loop is asyncio.get_running_loop():
            return cls._current
        if cls._current:
            cls._current.store.close()
            cls._current.bots.close()
        cls._current = cls()
        return cls._current

    @classmethod
    def started(cls) -> "Hub | None":
        return cls._current

    def __init__(self) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self.store = Store()
        self.bots = BotPool()
        self.peers = Peers(self.rooms) if settings.REDIS_URL else NoPeers()
        self.connections: Counter[str | None] = Counter()  # by guest
        self.changes = 0
        self.refusals = 0
        self._loop = asyncio.get_running_loop()
        self._opening: dict[str, asyncio.Task[Close | None]] = {}
        self._absences = HostAbsences()
        self._awake_at = time.time()
        self._stopping = False
        spawn(self._beat())
        spawn(self._check_versions())

    @asynccontextmanager
    async def room(self, code: str) -> AsyncIterator[LiveRoom]:
        """A room, kept in memory meanwhile. Raises `TurnedAway`."""
        if not ROOM_CODE.fullmatch(code):
            raise NoSuchRoom
        while code not in self.rooms:
            if self._stopping:
                raise TurnedAway(Close.UNAVAILABLE)
            if code not in self._opening:
                self._opening[code] = spawn(self._open(code))
            if failure := await asyncio.shield(self._opening[code]):
                raise NoSuchRoom if failure is Close.NO_SUCH_ROOM else TurnedAway(failure)
        live = self.rooms[code]
        live.holds += 1
        try:
            if code in self._opening:
                await asyncio.shield(self._opening[code])
            yield live
        finally:
            live.holds -= 1

    @asynccontextmanager
    async def visit(self, visitor: Visitor) -> AsyncIterator[LiveRoom]:
        """The room that a visitor asks for, as stored by now. Raises `TurnedAway`."""
        arrived = time.monotonic()
        guessing = limits.wrong_codes.is_spent(visitor.address)
        try:
            async with self.room(visitor.code) as live:
                await live.catch_up(arrived)
                if guessing and not (visitor.guest and live.room.member_for(visitor.guest)):
                    raise TurnedAway(Close.TOO_MANY)
                yield live
        except NoSuchRoom:
            if limits.wrong_codes.spend(visitor.address):
                raise
            raise TurnedAway(Close.TOO_MANY) from None

    def join(self, live: LiveRoom, client: Client) -> None:
        """Raises `TurnedAway`."""
        guest, player = client.visitor.guest, client.visitor.player
        if live.ended:
            raise TurnedAway(live.ended)
        if guest in live.room.removed:
            raise TurnedAway(Close.REMOVED)
        if guest and settings.RATE_LIMITS and self.connections[guest] >= limits.SOCKETS_A_GUEST:
            raise TurnedAway(Close.TOO_MANY)
        crowded = live.attendance.total.watchers >= limits.WATCHERS_A_ROOM
        if crowded and not (player and live.room.member_for(player)):
            raise TurnedAway(Close.TOO_MANY)
        self.connections[guest] += 1
        live.audience.add(client)
        live.recount()

    def leave(self, live: LiveRoom, client: Client) -> None:
        guest = client.visitor.guest
        self.connections[guest] -= 1
        if not self.connections[guest]:
            del self.connections[guest]
        live.audience.remove(client)
        live.recount()

    def forget(self, live: LiveRoom) -> None:
        if self.rooms.get(live.code) is live:
            del self.rooms[live.code]
            self._absences.remember(live.room, live.attendance.presence)
            self.peers.leave(live.code)

    def notice_sleep(self) -> None:
        """After a laptop's sleep, or a jump of its clock, nobody has had their time."""
        now = time.time()
        gap, self._awake_at = now - self._awake_at, now
        if abs(gap) <= SLEEP_SECONDS:
            return
        if self.rooms:
            logger.info("The clock jumped by %d s, so every turn starts afresh.", gap)
        self._absences = HostAbsences()
        for live in list(self.rooms.values()):
            live.attendance.start_afresh()
            live.timer.excuse()
            live.review()

    def stop(self) -> None:
        self._stopping = True
        for live in list(self.rooms.values()):
            live.end(Close.UNAVAILABLE)
        self.bots.close()

    async def _open(self, code: str) -> Close | None:
        try:
            live = LiveRoom(self, await load_scene(self.store, code))
            if not self.peers.exist:
                live.attendance.recall(live.room.host, self._absences.away_since(live.room))
            await self.peers.ready()
            self.rooms[code] = live
            await self.peers.enter(code)
            live.recount()
        except TurnedAway as turned_away:
            return turned_away.close
        finally:
            del self._opening[code]
        return None

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.notice_sleep()
            self._absences.prune()
            for live in list(self.rooms.values()):
                if not (live.audience or live.holds or live.code in self._opening):
                    self.forget(live)

    async def _check_versions(self) -> None:
        """Find what no ring told of: a lost ring, a write that landed late, a pruned room."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            known = [(live, live.room.version) for live in self.rooms.values()]
            with suppress(Unavailable):
                codes = list(self.rooms)
                stored = await self.store.read(partial(read_versions, codes)) if codes else {}
                for live, version_before in known:
                    version = stored.get(live.code, -1)
                    if version < version_before:
                        spawn(live.follow(None))
                    elif version > live.room.version:
                        spawn(live.follow(version))
