"""Every limit on what a client may do, each well above what a real party does.

A process counts for itself. `PAIZHUO_RATE_LIMITS=off` lifts the rates and `SOCKETS_A_GUEST`.
"""

import ipaddress
import threading
import time
from typing import NamedTuple

from django.conf import settings


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGE_BYTES = 16 * 1024  # on a socket, or as a request's body
SOCKETS_A_GUEST = 20  # polls that wait count too
WATCHERS_A_ROOM = 500  # connections that are not a member's
UNREAD_SECONDS = 10  # how long a client may leave its socket full
UNREAD_ANSWERS = 100  # how many answers are kept for it meanwhile
UNREAD_BYTES = 512 * 1024  # and how much they may come to
HINT_OPTIONS = 1000  # a lead with four wilds has thousands, more than fit in a frame

COMMANDS = Rate(burst=50, per_second=20)  # for each socket, or each guest who posts them
REFUSED_COMMANDS = Rate(burst=100, per_second=5)  # past this it is a flood
EMOTES = Rate(burst=3, per_second=0.5)  # for each member
PINS = Rate(burst=150, per_second=1)  # set or tried, for each address
NEW_ROOMS = Rate(burst=30, per_second=1 / 60)  # for each address
NEW_SCREENS = Rate(burst=60, per_second=1 / 10)  # codes shown at /tv, for each address
WRONG_CODES = Rate(burst=60, per_second=1 / 2)  # for each address
EXPORTS = Rate(burst=100, per_second=1 / 2)  # for each address
VERDICTS = Rate(burst=200, per_second=40)  # for each address; the referee asks at every tap
RETRIES = Rate(burst=60, per_second=4)  # for each address; a move or a pick in "Play from here"
REVIEWS = Rate(burst=60, per_second=1 / 2)  # for each address; each thinks about a whole round
ANALYSES_AT_ONCE = 4  # those two kinds, from anyone: the same processes think for rounds in play


class Allowance:
    """A token bucket."""

    __slots__ = ("_counted_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._counted_at = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._rate.per_second
        self._left = min(self._left + earned, self._rate.burst)
        self._counted_at = now
        return self._left

    def spend(self) -> bool:
        """Use one up. False if there is none."""
        if self.left() < 1:
            return False
        self._left -= 1
        return True


class Limiter:
    """An allowance for each key, for use from any thread."""

    KEYS_KEPT = 20_000  # past this, the key that was seen longest ago starts afresh

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._allowances: dict[str, Allowance] = {}
        self._lock = threading.Lock()

    def spend(self, key: str) -> bool:
        """Use one up. False if there is none."""
        if not settings.RATE_LIMITS:
            return True
        key = self._group(key)
        with self._lock:
            allowance = self._allowances.pop(key, None) or Allowance(self._rate)
            self._allowances[key] = allowance
            if len(self._allowances) > self.KEYS_KEPT:
                del self._allowances[next(iter(self._allowances))]
            return allowance.spend()

    def is_spent(self, key: str) -> bool:
        with self._lock:
            allowance = self._allowances.get(self._group(key))
            return allowance is not None and allowance.left() < 1

    def _group(self, key: str) -> str:
        return key


class AddressLimiter(Limiter):
    def _group(self, key: str) -> str:
        return network_of(key)


def network_of(address: str) -> str:
    """An IPv6 /64 counts as one address, since one machine can use all of it."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)


new_rooms = AddressLimiter(NEW_ROOMS)
new_screens = AddressLimiter(NEW_SCREENS)
wrong_codes = AddressLimiter(WRONG_CODES)
exports = AddressLimiter(EXPORTS)
verdicts = AddressLimiter(VERDICTS)
retries = AddressLimiter(RETRIES)
reviews = AddressLimiter(REVIEWS)
pins = AddressLimiter(PINS)
posted_commands = Limiter(COMMANDS)
emotes = Limiter(EMOTES)
