"""Works out the figures that a live room's match of skill is due, and sends them to the room."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from game.party import Judged, Room, Unjudged
from game.refusal import Refusal
from rooms.clock import Clock
from rooms.live.bots.driver import DEFER_SECONDS
from rooms.live.bots.pool import BotFailed, BotPool
from rooms.live.failures import TurnedAway
from rooms.live.tasks import spawn
from rooms.store.rounds import deal_of
from rooms.store.store import Store, Unavailable

logger = logging.getLogger(__name__)

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 1, 60


class CriticDriver:
    """Has rounds judged. It reads only records, so it never sees a hand that is in play."""

    def __init__(
        self,
        code: str,
        pool: BotPool,
        store: Store,
        clock: Clock,
        *,
        submit: Callable[[Judged], Awaitable[object]],
        goes_first: Callable[[], bool],
    ) -> None:
        self._code = code
        self._pool = pool
        self._store = store
        self._clock = clock
        self._submit = submit
        self._goes_first = goes_first
        self._judging: dict[Unjudged, asyncio.Task[None]] = {}

    def review(self, room: Room, has_clients: bool) -> None:
        """Start on the rounds that are newly due, and drop those that have their figures."""
        before, self._judging = self._judging, {}
        for due in room.unjudged if has_clients else ():
            task = before.pop(due, None)
            self._judging[due] = task or spawn(self._keep_trying(due))
        for task in before.values():
            task.cancel()

    async def _keep_trying(self, due: Unjudged) -> None:
        """`review` cancels this as soon as the figures are stored, or the last client has left."""
        if not self._goes_first():
            await self._clock.sleep(DEFER_SECONDS)
        pause = FIRST_RETRY_SECONDS
        while True:
            try:
                # A write must not be cancelled halfway.
                await asyncio.shield(spawn(self._send(await self._judge(due))))
            except (BotFailed, Unavailable) as failure:
                template = "Room %s: round %d of table %d has no figures yet: %s"
                logger.error(template, self._code, due.number, due.table, failure)
            await self._clock.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)

    async def _judge(self, due: Unjudged) -> Judged:
        records = await self._store.read(partial(deal_of, self._code, due.table, due.number))
        if not records:
            raise BotFailed("its record is gone")
        record, *voided = records
        analysis = await self._pool.analyse(record, self._code, voided)
        assert analysis is not None
        return Judged(record, analysis)

    async def _send(self, command: Judged) -> None:
        with suppress(Refusal, TurnedAway):
            await self._submit(command)
