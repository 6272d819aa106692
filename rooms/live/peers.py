"""What processes tell each other: versions, who is connected, and emotes. Never a card."""

import asyncio
import hashlib
import itertools
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from rooms.live.attendance import RENEW_SECONDS
from rooms.live.doorbell import EVERYONE, Doorbell, Message
from rooms.live.messages import Attending, SentEmote
from rooms.live.tasks import spawn

if TYPE_CHECKING:
    from rooms.live.room import LiveRoom

DEAD_SECONDS = 5  # without a heartbeat; longer than it takes to notice that Redis is down
REGATHER_SECONDS = 3  # for the others to find Redis again after it was down
ROLL_CALL_SECONDS = 0.5
GREETING_SECONDS = 0.2


class NoPeers:
    """One process alone, with nobody to tell."""

    exist = False
    audible = True  # whether we can know who is connected elsewhere

    async def ready(self) -> None:
        """Wait, briefly, until a new process knows the others."""

    async def enter(self, code: str) -> None:
        """Listen for a room, and learn who is in it."""

    def leave(self, code: str) -> None:
        """Stop listening for a room."""

    def ring(self, code: str, version: int | None) -> None:
        """A room is at a new version, or was deleted."""

    def announce(self, code: str, here: Attending) -> None:
        """Who is connected to a room through this process."""

    def emote(self, code: str, emote: SentEmote) -> None:
        """A member sent an emote through this process."""

    def goes_first(self, live: "LiveRoom") -> bool:  # noqa: ARG002
        """Whether this process, of those in a room, is the one to think for its bots."""
        return True

    def redis_answers(self) -> bool | None:
        return None


class Peers(NoPeers):
    exist = True

    def __init__(self, rooms: Mapping[str, "LiveRoom"]) -> None:
        self.audible = False
        self._rooms = rooms
        self._heard_at: dict[str, float] = {}  # by process
        self._given_up: deque[str] = deque(maxlen=100)  # processes whose heart had stopped
        self._roll_calls: dict[str, tuple[set[str], asyncio.Event]] = {}
        self._connected = asyncio.Event()
        self._audible_from = 0.0
        self._bell = Doorbell(self._hear, self._reenter_all)
        self._starting = spawn(self._start())

    async def ready(self) -> None:
        if not self._starting.done():
            await asyncio.shield(self._starting)

    async def enter(self, code: str) -> None:
        self._call_roll(code)
        if self._heard_at and self._bell.connected_at:
            all_answered = asyncio.Event()
            self._roll_calls[code] = (set(self._heard_at), all_answered)
            with suppress(TimeoutError):
                await asyncio.wait_for(all_answered.wait(), ROLL_CALL_SECONDS)
            del self._roll_calls[code]

    def leave(self, code: str) -> None:
        self._bell.subscribe(_group(code), wanted=False)

    def ring(self, code: str, version: int | None) -> None:
        self._tell(code, {"type": "version", "version": version})

    def announce(self, code: str, here: Attending) -> None:
        self._tell(code, {"type": "presence", "online": here.online, "watchers": here.watchers})

    def emote(self, code: str, emote: SentEmote) -> None:
        message = {"type": "emote", "room": code, "emote": (emote.id, emote.member, emote.emote)}
        self._bell.send(_group(code), message)

    def goes_first(self, live: "LiveRoom") -> bool:
        # Mixed with the code, so that the rooms' thinking is spread over the processes.
        def rank(process: str) -> bytes:
            return hashlib.sha256(f"{process}{live.code}".encode()).digest()

        return all(rank(self._bell.process) <= rank(other) for other in live.attendance.elsewhere)

    def redis_answers(self) -> bool:
        return self._bell.connected_at is not None

    def _tell(self, code: str, message: Message) -> None:
        self._bell.send(_group(code), {**message, "room": code}, topic=(message["type"], code))

    def _call_roll(self, code: str) -> None:
        self._bell.subscribe(_group(code))
        self._bell.send(EVERYONE, {"type": "roll_call", "room": code}, topic=("roll_call", code))

    def _reenter_all(self) -> None:
        if self._starting.done():
            self._audible_from = time.monotonic() + REGATHER_SECONDS
        self._connected.set()
        self._heard_at.clear()
        self._bell.send(EVERYONE, {"type": "hello"})
        for code, live in self._rooms.items():
            live.attendance.elsewhere.clear()
            self._call_roll(code)
            self.announce(code, live.attendance.here)

    def _hear(self, message: Message) -> None:
        process, code = message["process"], message.get("room", "")
        live = self._rooms.get(code)
        self._heard_at[process] = time.monotonic()
        if process in self._given_up:  # it was only stalled, and does not know that we forgot
            self._given_up.remove(process)
            for each in self._rooms:
                self._call_roll(each)
        match message["type"]:
            case "hello":
                self._bell.send(EVERYONE, {"type": "welcome"}, topic="welcome")
            case "roll_call":
                self.announce(code, live.attendance.here if live else Attending())
            case "version" if live:
                spawn(live.follow(message["version"]))
            case "emote" if live:
                live.show_emote(SentEmote(*message["emote"]))
            case "presence" if live:
                attending = Attending(tuple(message["online"]), message["watchers"])
                live.attendance.hear(process, attending)
                live.recount()
                if code in self._roll_calls:
                    awaited, all_answered = self._roll_calls[code]
                    awaited.discard(process)
                    if not awaited:
                        all_answered.set()

    async def _start(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connected.wait(), 2)
            await asyncio.sleep(GREETING_SECONDS)
        self.audible = self.redis_answers()
        spawn(self._keep_leases())

    async def _keep_leases(self) -> None:
        for second in itertools.count():
            before = time.monotonic()
            await asyncio.sleep(1)
            now = time.monotonic()
            if now - before > 2:
                continue  # it was we who stalled, and the others' heartbeats are still unread
            audible = self.redis_answers() and now >= self._audible_from
            changed, self.audible = audible != self.audible, audible
            for process, heard_at in list(self._heard_at.items()):
                if now - heard_at > DEAD_SECONDS:
                    del self._heard_at[process]
                    self._given_up.append(process)
            for code, live in list(self._rooms.items()):
                leases = len(live.attendance.elsewhere)
                if audible:
                    live.attendance.expire(self._heard_at)
                if changed or leases != len(live.attendance.elsewhere):
                    live.recount()
                if (second + hash(code)) % RENEW_SECONDS == 0:
                    self.announce(code, live.attendance.here)


def _group(code: str) -> str:
    return f"room.{code}"
