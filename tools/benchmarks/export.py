"""What a long history costs: the server's memory during an export, the standings, and `verify`.

Run it with `python -m tools.benchmarks.export`. Each export is measured on a fresh server.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.client import Guest
from tests.support.evenings import plant, play_rounds
from tests.support.party import Party
from tests.support.server import ROOT, Server

MB = 2**20
SHORT_ROUNDS = 100
EVENINGS = 500
SLOW_READER_MB_A_SECOND = 4
DOWNLOADS = [
    ("export.json", "identity", None),
    ("export.json", "identity", SLOW_READER_MB_A_SECOND),
    ("export.json", "gzip", None),
    ("export.csv", "gzip", None),
]


def evening_of(rounds):
    """Doudizhu with every move left to the clock, which makes records longer than people do."""
    party = Party(people=1, landlord="random")
    party.send("ann", "stand")
    for _ in range(3):
        party.send("ann", "add_bot")
    return play_rounds(party, rounds)


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def download(server, url, encoding, mb_a_second):
    """The MB sent, and by how many the server's resident memory rose at its highest."""
    process, http = psutil.Process(server.process.pid), Guest(server).http
    before = peak = process.memory_info().rss
    size = 0
    with http.stream("GET", url, headers={"Accept-Encoding": encoding}) as response:
        for chunk in response.raise_for_status().iter_raw():
            size += len(chunk)
            peak = max(peak, process.memory_info().rss)
            if mb_a_second:
                time.sleep(len(chunk) / MB / mb_a_second)
    return size / MB, (max(peak, process.memory_info().rss) - before) / MB


def report_exports(server, codes):
    print("| rounds | file | encoding | reader | MB sent | memory rose by, MB |")
    for name, encoding, pace in DOWNLOADS:
        for rounds, code in codes.items():
            Guest(server.restart()).http.get(f"/r/{code}/rounds/1.json").raise_for_status()
            size, rise = download(server, f"/r/{code}/{name}", encoding, pace)
            reader = f"{pace} MB/s" if pace else "fast"
            print(f"| {rounds} | {name} | {encoding} | {reader} | {size:.1f} | {rise:.1f} |")


def report_standings(server, rounds, code):
    http, process = Guest(server.restart()).http, psutil.Process(server.process.pid)
    for label, requests in ("the first time", 1), ("after that", 100):
        before = cpu_seconds(process)
        for _ in range(requests):
            http.get(f"/r/{code}/standings.json").raise_for_status()
        each_ms = (cpu_seconds(process) - before) * 1000 / requests
        print(f"Standings of {rounds} rounds, {label}: {each_ms:.0f} ms of CPU")


def report_evenings(server, rounds, evenings):
    party = evening_of(0)
    for _ in range(evenings):
        play_rounds(party, rounds // evenings).send("ann", "reset_scores")
    code = plant(server, party)
    http, process = Guest(server.restart()).http, psutil.Process(server.process.pid)
    http.get(f"/r/{code}/rounds/1/").raise_for_status()
    memory = process.memory_info().rss
    for path in "evenings.json", "evenings.json", "evenings/", "rounds/?evening=250":
        before = time.perf_counter()
        http.get(f"/r/{code}/{path}").raise_for_status()
        took_ms, rise = (time.perf_counter() - before) * 1000, process.memory_info().rss - memory
        print(f"{path} of {evenings} evenings: {took_ms:.0f} ms, memory up by {rise / MB:.1f} MB")


def report_verify(path, rounds):
    spent = sum(psutil.Process().cpu_times()[2:4])
    subprocess.run([sys.executable, ROOT / "manage.py", "verify", path], check=True)
    seconds = sum(psutil.Process().cpu_times()[2:4]) - spent
    print(f"verify of {rounds} rounds: {seconds:.1f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        codes = {count: plant(server, evening_of(count)) for count in (SHORT_ROUNDS, rounds)}
        report_exports(server, codes)
        report_standings(server, rounds, codes[rounds])
        saved = Path(folder, "export.json")
        saved.write_bytes(Guest(server).http.get(f"/r/{codes[rounds]}/export.json").content)
        report_verify(saved, rounds)
        report_evenings(server, rounds, EVENINGS)


if __name__ == "__main__":
    main()
