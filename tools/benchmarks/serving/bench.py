"""What every measurement works with: the plan, and the way to start each server."""

import sys
from statistics import median

from tools.benchmarks.serving.environments import python_with
from tools.benchmarks.serving.plan import QUICK
from tools.benchmarks.serving.processes import Generator, Paizhuo, Peer

SERVERS = {
    "daphne": "Paizhuo",
    "whole": "Paizhuo, whole views",
    "boardgame": "boardgame.io",
    "floor": "bare ws",
}


class Bench:
    def __init__(self, plan):
        self.plan = plan
        self.quick = plan is QUICK
        self._view_bytes = {}  # by server, with no padding

    def python(self, extra=None):
        return sys.executable if self.quick else python_with(extra)

    def start(self, name):
        if name == "daphne":
            return Paizhuo(self.python())
        if name == "whole":
            return Paizhuo(self.python(), whole_views=True)
        # A peer sends whole states, which are padded to the size of Paizhuo's whole views.
        ours = self._usual_view_bytes("whole", lambda: self.start("whole"))
        return Peer(name, round(ours - self._usual_view_bytes(name, lambda: Peer(name, 0))))

    def _usual_view_bytes(self, name, start):
        if name not in self._view_bytes:
            with start() as server, Generator(server) as load:
                load.do("open", count=1)
                self._view_bytes[name] = load.do("playRounds", count=2)["view_bytes"]
        return self._view_bytes[name]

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
    return {**medians, "server_us_range": [min(costs), max(costs)], "server_us_turns": costs}
