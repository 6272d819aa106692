from contextlib import ExitStack

import pytest

from tests.support.browser import Phones, launch_chromium


@pytest.fixture
def phones_at():
    """Gives `Phones` at an origin. `ports` says on which port of loopback a host's name answers."""
    with ExitStack() as stack:

        def make(origin, ports=None):
            phones = Phones(stack.enter_context(launch_chromium(ports)), port=0)
            phones.origin, phones.other_hosts = origin, tuple(ports or ())
            stack.callback(verify_no_problems, phones)
            stack.callback(phones.close)
            return phones

        yield make


def verify_no_problems(phones):
    assert phones.problems == []
