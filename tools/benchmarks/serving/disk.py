"""How long the disk alone takes to sync moves, at the servers' pace."""

import math
import os
import random
import time
from tempfile import TemporaryFile

import psutil

from tools.benchmarks.serving.environments import WORK

# As SQLite's log: two pages of 1 KB a move, in a file that is written round and round.
MOVE, LOG_BYTES = bytes(2 * 1024), 4 * 1024 * 1024


def synced_writes(seconds, per_second):
    """Writes fall due at random moments, and those that wait share the next sync."""
    with TemporaryFile(dir=WORK, buffering=0) as log:
        log.write(bytes(LOG_BYTES))
        os.fsync(log.fileno())
        began = time.perf_counter()
        count = math.ceil(seconds * per_second)
        due = sorted(began + random.uniform(0, seconds) for _ in range(count))
        delays, written = [], 0
        while written < count:
            time.sleep(max(0, due[written] - time.perf_counter()))
            now = time.perf_counter()
            while written < count and due[written] <= now:
                os.pwrite(log.fileno(), MOVE, written * len(MOVE) % LOG_BYTES)
                written += 1
            os.fdatasync(log.fileno())
            now = time.perf_counter()
            delays += [(now - at) * 1000 for at in due[len(delays) : written]]
    delays.sort()
    shares = {"p50": 0.5, "p99": 0.99, "max": 1}
    return {name: delays[math.ceil(share * count) - 1] for name, share in shares.items()}


def written_bytes(pid):
    """All that a process has written to the disk so far."""
    return psutil.Process(pid).io_counters().write_bytes
