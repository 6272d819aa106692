"""The WebSocket."""

import logging
from typing import Any

from channels.consumer import AsyncConsumer
from django.conf import settings

from game.party import read_command
from rooms import limits
from rooms.live.clients import Client
from rooms.live.commands import Request, answer, is_slow
from rooms.live.failures import Close, TurnedAway, log_failure, too_fast
from rooms.live.feed import Feed
from rooms.live.hub import Hub
from rooms.live.messages import PresenceMessage, PresenceReport, View, encode
from rooms.live.outlet import Outlet
from rooms.live.room import LiveRoom
from rooms.live.tasks import spawn
from rooms.live.visitor import Visitor

logger = logging.getLogger(__name__)

MOST_WAITING_COMMANDS = 1000


class RoomConsumer(AsyncConsumer, Client):
    """A plain receive loop: `dispatch` would visit the database thread before every frame.

    The loop never waits for an answer, so a flood is seen, and stopped, as it arrives.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.visitor = Visitor(scope)
        await receive()
        if not self.visitor.comes_from_our_page():
            _log_foreign_origin(self.visitor)
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})  # first, or no close code could be sent
        self._outlet = Outlet(send, self.update, lambda: self.close(Close.TOO_SLOW))
        self._hub = Hub.current()
        self._live: LiveRoom | None = None
        self._entering = True
        self._feed = Feed(self.visitor.wants_changes())
        self._shown_presence: PresenceReport | None = None
        self._shown_event = 0
        self._inbox: list[Request] = []
        self._commands = limits.Allowance(limits.COMMANDS) if settings.RATE_LIMITS else None
        self._refusals = limits.Allowance(limits.REFUSED_COMMANDS)
        try:
            await self._enter()
            while (event := await receive())["type"] == "websocket.receive":
                if self._live:
                    self._take(self._live, event.get("text") or event.get("bytes") or "")
        finally:
            self._leave()
            self._outlet.release()

    def update(self) -> None:
        live, outlet = self._live, self._outlet
        if not live or self._entering or outlet.full:
            return
        if live.stored.views.lacks(self.visitor.table):
            self.close(Close.NO_SUCH_TABLE)
            return
        if view := self._unsent_view(live):
            self._send(view)
        if self._shown_presence is not live.presence.total:
            shown, total = self._shown_presence, live.presence.total
            self._shown_presence = total
            if shown != total:
                self._send(PresenceMessage(total.online, total.watchers))
        if self._shown_event < live.events.last_id:
            shown_event, self._shown_event = self._shown_event, live.events.last_id
            for event in live.events.after(shown_event, self.heard_table):
                self._send(event.message)

    def confirm_version(self, version: int | None) -> int | None:
        feed = self._feed
        if version is not None and version < feed.version:
            feed.restart()
        return feed.version if self._live and not self._unsent_view(self._live) else None

    def close(self, reason: Close) -> None:
        if self._live and reason in (Close.TOO_SLOW, Close.TOO_LARGE, Close.TOO_MANY):
            logger.info("Room %s: closed a socket: %s.", self._live.code, reason.name)
        if reason is Close.NO_SUCH_TABLE:  # its code alone would say that the room is gone
            self._send(self.visitor.error(None, reason.refusal()))
        self._leave()
        self._outlet.close(reason.socket_code)

    async def _enter(self) -> None:
        try:
            async with self._hub.visit(self.visitor) as live:
                self._hub.join(live, self)
                self._live = live
                self._shown_event = live.events.last_id
            await live.timer.restarted(self.table)
            self._entering = False
            self.update()
        except TurnedAway as turned_away:
            self.close(turned_away.close)
        except Exception as error:
            log_failure(self.visitor.code, "a first view could not be made.", error)
            self.close(Close.UNAVAILABLE)

    def _leave(self) -> None:
        live, self._live = self._live, None
        if live:
            self._hub.leave(live, self)

    def _take(self, live: LiveRoom, frame: str | bytes) -> None:
        data = frame.encode() if isinstance(frame, str) else frame
        if len(data) > limits.MESSAGE_BYTES:
            self.close(Close.TOO_LARGE)
            return
        command_id, command = read_command(data)
        flooded = len(self._inbox) >= MOST_WAITING_COMMANDS
        if flooded or (self._commands and not self._commands.spend()):
            if self._refusals.spend():
                self._send(self.visitor.error(command_id, too_fast()))
            else:
                self.close(Close.TOO_MANY)
            return
        now = live.clock.monotonic()
        self._inbox.append(Request(live, self.visitor, command_id, command, now, self))
        if len(self._inbox) == 1:
            live.holds += 1
            spawn(self._answer_inbox(live))

    async def _answer_inbox(self, live: LiveRoom) -> None:
        """Answers every command in order, even if the client has sent them and left."""
        try:
            while self._inbox:
                request = self._inbox[0]
                if is_slow(request):
                    spawn(self._answer(request))
                else:
                    await self._answer(request)
                del self._inbox[0]
        finally:
            live.holds -= 1

    async def _answer(self, request: Request) -> None:
        self._send(await answer(request))
        self.update()

    def _unsent_view(self, live: LiveRoom) -> View | None:
        """The view that this client is due, if any.

        A version that concerns other tables too is skipped if it changes nothing for this client.
        """
        if live.changed_at(self) <= self._feed.checked_version:
            return None
        view = live.view(self.visitor)
        is_own = live.stored.views.changed == {self.table}
        return view if is_own or not self._feed.skips(view) else None

    def _send(self, message: object) -> None:
        if type(message) is View:
            message = self._feed.message(message, self.table)
        self._outlet.send(encode(message))


def _log_foreign_origin(visitor: Visitor) -> None:
    logger.warning(
        "Room %.16r: refused a socket, as its Origin %.100r is neither its Host %.100r nor the"
        " public URL. Behind a proxy or tunnel, set PAIZHUO_PUBLIC_URL.",
        visitor.code,
        visitor.header(b"origin"),
        visitor.header(b"host"),
    )
