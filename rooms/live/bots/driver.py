"""Plays a live room's bots and `auto` seats, by ordinary commands, and fetches its hints."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection

from game.interface import Advice, Sight
from game.moves import Move
from game.party import BotMove, BotTurn, Room, bot_turns, sight_of
from game.refusal import Refusal
from rooms.clock import Clock
from rooms.limits import network_of
from rooms.live.bots.pool import BotFailed, BotPool
from rooms.live.failures import TurnedAway
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

DEFER_SECONDS = 2  # how long a process leaves a turn to the one that goes first
RETRY_SECONDS = 2
SPARE_SECONDS = 1  # a bot moves at least this long before its turn runs out

_Turns = dict[tuple[str, int], asyncio.Task[None]]  # by step and seat


class BotDriver:
    def __init__(
        self,
        code: str,
        pool: BotPool,
        clock: Clock,
        *,
        submit: Callable[[BotMove], Awaitable[object]],
        goes_first: Callable[[], bool],
        address: Callable[[], str],
    ) -> None:
        self._code = code
        self._pool = pool
        self._clock = clock
        self._submit = submit
        self._goes_first = goes_first
        self._address = address  # whose share of the pool the room uses
        self._has_clients = False
        self._playing: dict[int, _Turns] = {}  # by table
        self._hints: dict[str, tuple[Sight, asyncio.Task[Advice | None]]] = {}  # by member

    def review(self, room: Room, changed: Collection[int], has_clients: bool) -> None:
        """Start on the turns that are new, and drop those that are over or were taken back."""
        if has_clients != self._has_clients:
            self._has_clients, changed = has_clients, {*room.tables, *self._playing}
        for number in changed:
            before = self._playing.pop(number, {})
            for turn in bot_turns(room, number) if has_clients and number in room.tables else ():
                key = (turn.step, turn.seat)
                task = before.pop(key, None)
                playing = self._playing.setdefault(number, {})
                playing[key] = task or spawn(self._play(turn, _pause(room, number)))
            for task in before.values():
                task.cancel()

    async def hints(self, room: Room, member: str) -> Advice | None:
        """None if the bot failed. Asking again in the same position costs no more thought."""
        sight = sight_of(room, member)
        asked_about, thinking = self._hints.get(member, (None, None))
        if not thinking or asked_about != sight:
            thinking = spawn(self._think_of_hints(member, sight))
            self._hints[member] = (sight, thinking)
        return await asyncio.shield(thinking)

    async def _think_of_hints(self, member: str, sight: Sight) -> Advice | None:
        try:
            return await self._pool.advise(sight, network_of(self._address()))
        except BotFailed as failure:
            logger.error("Room %s: a hint failed: %s", self._code, failure)
            self._hints.pop(member, None)
            return None

    async def _play(self, turn: BotTurn, pause: float) -> None:
        move_at = self._clock.monotonic() + pause
        if not self._goes_first():
            await self._clock.sleep(pause + DEFER_SECONDS)
        move = await self._think(turn)
        await self._clock.sleep(max(0, move_at - self._clock.monotonic()))
        # `review` cancels this task as soon as the turn is over, or the last client has left.
        while True:
            refusal = await asyncio.shield(spawn(self._send(BotMove(turn.step, move, turn.table))))
            if refusal and refusal.code != "unavailable" and move != turn.fallback:
                self._log_fallback(turn, f"its move was refused ({refusal.code})")
                move = turn.fallback
            else:
                await self._clock.sleep(RETRY_SECONDS)

    async def _think(self, turn: BotTurn) -> Move:
        if turn.sight:
            try:
                return await self._pool.choose(
                    turn.sight, _seed(), network_of(self._address()), turn.level
                )
            except BotFailed as failure:
                self._log_fallback(turn, str(failure))
        return turn.fallback

    async def _send(self, command: BotMove) -> Refusal | None:
        """A task of its own, since a write must not be cancelled halfway."""
        try:
            await self._submit(command)
        except Refusal as refusal:
            return refusal
        except TurnedAway:
            pass
        return None

    def _log_fallback(self, turn: BotTurn, why: str) -> None:
        logger.error(
            "Room %s: the bot in seat %d of table %d falls back to a simple move: %s",
            self._code,
            turn.seat,
            turn.table,
            why,
        )


def _pause(room: Room, number: int) -> float:
    settings = room.settings
    if room.tables[number].time_is_up:
        return 0
    if not settings.turn_seconds:
        return settings.bot_seconds
    return min(settings.bot_seconds, settings.turn_seconds - SPARE_SECONDS)


def _seed() -> int:
    """Drawn apart from the deal's secret, so that a bot's choices say nothing about it."""
    return secrets.randbits(63)
