"""Whether a move costs more in a room of many tables than in a room of one."""

from contextlib import ExitStack

from tools.benchmarks.serving.disk import written_bytes
from tools.benchmarks.serving.processes import Generator


def party(bench):
    """Moves are made one at a time, so that the many tables gain nothing by sharing a write."""
    plan = bench.plan
    with ExitStack() as stack:
        loads = {}
        for name, tables in ("one", 1), ("many", plan.party_tables):
            server = stack.enter_context(bench.start("daphne"))
            loads[name] = load = stack.enter_context(Generator(server))
            load.do("openParty", count=tables)
            load.do("takeTurns", count=plan.party_moves)
        found = bench.in_turns(loads, lambda load: play(load, plan.party_moves))
        paced = loads["many"].measure("pace", seconds=plan.paced_seconds, per_second=1)
    return {**found, "paced": paced}


def play(load, moves):
    (server,) = load.servers
    before = written_bytes(server.pid)
    found = load.measure("takeTurns", count=moves)
    return {**found, "written_bytes": (written_bytes(server.pid) - before) / moves}
