"""Prometheus metrics. Each process has a port of its own, apart from the one that guests reach."""

import asyncio
from collections.abc import Iterator

from prometheus_client import REGISTRY, Metric, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from config.commands import CommandError
from rooms.live import service

ANSWER_SECONDS = 5


class RoomsCollector(Collector):
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop

    def describe(self) -> list[Metric]:
        """Without this, registering would collect, and the loop does not run yet."""
        return []

    def collect(self) -> Iterator[Metric]:
        counters = asyncio.run_coroutine_threadsafe(read_counters(), self.loop)
        for name, value in counters.result(ANSWER_SECONDS).items():
            family = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
            yield family(f"paizhuo_{name}", name.replace("_", " "), value=value)


async def read_counters() -> dict[str, int]:
    """Only the event loop may look at the live rooms."""
    return service.counters()


def serve_metrics(host: str, port: int, loop: asyncio.AbstractEventLoop) -> None:
    REGISTRY.register(RoomsCollector(loop))
    try:
        start_http_server(port, host)
    except (OSError, OverflowError, UnicodeError) as error:
        raise CommandError(f"Cannot serve metrics on {host}:{port}: {error}") from None
