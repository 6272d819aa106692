"""Real servers for any test, and the choice of tests for `make quick`."""

import os
from contextlib import ExitStack

import pytest

from tests.support.cluster import Cluster
from tests.support.server import Server
from tests.support.services import NotInstalled, Postgres, Redis

# A test that asks for one of these programs is slow without saying so. Any other has its own mark.
SLOW_FIXTURES = {"server", "start_server", "chromium", "redis", "postgres", "cluster"}


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    """Marks the tests that use a slow fixture, and puts the slow files first.

    Files with a mark of their own take longest. The quick ones come last, to keep every process
    of a parallel run busy until its end.
    """
    marked = {item.path for item in items if item.get_closest_marker("slow")}
    using_slow_fixtures = set()
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
            using_slow_fixtures.add(item.path)
    rank = dict.fromkeys(using_slow_fixtures, 1) | dict.fromkeys(marked, 0)
    items.sort(key=lambda item: rank.get(item.path, 2))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    """In CI every program is installed, so a test that skips has failed."""
    report = yield
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {call.excinfo.value}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that only need rooms of their own. Rate limits are off."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts a `Server` that the test may kill. All that one test starts share a data folder."""
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(Server(tmp_path, **options))


@pytest.fixture(scope="session")
def redis():
    with _installed(Redis) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with _installed(Postgres) as running:
        yield running


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Two processes on a PostgreSQL and a Redis of their own, which a test may break and mend."""
    folder = tmp_path_factory.mktemp("cluster")
    with (
        _installed(Postgres) as postgres,
        _installed(Redis) as redis,
        Cluster(folder, postgres, redis) as running,
    ):
        yield running


def _installed(service):
    try:
        return service()
    except NotInstalled as missing:
        pytest.skip(str(missing))
