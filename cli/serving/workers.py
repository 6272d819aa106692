"""Several serving processes on one port, and the parent that keeps them alive."""

import logging
import os
import signal
import socket
import subprocess
import sys
import threading
import time

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.1
# A worker that cannot start must not have the machine to itself.
RESTART_EVERY_SECONDS = 1
STOP_SECONDS = 10


class Worker:
    """The same command line again, with `--worker` to say which one it is and where the port is."""

    def __init__(self, index: int, listener: socket.socket) -> None:
        self.index = index
        self.descriptor = listener.fileno()
        self.start()

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, *sys.orig_argv[1:], "--worker", str(self.index), str(self.descriptor)],
            pass_fds=[self.descriptor],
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


def supervise(listener: socket.socket, count: int) -> None:
    """Returns after SIGTERM or Ctrl+C, once every worker has ended."""
    signals: list[int] = []
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda received, _: signals.append(received))
    workers = [Worker(index, listener) for index in range(count)]
    while not signals:
        for worker in workers:
            worker.restart_if_dead()
        time.sleep(CHECK_SECONDS)
    listener.close()
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        worker.wait_until(deadline)


def end_with_parent() -> None:
    """A worker's standard input is a pipe that closes when the parent dies, even by kill -9."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(STOP_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()
