"""What a move costs and how soon it is seen, beside the peers."""

from contextlib import ExitStack

from tools.benchmarks.serving.disk import synced_writes
from tools.benchmarks.serving.processes import Generator


def saturated(bench):
    """Every room moves as fast as it is answered."""
    plan = bench.plan
    rooms = {(name, "few"): plan.few_rooms for name in plan.servers}
    rooms |= {(name, "many"): plan.many_rooms for name in ("daphne", "boardgame")}
    with ExitStack() as stack:
        loads = {}
        for (name, size), count in rooms.items():
            server = stack.enter_context(bench.start(name))
            loads[name, size] = load = stack.enter_context(Generator(server))
            load.do("open", count=count)
            load.do("saturate", seconds=plan.warm_seconds)
        found = bench.in_turns(
            loads, lambda load: load.measure("saturate", seconds=plan.window_seconds)
        )
    return {
        size: {name: figures for (name, its_size), figures in found.items() if its_size == size}
        for size in ("few", "many")
    }


def paced(bench):
    """Each of many rooms moves once a second. One server runs at a time."""
    plan, runs = bench.plan, {name: [] for name in (*bench.plan.servers, "disk")}
    for _ in range(plan.paced_runs):
        for name in plan.servers:
            with bench.start(name) as server, Generator(server) as load:
                load.do("open", count=plan.many_rooms)
                load.do("saturate", seconds=plan.warm_seconds)
                runs[name].append(load.measure("pace", seconds=plan.paced_seconds, per_second=1))
        runs["disk"].append({"players_ms": synced_writes(plan.paced_seconds, plan.many_rooms)})
    return {name: middle_run(each) for name, each in runs.items()}


def middle_run(runs):
    """A p99 is at the mercy of one stall, so the others' range goes with it."""
    runs = sorted(runs, key=lambda run: run["players_ms"]["p99"])
    p99_range = [run["players_ms"]["p99"] for run in (runs[0], runs[-1])]
    return {**runs[len(runs) // 2], "p99_range": p99_range}


def watched(bench):
    """One table in front of a crowd."""
    with bench.start("daphne") as server, Generator(server) as load:
        load.do("open", count=1)
        load.do("watch", count=bench.plan.watchers)
        load.do("saturate", seconds=bench.plan.warm_seconds / 2)
        return load.measure("pace", seconds=bench.plan.paced_seconds, per_second=10)


def beside_bots(bench):
    """One table of people, while bots think on the server's own core."""
    with bench.start("daphne") as server, Generator(server) as load:
        load.do("open", count=1)
        load.do("startBots", count=bench.plan.bot_tables)
        load.do("pace", seconds=bench.plan.warm_seconds * 2, per_second=40)
        runs = []
        for _ in range(bench.plan.paced_runs):
            before = load.do("countBotMoves")["bot_moves"]
            found = load.measure("pace", seconds=bench.plan.paced_seconds, per_second=40)
            runs.append({**found, "bot_moves": load.do("countBotMoves")["bot_moves"] - before})
        return middle_run(runs)
