"""Measures the server beside boardgame.io and a bare `ws` server. See docs/performance.md."""

import argparse
import json
import shutil
import sys
import time
from pathlib import Path

if sys.platform != "linux":
    sys.exit("The benchmark needs Linux, to pin each process to a core and read its CPU time.")

from cli.serving.listener import raise_file_limit
from tools.benchmarks.serving import ageing, cluster, moves, party, phone, rules, screens, sockets
from tools.benchmarks.serving.bench import Bench
from tools.benchmarks.serving.chart import chart
from tools.benchmarks.serving.environments import WORK
from tools.benchmarks.serving.plan import BRIEF, FULL, QUICK
from tools.benchmarks.serving.processes import CORES, LOAD
from tools.benchmarks.serving.report import machine, report

MEASUREMENTS = {
    "phone": phone.phone,
    "saturated": moves.saturated,
    "paced": moves.paced,
    "party": party.party,
    "screens": screens.screens,
    "ageing": ageing.ageing,
    "watched": moves.watched,
    "bots": moves.beside_bots,
    "sockets": sockets.sockets,
    "cluster": cluster.cluster,
    "rules": rules.rules,
}
MAIN_MEASUREMENTS = "phone", "saturated", "paced", "party", "screens"


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASUREMENTS)
    parser.add_argument("--all", action="store_true", help="every figure and server, at length")
    parser.add_argument("--quick", action="store_true", help="only see that it works")
    parser.add_argument("--out", type=Path, default=WORK, help="the folder for the results")
    args = parser.parse_args()
    if not shutil.which("node") or not (LOAD / "node_modules").is_dir():
        sys.exit("The benchmark needs Node.js, and: npm ci --prefix tools/benchmarks/load")
    if len(CORES) < 2 and not args.quick:
        sys.exit("The benchmark needs two cores: one for the server and one for the load.")
    raise_file_limit()
    args.out.mkdir(parents=True, exist_ok=True)
    plan = QUICK if args.quick else FULL if args.all else BRIEF
    bench, results = Bench(plan), {"machine": machine()}
    for name in args.only or (MAIN_MEASUREMENTS if plan is BRIEF else MEASUREMENTS):
        began = time.monotonic()
        results[name] = MEASUREMENTS[name](bench)
        print(f"Measured {name} in {time.monotonic() - began:.0f} s.", file=sys.stderr)
        (args.out / "results.json").write_text(json.dumps(results, indent=1), "utf-8")
    if "saturated" in results and "paced" in results:
        (args.out / "performance.svg").write_text(chart(results, bench.plan), "utf-8")
    print(report(results, bench.plan))


main()
