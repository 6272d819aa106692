from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.browser import Phones, launch_chromium


class SharedChromium:
    """Starts Chromium when it is first asked for, and again after it has been closed."""

    def __init__(self):
        self._stack = ExitStack()
        self._browser = None

    def open(self):
        self._browser = self._browser or self._stack.enter_context(launch_chromium())
        return self._browser

    def close(self):
        self._browser = None
        self._stack.close()


shared = SharedChromium()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """One Chromium serves a run of browser tests, but it cannot stay for the whole session.

    Playwright's event loop occupies this thread, so neither pytest-asyncio nor Django's database
    would work in the tests that follow.
    """
    try:
        return (yield)
    finally:
        if nextitem is None or not nextitem.path.is_relative_to(Path(__file__).parent):
            shared.close()


@pytest.fixture(scope="module")
def chromium():
    return shared.open()


@pytest.fixture
def phones_for(chromium):
    """Gives `Phones` for a server. An error on a page or a CSP violation fails the test."""
    made = []

    def make(server):
        made.append(Phones(chromium, server.port))
        return made[-1]

    yield make
    for phones in made:
        phones.close()
    assert [problem for phones in made for problem in phones.problems] == []


@pytest.fixture
def phones(phones_for, server):
    return phones_for(server)
