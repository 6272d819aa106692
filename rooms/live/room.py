"""A room while someone is connected to it: apply, store, and only then show."""

import asyncio
import os
import time
from functools import partial
from typing import TYPE_CHECKING

from game.party import Command, Moment, TableCommand, UnreadableRoom, apply, load_room
from game.refusal import Refusal
from rooms.clock import now_ms
from rooms.live.attendance import Attendance
from rooms.live.audience import WATCHERS_AT_ONCE, Audience, Client
from rooms.live.bots.driver import BotDriver
from rooms.live.failures import Close, NoSuchRoom, TurnedAway, log_failure, unconfirmed
from rooms.live.messages import Attending, Scene, SentEmote
from rooms.live.timer import Timer
from rooms.store.snapshots import read_snapshot, read_snapshot_unless
from rooms.store.store import WAIT_SECONDS, Store, Unavailable
from rooms.store.writes import Write

if TYPE_CHECKING:
    from rooms.live.hub import Hub

EMOTES_KEPT = 20
CROWD_PRESENCE_SECONDS = 0.5


async def load_scene(store: Store, code: str) -> Scene:
    """Raises `TurnedAway`."""
    try:
        snapshot = await store.read(partial(read_snapshot, code))
    except Unavailable:
        raise TurnedAway(Close.UNAVAILABLE) from None
    return _scene_of(code, snapshot)


def _scene_of(code: str, snapshot: bytes | None, known: Scene | None = None) -> Scene:
    if snapshot is None:
        raise NoSuchRoom
    try:
        return Scene(load_room(snapshot, known.room if known else None), known)
    except Exception as error:
        why = f" The cause: {error}." if isinstance(error, UnreadableRoom) else ""
        log_failure(code, f"its snapshot cannot be read, and is left as it is.{why}", error)
        raise TurnedAway(Close.UNAVAILABLE) from None


class LiveRoom:
    def __init__(self, hub: "Hub", scene: Scene) -> None:
        self.hub = hub
        self.scene = scene  # always a stored version
        self.room = scene.room
        self.code = scene.room.code
        self.audience = Audience(scene.room)
        self.attendance = Attendance()
        self.emotes: list[SentEmote] = []
        self.timer = Timer(self)
        self.bots = BotDriver(self)
        self.holds = 0  # requests that are using the room without being in its audience
        self.ended: Close | None = None
        self._turn = asyncio.Lock()  # commands take effect in the order in which they came
        self._in_doubt = False  # a write was not confirmed, and may have landed
        self._checked_at = 0.0  # all that was stored before this moment is known
        self._stored_at = 0.0
        self._presence_due = False

    def moment(self) -> Moment:
        return Moment(now_ms(), os.urandom(32), self.attendance.presence)

    async def submit(
        self,
        guest: str | None,
        command: Command | TableCommand,
        sender: Client | None = None,
        received_at: float | None = None,
    ) -> None:
        """Carry out a command, and show it to all but `sender`, who is owed an answer instead.

        A `guest` of None is the table itself. Raises `Refusal` or `TurnedAway`.
        """
        received_at = received_at or time.monotonic()
        async with self._turn:
            try:
                scene = await self._store(guest, command, received_at)
            except Unavailable:
                self._in_doubt = True
                self.timer.excuse()
                self.review()
                raise unconfirmed() from None
            except (Refusal, TurnedAway):
                raise
            except Exception as error:
                log_failure(self.code, f"{type(command).__name__} failed.", error)
                raise unconfirmed() from None
            if scene:
                self.hub.changes += 1
                self._show(scene, but=sender)
                self.hub.peers.ring(self.code, scene.room.version)

    async def catch_up(self, since: float) -> bool:
        """Make sure of all that was stored before this moment. True if there was more.

        Raises `TurnedAway`.
        """
        if not self._may_be_behind(since):
            return False
        version = self.room.version
        async with self._turn:
            try:
                if self._may_be_behind(since):
                    await self._reread(since)
            except Unavailable:
                raise TurnedAway(Close.UNAVAILABLE) from None
        return self.room.version != version

    async def follow(self, version: int | None) -> None:
        """Read the room if it is behind `version`, or in any case for None."""
        since = time.monotonic()
        async with self._turn:
            if self._checked_at <= since and (version is None or self.room.version < version):
                try:
                    await self._reread(since)
                except (Unavailable, TurnedAway):
                    return  # the hub's next check tries again, or the room has ended

    def recount(self) -> None:
        """Call when clients came or went, here or in another process."""
        attendance, audience, peers = self.attendance, self.audience, self.hub.peers
        here = Attending(tuple(sorted(set(audience.members.values()))), len(audience.watchers))
        if here != attendance.here:
            attendance.here = here
            peers.announce(self.code, here)
        unheard = [] if peers.audible else [each.id for each in self.room.members if each.guest]
        if attendance.add_up(assumed_online=unheard):
            self._show_presence_soon()
        self.review()

    def review(self) -> None:
        """Set the timer and the bots going for the room as it is now."""
        try:
            self.timer.review()
            self.bots.review()
        except Exception as error:
            log_failure(self.code, "its clock or its bots failed.", error)

    def show_emote(self, emote: SentEmote) -> None:
        if self.emotes and emote.id <= self.emotes[-1].id:
            emote = SentEmote(self.emotes[-1].id + 1, emote.member, emote.emote)
        self.emotes = [*self.emotes[1 - EMOTES_KEPT :], emote]
        self.audience.update()

    def end(self, reason: Close) -> None:
        """Close every connection, and leave the hub."""
        self.ended = reason
        for client in self.audience.clients():
            client.close(reason)
        self.hub.forget(self)

    async def _store(
        self, guest: str | None, command: Command | TableCommand, received_at: float
    ) -> Scene | None:
        while True:
            if self.ended:
                raise TurnedAway(self.ended)
            self._verify_progress(received_at)
            try:
                change = apply(self.room, guest, command, self.moment())
            except Refusal:
                if not self._may_be_behind(received_at):
                    raise
            else:
                if change.room is self.room:
                    return None
                # Made first, so that a state that cannot be shown is never stored.
                scene = Scene(change.room, self.scene)
                if await self.hub.store.write(Write.of(self.room, change)):
                    self._in_doubt, self._stored_at = False, time.monotonic()
                    return scene
            await self._reread(received_at)

    def _verify_progress(self, waiting_since: float) -> None:
        """A queue that moves is worth waiting in. One behind a hung database is not."""
        if time.monotonic() > max(waiting_since, self._stored_at) + WAIT_SECONDS:
            raise Unavailable

    def _may_be_behind(self, since: float) -> bool:
        return (self._in_doubt or self.hub.peers.exist) and self._checked_at <= since

    async def _reread(self, since: float) -> None:
        self._verify_progress(since)
        started = time.monotonic()
        query = partial(read_snapshot_unless, self.code, self.room.version)
        changed, snapshot = await self.hub.store.read(query)
        self._checked_at, self._in_doubt = started, False
        if not changed:
            return
        try:
            scene = _scene_of(self.code, snapshot, self.scene)
            if scene.room.version < self.room.version:
                # The database was put back. A version may go down only on a new connection.
                raise TurnedAway(Close.UNAVAILABLE)
        except TurnedAway as turned_away:
            self.end(turned_away.close)
            raise
        self._show(scene)

    def _show(self, scene: Scene, but: Client | None = None) -> None:
        before, room = self.room, scene.room
        self.scene, self.room = scene, room
        if room.removed != before.removed:
            for client in self.audience.clients():
                if client.visitor.guest in room.removed:
                    client.close(Close.REMOVED)
        if room.members is not before.members and self.audience.regroup(room):
            self.recount()
        else:
            self.review()
        self.audience.update(but)

    def _show_presence_soon(self) -> None:
        """A crowd that arrives all at once is told once, not once for each arrival."""
        if not self._presence_due:
            self._presence_due = True
            delay = CROWD_PRESENCE_SECONDS if len(self.audience) > WATCHERS_AT_ONCE else 0
            asyncio.get_running_loop().call_later(delay, self._show_presence)

    def _show_presence(self) -> None:
        self._presence_due = False
        self.audience.update()
