"""What processes tell each other: versions, who is connected, and events. Never a card."""

import asyncio
import hashlib
import itertools
import time
from collections import deque
from contextlib import suppress
from typing import Protocol

import msgspec

from rooms.live.events import Event
from rooms.live.messages import PresenceReport
from rooms.live.presence import RENEW_SECONDS, PresenceTracker
from rooms.live.redis_bus import EVERYONE, Message, RedisBus
from rooms.live.tasks import spawn

DEAD_SECONDS = 5  # without a heartbeat; longer than it takes to notice that Redis is down
RECONNECT_SECONDS = 3  # for the others to find Redis again after it was down
PRESENCE_REPLY_SECONDS = 0.5
GREETING_SECONDS = 0.2  # for the others to answer a new process's "hello"


class Subscriber(Protocol):
    """What a room offers, to be told what happens to it in other processes."""

    presence: PresenceTracker

    def recount(self) -> None: ...

    def show_event(self, event: Event) -> object: ...

    async def follow(self, version: int | None) -> None: ...


class NoPeers:
    """One process alone, with nobody to tell."""

    exist = False
    presence_known = True  # whether we can know who is connected elsewhere

    async def ready(self) -> None:
        """Wait, briefly, until a new process knows the others."""

    async def enter(self, code: str, room: Subscriber) -> None:
        """Listen for a room, and learn who is in it."""

    def leave(self, code: str) -> None:
        """Stop listening for a room."""

    def send_version(self, code: str, version: int | None) -> None:
        """A room is at a new version, or was deleted."""

    def send_presence(self, code: str, here: PresenceReport) -> None:
        """Who is connected to a room through this process."""

    def send_event(self, code: str, event: Event) -> None:
        """A passing event began in this process."""

    def goes_first(self, code: str) -> bool:  # noqa: ARG002
        """Whether this process, of those in a room, is the one to think for its bots."""
        return True

    def redis_answers(self) -> bool | None:
        return None


class Peers(NoPeers):
    exist = True

    def __init__(self) -> None:
        self.presence_known = False
        self._rooms: dict[str, Subscriber] = {}
        self._heard_at: dict[str, float] = {}  # by process
        self._given_up: deque[str] = deque(maxlen=100)  # processes that we took for dead
        self._awaited_reports: dict[str, tuple[set[str], asyncio.Event]] = {}
        self._connected = asyncio.Event()
        self._presence_known_from = 0.0
        self._bus = RedisBus(self._receive, self._subscribe_again)
        self._starting = spawn(self._start())

    async def ready(self) -> None:
        if not self._starting.done():
            await asyncio.shield(self._starting)

    async def enter(self, code: str, room: Subscriber) -> None:
        self._rooms[code] = room
        self._ask_who_is_there(code)
        if self._heard_at and self._bus.connected_at:
            all_answered = asyncio.Event()
            self._awaited_reports[code] = (set(self._heard_at), all_answered)
            with suppress(TimeoutError):
                await asyncio.wait_for(all_answered.wait(), PRESENCE_REPLY_SECONDS)
            del self._awaited_reports[code]

    def leave(self, code: str) -> None:
        del self._rooms[code]
        self._bus.subscribe(_group(code), wanted=False)

    def send_version(self, code: str, version: int | None) -> None:
        self._tell(code, {"type": "version", "version": version})

    def send_presence(self, code: str, here: PresenceReport) -> None:
        self._tell(code, {"type": "presence", "online": here.online, "watchers": here.watchers})

    def send_event(self, code: str, event: Event) -> None:
        message = {"type": "event", "room": code, "event": msgspec.to_builtins(event)}
        self._bus.send(_group(code), message)

    def goes_first(self, code: str) -> bool:
        # Mixed with the code, so that the rooms' thinking is spread over the processes.
        def rank(process: str) -> bytes:
            return hashlib.sha256(f"{process}{code}".encode()).digest()

        others = self._rooms[code].presence.elsewhere if code in self._rooms else ()
        return all(rank(self._bus.process) <= rank(other) for other in others)

    def redis_answers(self) -> bool:
        return self._bus.connected_at is not None

    def _tell(self, code: str, message: Message) -> None:
        self._bus.send(_group(code), {**message, "room": code}, topic=(message["type"], code))

    def _ask_who_is_there(self, code: str) -> None:
        self._bus.subscribe(_group(code))
        self._bus.send(
            EVERYONE, {"type": "who_is_there", "room": code}, topic=("who_is_there", code)
        )

    def _subscribe_again(self) -> None:
        if self._starting.done():
            self._presence_known_from = time.monotonic() + RECONNECT_SECONDS
        self._connected.set()
        self._heard_at.clear()
        self._bus.send(EVERYONE, {"type": "hello"})
        for code, live in self._rooms.items():
            live.presence.elsewhere.clear()
            self._ask_who_is_there(code)
            self.send_presence(code, live.presence.here)

    def _receive(self, message: Message) -> None:
        process, code = message["process"], message.get("room", "")
        live = self._rooms.get(code)
        self._heard_at[process] = time.monotonic()
        if process in self._given_up:  # it had only stalled, so we need its reports again
            self._given_up.remove(process)
            for each in self._rooms:
                self._ask_who_is_there(each)
        match message["type"]:
            case "hello":
                self._bus.send(EVERYONE, {"type": "welcome"}, topic="welcome")
            case "who_is_there":
                self.send_presence(code, live.presence.here if live else PresenceReport())
            case "version" if live:
                spawn(live.follow(message["version"]))
            case "event" if live:
                live.show_event(msgspec.convert(message["event"], Event))
            case "presence" if live:
                report = PresenceReport(tuple(message["online"]), message["watchers"])
                live.presence.receive(process, report)
                live.recount()
                if code in self._awaited_reports:
                    awaited, all_answered = self._awaited_reports[code]
                    awaited.discard(process)
                    if not awaited:
                        all_answered.set()

    async def _start(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connected.wait(), 2)
            await asyncio.sleep(GREETING_SECONDS)
        self.presence_known = self.redis_answers()
        spawn(self._maintain_presence())

    async def _maintain_presence(self) -> None:
        for second in itertools.count():
            before = time.monotonic()
            await asyncio.sleep(1)
            now = time.monotonic()
            if now - before > 2:
                continue  # this process stalled, so the others' heartbeats are still unread
            known = self.redis_answers() and now >= self._presence_known_from
            changed, self.presence_known = known != self.presence_known, known
            for process, heard_at in list(self._heard_at.items()):
                if now - heard_at > DEAD_SECONDS:
                    del self._heard_at[process]
                    self._given_up.append(process)
            for code, live in list(self._rooms.items()):
                leases = len(live.presence.elsewhere)
                if known:
                    live.presence.expire(self._heard_at)
                if changed or leases != len(live.presence.elsewhere):
                    live.recount()
                if (second + hash(code)) % RENEW_SECONDS == 0:
                    self.send_presence(code, live.presence.here)


def _group(code: str) -> str:
    return f"room.{code}"
