"""How much a phone with Scores open and the TV are sent in a full room."""

from tools.benchmarks.serving.processes import Generator

SECONDS_A_MOVE = 3


def screens(bench):
    """The phone is one of the players, so the moves of its own table count too."""
    plan = bench.plan
    with bench.start("daphne") as server, Generator(server) as load:
        load.do("openParty", count=plan.party_tables)
        load.do("stagger")
        first = load.do("openScreens")
        seconds = plan.screen_seconds
        moves = load.do("pace", seconds=seconds, per_second=1 / SECONDS_A_MOVE)["moves"]
        last = load.do("countScreenBytes")
    minutes = moves / plan.party_tables * SECONDS_A_MOVE / 60
    return {
        name: {"first_bytes": first[name], "bytes_a_minute": (last[name] - first[name]) / minutes}
        for name in ("phone", "tv")
    }
