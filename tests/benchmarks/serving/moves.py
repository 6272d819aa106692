"""What a move costs and how soon it is seen, beside the peers."""

from contextlib import ExitStack

from tests.benchmarks.serving.bench import SERVERS
from tests.benchmarks.serving.processes import Generator


def saturated(bench):
    """Every room moves as fast as it is answered."""
    plan = bench.plan
    rooms = {(name, "few"): plan.few_rooms for name in SERVERS}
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
    plan, found = bench.plan, {}
    for name in SERVERS:
        with bench.start(name) as server, Generator(server) as load:
            load.do("open", count=plan.many_rooms)
            load.do("saturate", seconds=plan.warm_seconds)
            found[name] = load.measure("pace", seconds=plan.paced_seconds, per_second=1)
    return found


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
        before = load.do("countBotMoves")["bot_moves"]
        found = load.measure("pace", seconds=bench.plan.paced_seconds, per_second=40)
        return {**found, "bot_moves": load.do("countBotMoves")["bot_moves"] - before}
