"""What a guest does on a page, in any of the browsers of `browsers.py`."""

import json
import time
from pathlib import Path

from tests.support.server import PATIENCE_SECONDS

POLL_SECONDS = 0.1
# WebKit's WebDriver neither reports a page's errors nor runs a script of ours before the page's.
# So the server, given this as its prelude, puts one in front of the first script of every page.
NOTING_ERRORS = f"""
from rooms.gateway.assets import assets
first = assets().by_name["js/lib/browser-check.js"]
first.content = {Path(__file__).with_name("note-errors.js").read_bytes()!r} + first.content
"""
# Null while something else would take the click, as it does while a new control ignores taps.
CLICKABLE_CENTRE = """((element) => {
  if (!element) return null;
  element.scrollIntoView({block: "nearest"});
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
})(document.querySelector(%s))"""


class Page:
    def __init__(self, browser, server):
        self.browser = browser
        self._origin = f"http://{browser.host}:{server.port}"

    def open(self, path):
        self.browser.open(self._origin + path)

    def take_errors(self):
        """Uncaught errors, files that did not load and CSP violations since the last call."""
        noted = self.browser.evaluate("[sessionStorage.errors, delete sessionStorage.errors][0]")
        return json.loads(noted or "[]")

    def texts(self, selector):
        elements = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.browser.evaluate(f"{elements}.map((element) => element.textContent)")

    def wait_until(self, condition, what):
        """The first true value of `condition()`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition()):
            assert time.monotonic() < deadline, (
                f"Still waiting for {what}. The page says:\n"
                + self.browser.evaluate("document.body.innerText")
            )
            time.sleep(POLL_SECONDS)
        return value

    def wait_for(self, selector, count=1):
        """The texts of the elements, once there are just so many."""
        self.wait_until(lambda: len(self.texts(selector)) == count, f"{count} of {selector}")
        return self.texts(selector)

    def click(self, selector):
        """With the mouse, once the element is uncovered and has stopped moving."""
        places = [None]

        def at_rest():
            places.append(self.browser.evaluate(CLICKABLE_CENTRE % json.dumps(selector)))
            return places[-1] == places[-2] and places[-1]

        actions = [
            {"type": "pointerMove", **self.wait_until(at_rest, f"{selector} to take a click")},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.browser.perform({"type": "pointer", "id": "mouse", "actions": actions})

    def press(self, key):
        """Clicks the table's button with this `data-key`."""
        self.click(f"button[data-key={key}]")

    def fill(self, selector, text):
        self.click(selector)
        self.browser.evaluate("document.activeElement.select()")
        keys = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": keys})
