from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.support.browser import Phones, launch_chromium

_shared = SimpleNamespace(browser=None, stack=ExitStack(), is_wanted_next=False)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(nextitem):
    _shared.is_wanted_next = nextitem is not None and "chromium" in nextitem.fixturenames


@pytest.fixture(scope="module")
def chromium():
    """One Chromium serves module after module, and closes before a test that does not use it.

    It cannot stay for the session: Playwright's event loop occupies this thread, so neither
    pytest-asyncio nor Django's database would work.
    """
    _shared.browser = _shared.browser or _shared.stack.enter_context(launch_chromium())
    yield _shared.browser
    if not _shared.is_wanted_next:
        _shared.browser = None
        _shared.stack.close()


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
