"""One process's live rooms: opening them, letting clients in, and the periodic checks."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from django.conf import settings

from rooms import guessing, limits
from rooms.clock import Clock
from rooms.live.absences import HostAbsences
from rooms.live.bots.pool import BotPool
from rooms.live.clients import Client
from rooms.live.failures import Close, NoSuchRoom, TurnedAway
from rooms.live.peers import NoPeers, Peers
from rooms.live.room import Counters, LiveRoom, Shared
from rooms.live.stored_room import load_views
from rooms.live.tasks import spawn
from rooms.live.visitor import Visitor
from rooms.store.snapshots import read_versions
from rooms.store.store import Store, Unavailable

logger = logging.getLogger(__name__)

ROOM_CODE = re.compile(r"[A-Z0-9]{1,16}")
CHECK_SECONDS = 2
JUMP_SECONDS = 4  # the clock is read every second, so a longer gap was a sleep or a setting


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
        cls._current = cls(Clock())
        return cls._current

    @classmethod
    def started(cls) -> "Hub | None":
        return cls._current

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.rooms: dict[str, LiveRoom] = {}
        self.store = Store()
        self.bots = BotPool()
        self.peers = Peers() if settings.REDIS_URL else NoPeers()
        self.connections: Counter[str | None] = Counter()  # by guest
        self.counters = Counters()
        self._shared = Shared(
            clock, self.store, self.bots, self.peers, self.counters, self._check_for_clock_jump
        )
        self._loop = asyncio.get_running_loop()
        self._opening: dict[str, asyncio.Task[Close | None]] = {}
        self._absences = HostAbsences(self.clock)
        self._clock_read_ms = clock.now_ms()
        self._stopping = False
        spawn(self._tidy_up())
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
        arrived, address = self.clock.monotonic(), visitor.address
        try:
            async with self.room(visitor.code) as live:
                await live.stored.catch_up(arrived)
                if guessing.right_code(address, visitor.guest, lambda: live.room) == "shut_out":
                    raise TurnedAway(Close.TOO_MANY)
                yield live
        except NoSuchRoom:
            if guessing.wrong_code(address) == "shut_out":
                raise TurnedAway(Close.TOO_MANY) from None
            raise

    def join(self, live: LiveRoom, client: Client) -> None:
        """Raises `TurnedAway`."""
        guest, player = client.visitor.guest, client.visitor.player
        live.verify_open_to(client.visitor)
        if live.stored.views.lacks(client.visitor.table):
            raise TurnedAway(Close.NO_SUCH_TABLE)
        if guest and settings.RATE_LIMITS and self.connections[guest] >= limits.SOCKETS_A_GUEST:
            raise TurnedAway(Close.TOO_MANY)
        crowded = live.presence.total.watchers >= limits.WATCHERS_A_ROOM
        if crowded and not (player and live.room.member_for(player)):
            raise TurnedAway(Close.TOO_MANY)
        self.connections[guest] += 1
        live.clients.add(client, live.stored.views)
        live.recount()

    def leave(self, live: LiveRoom, client: Client) -> None:
        guest = client.visitor.guest
        self.connections[guest] -= 1
        if not self.connections[guest]:
            del self.connections[guest]
        live.clients.remove(client)
        live.recount()

    def _forget(self, live: LiveRoom) -> None:
        if self.rooms.get(live.code) is live:
            del self.rooms[live.code]
            self._absences.remember(live.room, live.presence.timed)
            self.peers.leave(live.code)

    def stop(self) -> None:
        self._stopping = True
        for live in list(self.rooms.values()):
            live.end(Close.UNAVAILABLE)
        self.bots.close()

    def _check_for_clock_jump(self) -> None:
        """After a laptop's sleep, or when its clock is set, every wait starts from now."""
        before_ms, self._clock_read_ms = self._clock_read_ms, self.clock.now_ms()
        gap_seconds = (self._clock_read_ms - before_ms) / 1000
        if abs(gap_seconds) <= JUMP_SECONDS:
            return
        if self.rooms:
            logger.info("The clock jumped by %d s, so every turn starts afresh.", gap_seconds)
        self._absences = HostAbsences(self.clock)
        for live in list(self.rooms.values()):
            live.presence.restart_absences()
            live.restart_turns()

    async def _open(self, code: str) -> Close | None:
        try:
            live = LiveRoom(await load_views(self.store, code), self._shared, self._forget)
            if not self.peers.exist:
                live.presence.set_away_since(live.room.host, self._absences.away_since(live.room))
            await self.peers.ready()
            self.rooms[code] = live
            await self.peers.enter(code, live)
            live.recount()
        except TurnedAway as turned_away:
            return turned_away.close
        finally:
            del self._opening[code]
        return None

    async def _tidy_up(self) -> None:
        while True:
            await self.clock.sleep(1)
            self._check_for_clock_jump()
            self._absences.prune()
            for live in list(self.rooms.values()):
                if not (live.clients or live.holds or live.code in self._opening):
                    self._forget(live)

    async def _check_versions(self) -> None:
        """Find what Redis did not tell us: a lost message, a late write, a pruned room."""
        while True:
            await self.clock.sleep(CHECK_SECONDS)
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
