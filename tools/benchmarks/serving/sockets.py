"""Thousands of sockets: how soon they are back after a crash, and the memory that they take."""

import time
from urllib.request import ProxyHandler, build_opener

import psutil

from tools.benchmarks.serving.processes import Generator

SEATS = 3


def sockets(bench):
    """Every socket is a seated player's in mid-round, so a third of a room is counted with it."""
    plan = bench.plan
    with bench.start("daphne") as server, Generator(server) as load:
        load.do("open", count=plan.idle_tables)
        load.do("leave", keep=plan.returning_tables)
        return {"restart": restart(plan, server, load), "idle": idle(plan, server, load)}


def restart(plan, server, load):
    load.do("outlastRestart", count=plan.returning_tables)
    killed = time.perf_counter()
    server.kill()
    server.serve()
    load.answer()
    return {"clients": SEATS * plan.returning_tables, "seconds": time.perf_counter() - killed}


def idle(plan, server, load):
    """Two crowds in a row on a fresh server. The second shows whether memory is used again."""
    load.do("leave")
    server.kill()
    server.serve()
    build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}/healthz").close()

    def resident_kb():
        return psutil.Process(server.pid).memory_info().rss / 1000

    count, empty_kb, crowds = SEATS * plan.idle_tables, resident_kb(), []
    for _ in range(2):
        load.do("comeBack")
        busy = load.measure("idle", seconds=plan.idle_seconds)["server_busy"]
        present_kb = resident_kb()
        load.do("leave")
        time.sleep(plan.leaving_seconds)
        crowds.append(
            {
                "kb_each": (present_kb - empty_kb) / count,
                "kb_each_after": (resident_kb() - empty_kb) / count,
                "server_busy": busy,
            }
        )
    return {"sockets": count, "empty_mb": empty_kb / 1000, "crowds": crowds}
