"""Several serving processes on one port, and the parent that keeps them alive."""

import logging
import os
import select
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.1
# Without this pause, a worker that fails as it starts would be restarted in a busy loop.
RESTART_EVERY_SECONDS = 1
STOP_SECONDS = 10


class Worker:
    """A process with our own command line, and `--worker INDEX LISTENER READY_PIPE` added."""

    def __init__(self, index: int, listener: socket.socket, ready_pipe: int) -> None:
        self.index = index
        self.descriptors = [listener.fileno(), ready_pipe]
        self.start()

    def start(self) -> None:
        self.started_at = time.monotonic()
        option = ["--worker", *map(str, [self.index, *self.descriptors])]
        self.process = subprocess.Popen(
            [sys.executable, *sys.orig_argv[1:], *option],
            pass_fds=self.descriptors,
            stdin=subprocess.PIPE,
        )

    def restart_if_dead(self) -> None:
        status = self.process.poll()
        if status is not None and time.monotonic() - self.started_at >= RESTART_EVERY_SECONDS:
            logger.warning("Worker %d ended with status %d. Starting it again.", self.index, status)
            self.process.communicate()
            self.start()

    def wait_until(self, deadline: float) -> None:
        try:
            self.process.wait(max(deadline - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            logger.warning("Worker %d did not stop in time, and is killed.", self.index)
            self.process.kill()
            self.process.wait()


def supervise(listener: socket.socket, count: int, on_ready: Callable[[], None]) -> None:
    """Calls `on_ready` once every worker has loaded.

    Returns after SIGTERM or Ctrl+C, once every worker has ended.
    """
    signals: list[int] = []
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda received, _: signals.append(received))
    reports, ready_pipe = os.pipe()
    workers = [Worker(index, listener, ready_pipe) for index in range(count)]
    starting = set(range(count))
    while not signals:
        if select.select([reports], [], [], CHECK_SECONDS)[0]:
            ready = set(os.read(reports, count))
            if starting and starting <= ready:
                on_ready()
            starting -= ready
        for worker in workers:
            worker.restart_if_dead()
    listener.close()
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        worker.wait_until(deadline)


def report_ready(ready_pipe: int, index: int) -> None:
    """For a worker: tells the parent that it has loaded, if the parent still lives."""
    with suppress(BrokenPipeError):
        os.write(ready_pipe, bytes([index]))


def end_with_parent() -> None:
    """A worker's standard input is a pipe that closes when the parent dies, even by kill -9."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(STOP_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()
