"""The figures that the bot's benchmarks print."""

import math
import statistics
import time


class Stopwatch:
    """Times calls by this process's CPU time, so that other work on the machine counts little."""

    def __init__(self):
        self.times_ms = []

    def run(self, function, *arguments):
        start = time.process_time()
        result = function(*arguments)
        self.times_ms.append(1000 * (time.process_time() - start))
        return result

    def cells(self):
        """The mean, the 99th percentile and the worst."""
        p99 = statistics.quantiles(self.times_ms, n=100)[-1]
        return [f"{ms:.1f} ms" for ms in (statistics.fmean(self.times_ms), p99, max(self.times_ms))]


def share(results):
    error = statistics.stdev(results) / math.sqrt(len(results))
    return f"{statistics.fmean(results):.3f} ± {error:.3f}"


def shares(deals):
    """From (won as landlord, won as peasants) for each deal. A deal's two games are one sample."""
    as_landlord, as_peasants = zip(*deals, strict=True)
    return [share(as_landlord), share(as_peasants), share([sum(deal) / 2 for deal in deals])]


def print_head(*titles):
    print_row(*titles, "as landlord", "as peasants", "in all", "mean move", "p99", "worst")
    print_row(*["---"] * (len(titles) + 6))


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)
