"""Prometheus metrics. Each process has a port of its own, apart from the one that guests reach."""

from collections.abc import Iterator

from prometheus_client import REGISTRY, Metric, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from cli.commands import CommandError
from rooms.live import service


class RoomsCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        for name, value in service.counters().items():
            family = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
            yield family(f"paizhuo_{name}", name.replace("_", " "), value=value)


def serve_metrics(host: str, port: int) -> None:
    REGISTRY.register(RoomsCollector())
    try:
        start_http_server(port, host)
    except (OSError, OverflowError, UnicodeError) as error:
        raise CommandError(f"Cannot serve metrics on {host}:{port}: {error}") from None
