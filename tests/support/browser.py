"""Phones in a real Chromium, which reach the server as guests at a party do."""

import json
import shutil
import time
from contextlib import contextmanager
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from game.party.commands import BY_NAME

# Not localhost, which is a secure context and so has more than a phone on a LAN gets.
HOST = "party.test"
PATIENCE_MS = 30_000
DOUBLE_TAP_MS = 350
UNSTEPPED = set(BY_NAME) - {"ready", "deal", "void", "combinations", "score_round", "undo_round"}
AXE = Path(__file__).resolve().parents[2] / ".ci/node_modules/axe-core/axe.min.js"
# A bundle exports nothing by name, so the source is loaded beside it, and takes over the toasts.
IMPORT_TOAST = """import("/static/js/lib/toast.js").then((module) => {
  for (const own of document.querySelectorAll(".notices")) if (own !== module.notices) own.remove();
  return module;
})"""

_PROGRAMS = (
    "chromium-headless-shell",  # the same engine, and far quicker to open a context in
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
)
_FLAGS = (
    "--disable-background-networking",
    "--no-proxy-server",
)
_REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""
# Without a GPU, the clip that keeps a phone awake takes much of a core for each open page.
_PLAY_NO_CLIP = "HTMLMediaElement.prototype.play = async function () { this.replaceChildren(); };"


@contextmanager
def launch_chromium(ports=None):
    """`ports` has further host names, each with the port of loopback at which it answers."""
    rules = [f"MAP {host} 127.0.0.1:{port}" for host, port in (ports or {}).items()]
    rules += f"MAP {HOST} 127.0.0.1", "MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1"
    flags = [*_FLAGS, f"--host-resolver-rules={', '.join(rules)}"]
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        pytest.skip("Chromium is not on PATH. On Debian: apt-get install chromium-headless-shell")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


class Phones:
    """Hands out pages that share no cookies, and collects whatever goes wrong in them."""

    def __init__(self, chromium, port):
        self.chromium = chromium
        self.origin = f"http://{HOST}:{port}"
        self.other_hosts = ()  # patterns of those that a page may ask besides
        self.problems = []
        self._contexts = []

    def new(self, width=360, height=640, locale="en-US", plays_clip=False, **options):
        """A blank page, on which `goto` takes a path. Options are those of a browser context."""
        defaults = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        context = self.chromium.new_context(
            base_url=self.origin,
            viewport={"width": width, "height": height},
            locale=locale,
            **defaults | options,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS + ("" if plays_clip else _PLAY_NO_CLIP))
        context.on("weberror", lambda event: self.problems.append(event.error.stack or event.error))
        context.on("request", self._check_host)
        return context.new_page()

    def sign_in(self, page, guest):
        """The page's browser becomes that `Guest`."""
        cookies = [{"name": name, "value": value} for name, value in guest.cookies.items()]
        page.context.add_cookies([cookie | {"url": self.origin} for cookie in cookies])

    def open_room(self, name, game="doudizhu", rules=None, page=None, **options):
        """The page of a host who has opened a room from the lobby.

        `rules` are laid over the game's defaults, whichever preset the lobby starts with.
        """
        page = page or self.new(**options)
        page.goto("/")
        page.locator(f"label:has([name=game][value={game}])").click()
        page.locator("[name=name]").fill(name)
        fill_hidden = "(field, value) => { field.value = value; }"
        page.locator("[name=rules]").evaluate(fill_hidden, json.dumps(rules or {}))
        page.locator("#open-room .primary").click()
        wait_until_online(page)
        return page

    def visit(self, code, page=None, **options):
        """The page of a stranger who has opened the link, and is being asked for a name."""
        page = page or self.new(**options)
        page.goto(f"/r/{code}/")
        expect(page.locator(".sheet [name=name]")).to_be_visible()
        return page

    def join(self, code, name, page=None, **options):
        page = self.visit(code, page, **options)
        page.locator(".sheet [name=name]").fill(name)
        page.locator(".sheet .primary").click()
        expect(page.locator(".sheet")).to_have_count(0)
        return page

    def watch(self, code, page=None, **options):
        page = self.visit(code, page, **options)
        page.locator(".sheet .quiet").click()
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _check_host(self, request):
        host = urlsplit(request.url).hostname or HOST
        if not any(fnmatch(host, each) for each in (HOST, "127.0.0.1", *self.other_hosts)):
            self.problems.append(f"A request to another host: {request.url}")


def code_of(page):
    return urlsplit(page.url).path.split("/")[2]


def wait_until_online(page):
    expect(page.locator("html")).to_have_attribute("data-connection", "online")


def wait_until(page, condition):
    """Wait for a Python function to give something true, while the page's events go on."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (result := condition()):
        assert time.monotonic() < deadline, "The condition never held."
        page.wait_for_timeout(50)
    return result


def stop_clock(page):
    """Before the page loads. Its time then passes only by `page.clock.run_for`.

    A click waits by itself until a control takes taps, which here needs `let_controls_settle`.
    """
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    return page


def let_controls_settle(page):
    """On a stopped clock, let the moment pass in which a new control ignores a finger."""
    page.clock.run_for(DOUBLE_TAP_MS)


def compose(page, text):
    """Type into the focused field as an input method does before a word is chosen."""
    session = page.context.new_cdp_session(page)
    caret = {"selectionStart": len(text), "selectionEnd": len(text)}
    session.send("Input.imeSetComposition", {"text": text, **caret})


def record_commands(page):
    """The list into which the page's commands go from now on, but for pings and subscriptions."""
    sent = []

    def on_frame(text):
        if '"ping"' not in text and '"subscribe"' not in text:
            sent.append(text)

    page.on("websocket", lambda socket: socket.on("framesent", on_frame))
    return sent


def view_of(page):
    """The room as the server shows it to this page's browser."""
    return page.evaluate("async (url) => (await fetch(url)).json()", f"/r/{code_of(page)}/view")


def send(page, kind, **fields):
    """Set a scene: send a command as this page's browser, behind the page's back."""
    script = """async ([code, command]) => {
      const token = document.cookie.match(/csrftoken=([^;]+)/)[1];
      const options = {method: "POST", headers: {"X-CSRFToken": token}, body: command};
      return (await fetch(`/r/${code}/command`, options)).json();
    }"""
    if kind not in UNSTEPPED:
        fields.setdefault("step", view_of(page)["table"]["step"])
    answer = page.evaluate(script, [code_of(page), json.dumps({"type": kind, "id": "t", **fields})])
    assert answer["type"] != "error", answer
    return answer


def scan(page):
    """What a camera reads in the QR codes on the screen."""
    page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    return [code.text for code in zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))]


def accessibility_problems(page):
    """What axe finds serious or critical, one line for each element."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed. Run: npm ci --prefix .ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    # With `preload`, axe fetches style sheets and waits for media, which says nothing of the page.
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [
        f"{violation['id']}: {node['html'][:160]} ({node.get('failureSummary', '')})"
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
