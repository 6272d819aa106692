"""The time, and timers."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


def now_ms() -> int:
    """The time as the protocol counts it. It jumps when someone sets the computer's clock."""
    return time.time_ns() // 1_000_000


class Scheduled(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The real time. The live layer is handed one, so that a test can hand it another."""

    def now_ms(self) -> int:
        return now_ms()

    def monotonic(self) -> float:
        """Seconds for measuring a wait, which setting the computer's clock does not change."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Scheduled:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
