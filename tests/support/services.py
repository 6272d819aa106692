"""Throwaway Redis and PostgreSQL servers on loopback.

To try Paizhuo on them: `python -m tests.support.services redis` (or `postgres`).
"""

import argparse
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.server import eventually, free_port


class NotInstalled(Exception):
    pass


class Service:
    def __init__(self, port=None):
        self.port = port or free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="paizhuo-service-"))
        self.process = None

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, **self.owner()
            )

        def ready():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            return self.answers()

        eventually(ready)
        return self

    def crash(self):
        """End at once, with no clean shutdown."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.crash_signal)
            self.process.wait()

    def owner(self):
        return {}

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder, ignore_errors=True)


class Redis(Service):
    variable = "REDIS_URL"

    def __init__(self, port=None):
        self.program = shutil.which("redis-server") or shutil.which("valkey-server")
        if not self.program:
            raise NotInstalled("This needs Redis: apt install redis-server, or brew install redis.")
        super().__init__(port)
        self.crash_signal = signal.SIGKILL
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5) as line:
            line.sendall(b"PING\r\n")
            return line.recv(16).startswith(b"+PONG")


class Postgres(Service):
    variable = "DATABASE_URL"

    def __init__(self, port=None):
        found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
        if not any(found):
            raise NotInstalled(
                "This needs PostgreSQL: apt install postgresql, or brew install postgresql."
            )
        super().__init__(port)
        self.programs = Path(next(filter(None, found))).resolve().parent
        self.crash_signal = signal.SIGQUIT  # the next start has to recover from the log
        self.url = self.url_of("postgres")
        if self.owner():
            shutil.chown(self.folder, "nobody")
        initdb = [self.programs / "initdb", "-D", "data", "-U", "paizhuo", "-A", "trust"]
        subprocess.run(
            [*initdb, "-E", "UTF8", "--no-locale", "--no-sync"],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.owner(),
        )

    def url_of(self, database):
        return f"postgres://paizhuo@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def owner(self):
        """PostgreSQL refuses to run as root."""
        return {"user": "nobody"} if os.geteuid() == 0 else {}

    def command(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.programs / "postgres", "-D", "data", *where]

    def answers(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "paizhuo", "-d", "postgres"]
        return subprocess.run([self.programs / "pg_isready", "-q", *where]).returncode == 0


def main():
    kinds = {"redis": Redis, "postgres": Postgres}
    parser = argparse.ArgumentParser(description="Run a throwaway server until Ctrl+C.")
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("--port", type=int, help="default: a free one")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), kinds[args.kind](args.port) as service:
            print(f"export {service.variable}={service.url}", flush=True)
            print("Ctrl+C stops it and deletes its data.", file=sys.stderr)
            service.process.wait()
    except (NotInstalled, AssertionError) as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
