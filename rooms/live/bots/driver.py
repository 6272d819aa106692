"""Plays a live room's bots and `auto` seats, by ordinary commands, and fetches its hints."""

import asyncio
import logging
import secrets
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cards import Cards
from game.interface import Sight
from game.moves import Move
from game.party import BotMove, BotTurn, bot_turns, sight_of
from game.refusal import Refusal
from rooms.live.bots.pool import BotFailed
from rooms.live.failures import TurnedAway
from rooms.live.tasks import spawn

if TYPE_CHECKING:
    from rooms.live.room import LiveRoom

logger = logging.getLogger(__name__)

DEFER_SECONDS = 2  # how long a process leaves a turn to the one that goes first
RETRY_SECONDS = 2
SPARE_SECONDS = 1


class BotDriver:
    def __init__(self, live: "LiveRoom") -> None:
        self._live = live
        self._playing: dict[tuple[str, int], asyncio.Task[None]] = {}  # by step and seat
        self._hints: dict[str, tuple[str, asyncio.Task[Sequence[Cards] | None]]] = {}  # by member

    def review(self) -> None:
        """Start on the turns that are new, and drop those that are over or were taken back."""
        turns = bot_turns(self._live.room) if self._live.audience else ()
        if not turns and not self._playing:
            return
        before, self._playing = self._playing, {}
        for turn in turns:
            key = (turn.step, turn.seat)
            self._playing[key] = before.pop(key) if key in before else spawn(self._play(turn))
        for task in before.values():
            task.cancel()

    async def hints(self, member: str) -> Sequence[Cards] | None:
        """None if the bot failed. Asking again in the same turn costs no more thought."""
        room = self._live.room
        step, thinking = self._hints.get(member, (None, None))
        if not thinking or step != room.step:
            thinking = spawn(self._think_of_hints(member, sight_of(room, member)))
            self._hints[member] = (room.step, thinking)
        return await asyncio.shield(thinking)

    async def _think_of_hints(self, member: str, sight: Sight) -> Sequence[Cards] | None:
        try:
            return await self._live.hub.bots.hints(sight, _seed())
        except BotFailed as failure:
            logger.error("Room %s: a hint failed: %s", self._live.code, failure)
            self._hints.pop(member, None)
            return None

    async def _play(self, turn: BotTurn) -> None:
        live = self._live
        settings = live.room.settings
        pause = settings.bot_seconds
        if settings.turn_seconds:  # the clock holds for a bot too
            pause = min(pause, settings.turn_seconds - SPARE_SECONDS)
        move_at = time.monotonic() + pause
        if not live.hub.peers.goes_first(live):
            await asyncio.sleep(pause + DEFER_SECONDS)
        move = await self._think(turn)
        await asyncio.sleep(max(0, move_at - time.monotonic()))
        # `review` cancels this task as soon as the turn is over, whoever ended it.
        while not live.ended:
            refusal = await asyncio.shield(spawn(self._send(turn.step, move)))
            if refusal and refusal.code != "unavailable" and move != turn.fallback:
                self._log_fallback(turn, f"its move was refused ({refusal.code})")
                move = turn.fallback
            else:
                await asyncio.sleep(RETRY_SECONDS)

    async def _think(self, turn: BotTurn) -> Move:
        if turn.sight:
            try:
                return await self._live.hub.bots.choose(turn.sight, _seed())
            except BotFailed as failure:
                self._log_fallback(turn, str(failure))
        return turn.fallback

    async def _send(self, step: str, move: Move) -> Refusal | None:
        """A task of its own, since a write must not be cancelled halfway."""
        try:
            await self._live.submit(None, BotMove(step, move))
        except Refusal as refusal:
            return refusal
        except TurnedAway:
            pass
        return None

    def _log_fallback(self, turn: BotTurn, why: str) -> None:
        logger.error(
            "Room %s: the bot in seat %d falls back to a simple move: %s",
            self._live.code,
            turn.seat,
            why,
        )


def _seed() -> int:
    """Drawn apart from the deal's secret, so that a bot's choices say nothing about it."""
    return secrets.randbits(63)
