"""The live layer in the test's own process, on the real database and a clock that the test sets."""

import asyncio
from dataclasses import dataclass
from types import SimpleNamespace

from msgspec import json

from game.party import Moment, open_room, read_command
from rooms.clock import Clock
from rooms.live.batch import Submission
from rooms.live.clients import Client
from rooms.live.hub import Hub
from rooms.live.messages import encode
from rooms.store.snapshots import create_room

HOUR = 3600


@dataclass(eq=False)
class Call:
    at: float
    callback: object

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    def __init__(self):
        self.seconds = 1000.0
        self.offset_seconds = 1_800_000_000
        self.calls = []

    def now_ms(self):
        return round((self.seconds + self.offset_seconds) * 1000)

    def monotonic(self):
        return self.seconds

    def call_later(self, seconds, callback):
        self.calls.append(Call(self.seconds + seconds, callback))
        return self.calls[-1]

    async def sleep(self, seconds):
        over = asyncio.Event()
        self.call_later(seconds, over.set)
        await over.wait()

    def jump(self, seconds):
        """As when the computer's clock is set, or a laptop wakes: no timer fires for it."""
        self.offset_seconds += seconds

    def fire_next(self, until):
        """Move on to the next timer, or to `until` if that comes first. True for a timer."""
        due = [each for each in self.calls if each.callback and each.at <= until]
        if not due:
            self.seconds = until
            return False
        call = min(due, key=lambda each: each.at)
        self.seconds = max(self.seconds, call.at)
        callback, call.callback = call.callback, None
        self.calls = [each for each in self.calls if each.callback]
        callback()
        return True


class Phone(Client):
    """Counts how often it is served."""

    def __init__(self, evening, guest, address="192.0.2.1"):
        self.evening = evening
        self.visitor = SimpleNamespace(
            guest=guest, player=guest, followed=guest, address=address, table=None, parts=()
        )
        self.served = 0

    def update(self):
        self.served += 1

    def close(self, reason=None):
        self.evening.hub.leave(self.evening.live, self)


class Evening:
    """One room, opened by the guest "ann"."""

    CODE = "AAAAAA"

    def __init__(self):
        self.clock = ManualClock()
        self.hub = Hub(self.clock)
        # The tests' database is in memory, where a read makes another thread's write fail.
        self.hub.store._reader.stop()
        self.hub.store._reader = self.hub.store._writer

    @property
    def live(self):
        return self.hub.rooms[self.CODE]

    async def open(self, game="doudizhu", rules=None):
        moment = Moment(self.clock.now_ms(), bytes(32))
        room = open_room(self.CODE, game, "ann", "Ann", moment, rules)
        await self.hub.store.read(lambda: create_room(room))

    async def connect(self, guest, **options):
        phone = Phone(self, guest, **options)
        async with self.hub.room(self.CODE) as live:
            self.hub.join(live, phone)
        await self.settle()
        return phone

    async def join(self, guest, **fields):
        phone = await self.connect(guest)
        await self.do(phone, "sit", name=guest.title(), **fields)
        return phone

    def view(self, phone):
        return json.decode(encode(self.live.view(phone.visitor)))

    async def do(self, phone, kind, **fields):
        step = self.view(phone)["table"]["step"]
        _, command = read_command(encode({"type": kind, "id": "x", "step": step, **fields}))
        await self.live.submit(Submission(command, self.clock.monotonic(), phone.visitor.player))
        await self.settle()
        return self.view(phone)

    async def wait(self, seconds):
        until = self.clock.seconds + seconds
        while self.clock.fire_next(until):
            await self.settle()

    async def settle(self):
        """Let all run that needs no more time to pass."""
        for _ in range(4):
            await asyncio.sleep(0)
            for live in list(self.hub.rooms.values()):
                await live.follow(0)  # reads nothing, but queues behind the commands in hand

    async def close(self):
        self.hub.stop()
        self.hub.store.close()
