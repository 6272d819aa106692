import pytest

from tests.support.browser import Phones, launch_chromium


# Not for the session: while Playwright runs, its event loop occupies this thread, and neither
# pytest-asyncio nor Django's database would work in the tests that follow.
@pytest.fixture(scope="module")
def chromium():
    with launch_chromium() as browser:
        yield browser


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
