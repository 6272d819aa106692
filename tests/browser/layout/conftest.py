from functools import cache

import pytest

from tests.support.browser import Phones
from tools.camera import Camera


@pytest.fixture(scope="module")
def shared_phones(chromium, server):
    phones = Phones(chromium, server.port)
    yield phones
    phones.close()


@pytest.fixture(scope="module")
def shared_cameras(shared_phones, server):
    @cache
    def camera(language, tv=False):
        # Dark mode moves nothing, so one language tries it for both.
        dark = language == "zh"
        made = Camera(shared_phones, server, language, tv, color_scheme="dark" if dark else "light")
        if dark:
            session = made.page.context.new_cdp_session(made.page)
            session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        return made

    return camera


@pytest.fixture
def cameras(shared_cameras, shared_phones):
    """Gives the module's one page for a language, as a phone or as the TV."""
    shared_phones.problems.clear()
    yield shared_cameras
    assert shared_phones.problems == []
