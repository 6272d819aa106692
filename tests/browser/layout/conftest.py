from functools import cache

import pytest

from tests.support.browser import Phones
from tools.camera import Camera

# Painting would take most of the time, and a transparent page is laid out all the same. The style
# sheet keeps the search for what covers a thing from passing over toasts, which take no taps.
PREPARE = """addEventListener("DOMContentLoaded", () => {
  document.body.style.opacity = 0;
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("* { pointer-events: auto !important }");
})"""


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
        made.page.add_init_script(PREPARE)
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
