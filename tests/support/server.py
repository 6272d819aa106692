"""A real server in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60
WITH_PRELUDE = """
import os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
{}
from cli.main import main
sys.exit(main())
"""


def free_port():
    """Left in TIME_WAIT: our servers can bind it, but the system deals it to no other test."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            probe.accept()[0].close()
        return probe.getsockname()[1]


def eventually(condition, seconds=PATIENCE_SECONDS):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not so after {seconds} s."
        time.sleep(0.02)
    return value


class Server:
    """`manage.py serve` with its data in `folder`. It keeps its port over restarts.

    `env` adds to the environment, in which rate limits are off. `prelude` is Python that the
    process runs once Django is set up, to shorten a wait or to break something. `command`
    replaces all of Python's arguments, with `{port}` filled in.
    """

    def __init__(self, folder, env=None, args=(), prelude="", command=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {"PAIZHUO_DATA": str(self.data), "PAIZHUO_RATE_LIMITS": "off", **(env or {})}
        self.process = None
        self._log_file = self.folder / f"server-{self.port}.log"
        program = ["-c", WITH_PRELUDE.format(prelude)] if prelude else ["manage.py"]
        serve = [*program, "serve", "--host", "127.0.0.1", "--port", str(self.port), *args]
        self._command = [part.format(port=self.port) for part in command] if command else serve

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def environment(self):
        ours = ("PAIZHUO_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return {**inherited, "PYTHONUNBUFFERED": "1", **self.env}

    def launch(self):
        """Start without waiting."""
        with self._log_file.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, *self._command],
                cwd=ROOT,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def wait_until_ready(self):
        with httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False, verify=False) as http:

            def answers():
                assert self.process.poll() is None, f"The server ended:\n{self.log}"
                try:
                    return http.get(f"{self.url}/healthz")
                except httpx.TransportError:
                    return time.sleep(0.05)

            eventually(answers)
        return self

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(15)
            except subprocess.TimeoutExpired:
                self.kill()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *_):
        self.stop()
