"""The results as Markdown."""

import json
import platform
import re
import sqlite3
import subprocess
from pathlib import Path

from tools.benchmarks.serving.bench import SERVERS
from tools.benchmarks.serving.environments import pinned
from tools.benchmarks.serving.headlines import headlines
from tools.benchmarks.serving.processes import CORES, LOAD


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    node = subprocess.check_output(["node", "--version"], text=True).strip().lstrip("v")
    peers = json.loads((LOAD / "package.json").read_text())["dependencies"]
    versions = {
        "Python": platform.python_version(),
        "SQLite": sqlite3.sqlite_version,
        "Daphne": pinned("daphne"),
        "Node.js": node,
        **peers,
    }
    software = ", ".join(f"{name} {version}" for name, version in versions.items())
    return f"{len(CORES)} cores of {model[1] if model else platform.machine()}; {software}."


def report(results, plan):
    parts = [results["machine"], table(("measure", "result"), headlines(results, plan))]
    parts += (details(results[name], plan) for name, details in DETAILS.items() if name in results)
    return "\n\n".join(parts)


def table(heads, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


def saturated(found, plan):
    heads = ("saturated", "rooms", "CPU µs a move (range)", "moves a second", "bytes a view")
    rows = [
        (
            SERVERS[name],
            str(rooms),
            "{:,.0f} ({:,.0f}–{:,.0f})".format(each["server_us"], *each["server_us_range"]),
            f"{each['moves_a_second']:,.0f}",
            f"{each['view_bytes']:,.0f}",
            f"{each['server_busy']:.0%}",
            f"{each['generator_busy']:.0%}",
        )
        for size, rooms in (("few", plan.few_rooms), ("many", plan.many_rooms))
        for name, each in found[size].items()
    ]
    return table((*heads, "server busy", "generator busy"), rows)


def paced(found, plan):
    heads = ("paced", "p50 ms", "p99 ms (range)", "slowest ms", "CPU µs a move", "generator busy")
    rows = [
        (
            SERVERS[name],
            *delays(found[name]),
            f"{found[name]['server_us']:,.0f}",
            f"{found[name]['generator_busy']:.0%}",
            f"{found[name]['stolen']:.0%}",
        )
        for name in plan.servers
    ]
    return table((*heads, "stolen"), [*rows, ("the disk alone", *delays(found["disk"]), *[""] * 3)])


def delays(run):
    ms = run["players_ms"]
    p99 = "{:.1f} ({:.1f}–{:.1f})".format(ms["p99"], *run["p99_range"])
    return f"{ms['p50']:.1f}", p99, f"{ms['max']:.1f}"


def cluster(found, plan):
    if "skipped" in found:
        return f"Two workers were not measured. {found['skipped']}"
    heads = ("tables", "load", "moves a second", "workers µs", "PostgreSQL µs", "Redis µs")
    rows = [
        (
            placing,
            load,
            f"{each['moves_a_second']:,.0f}",
            *(f"{each[f'{part}_us']:,.0f}" for part in ("server", "postgres", "redis")),
            f"{each['players_ms']['p99']:.1f}" if "players_ms" in each else "",
        )
        for placing, loads in found.items()
        for load, each in loads.items()
    ]
    return table((*heads, "p99 ms"), rows)


def phone(found, plan):
    return table(("on the slow phone", "result"), found.items())


DETAILS = {"phone": phone, "saturated": saturated, "paced": paced, "cluster": cluster}
