"""What every measurement works with: the plan, and the way to start each server."""

import sys
from statistics import median

from tools.benchmarks.serving.environments import python_with
from tools.benchmarks.serving.plan import FULL, QUICK
from tools.benchmarks.serving.processes import Paizhuo, Peer

SERVERS = {
    "daphne": "Paizhuo on Daphne",
    "uvicorn": "Paizhuo on uvicorn",
    "boardgame": "boardgame.io",
    "floor": "bare ws",
}


class Bench:
    def __init__(self, quick):
        self.quick = quick
        self.plan = QUICK if quick else FULL

    def python(self, extra=None):
        return sys.executable if self.quick else python_with(extra)

    def start(self, name):
        if name == "daphne":
            return Paizhuo(self.python())
        if name == "uvicorn":
            return Paizhuo(self.python("uvicorn"), "--server", "uvicorn")
        return Peer(name)

    def in_turns(self, contenders, measure):
        """The median of each figure. Taking turns shares the machine's slow spells out evenly."""
        windows = {name: [] for name in contenders}
        for _ in range(self.plan.windows):
            for name, contender in contenders.items():
                windows[name].append(measure(contender))
        return {name: summarise(each) for name, each in windows.items()}


def summarise(windows):
    costs = [window["server_us"] for window in windows]
    medians = {key: median(window[key] for window in windows) for key in windows[0]}
    return {**medians, "server_us_range": [min(costs), max(costs)]}
