"""The servers, all on one core, and the load generator on another."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tools.benchmarks.serving.environments import ROOT, WORK

LOAD = ROOT / "tools" / "benchmarks" / "load"
CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = CORES[0], CORES[-1]
OUR_VARIABLES = ("PAIZHUO_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")


def cpu_seconds(pid):
    """User and system time of a process, with all its threads and children."""
    parent, total = psutil.Process(pid), 0
    for process in parent, *parent.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.children_user + times.children_system
            with suppress(OSError):
                # Linux's clock for a process's CPU time counts nanoseconds, and /proc only ticks.
                total += time.clock_gettime(~process.pid << 3 | 2)
    return total


def stolen_seconds():
    """How long a virtual machine's host has kept the servers' core for others."""
    return psutil.cpu_times(percpu=True)[SERVER_CORE].steal


def environment(**variables):
    inherited = {
        key: value for key, value in os.environ.items() if not key.startswith(OUR_VARIABLES)
    }
    return {**inherited, "NODE_ENV": "production", **variables}


class Process:
    def start(self, core, command, **variables):
        self.process = subprocess.Popen(
            ["taskset", "--cpu-list", str(core), *map(str, command)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=environment(**variables),
            cwd=ROOT,
        )
        self.pid = self.process.pid

    def kill(self):
        with self.process:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()


class Server(Process):
    port = 0
    whole_views = False  # whether its clients go without `views=changes`

    def wait_for_port(self):
        for line in self.process.stdout:
            if listening := re.match(r"Listening on .*:(\d+)", line):
                self.port = int(listening[1])
                return
        raise RuntimeError(f"A server ended with status {self.process.wait()}.")


class Peer(Server):
    def __init__(self, protocol, padding_bytes):
        self.protocol = protocol
        self.start(SERVER_CORE, ["node", LOAD / "peers" / f"{protocol}.js", padding_bytes])
        self.wait_for_port()


class Paizhuo(Server):
    """`paizhuo serve` as it comes, but for the rate limits, which would refuse the load."""

    protocol = "paizhuo"

    def __init__(self, python, *flags, whole_views=False, **variables):
        self.whole_views = whole_views
        # Not in the system's temporary folder, which may be in memory, where a sync is free.
        WORK.mkdir(parents=True, exist_ok=True)
        self._folder = TemporaryDirectory(prefix="data-", dir=WORK)
        self.data = Path(self._folder.name)
        self._command = [python, "manage.py", "serve", "--host", "127.0.0.1", *flags]
        self._variables = {"PAIZHUO_DATA": self.data, "PAIZHUO_RATE_LIMITS": "off", **variables}
        self.serve()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def serve(self):
        self.start(SERVER_CORE, [*self._command, "--port", self.port], **self._variables)
        self.wait_for_port()

    def __exit__(self, *exception):
        self.kill()
        self._folder.cleanup()


class Generator(Process):
    def __init__(self, *servers):
        self.servers = servers
        ports = [server.port for server in servers]
        command = ["node", LOAD / "generator.js", servers[0].protocol, *ports]
        self.start(LOAD_CORE, command, WHOLE_VIEWS="yes" if servers[0].whole_views else "")

    def do(self, order, **details):
        print(json.dumps({"do": order, **details}), file=self.process.stdin, flush=True)
        return self.answer()

    def answer(self):
        if line := self.process.stdout.readline():
            return json.loads(line)
        sys.exit("The load generator failed, for the reason above.")

    def measure(self, order, also=None, **details):
        """An order's answer, with what it cost the servers, the generator and `also` these pids."""
        groups = {"server": [server.pid for server in self.servers], "generator": [self.pid]}
        groups |= {name: [pid] for name, pid in (also or {}).items()}

        def spent():
            return {name: sum(map(cpu_seconds, pids)) for name, pids in groups.items()}

        before, stolen, began = spent(), stolen_seconds(), time.perf_counter()
        answer = self.do(order, **details)
        seconds, after = time.perf_counter() - began, spent()
        answer["stolen"] = (stolen_seconds() - stolen) / seconds
        for name in groups:
            answer[f"{name}_busy"] = (after[name] - before[name]) / seconds
            if answer.get("moves"):
                answer[f"{name}_us"] = (after[name] - before[name]) / answer["moves"] * 1e6
        if "moves" in answer:
            answer["moves_a_second"] = answer["moves"] / seconds
        return answer
