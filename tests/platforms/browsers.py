"""Firefox and WebKit, each behind the same few calls.

Playwright drives only its own builds of them. These are the system's, driven by WebDriver.
"""

import itertools
import json
import os
import re
import shutil
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.server import PATIENCE_SECONDS, eventually, free_port

WIDTH, HEIGHT = 450, 800  # WebKitGTK's window goes no narrower


class Browser(ABC):
    """One window. What it starts ends with `stack`, and its files go into `folder`."""

    # A name for the loopback address that is no secure context, like a laptop on a party's Wi-Fi.
    host: str

    @abstractmethod
    def open(self, url):
        """Returns once the page has loaded."""

    @abstractmethod
    def evaluate(self, expression):
        """The value of a JavaScript expression, which JSON must be able to hold."""

    @abstractmethod
    def perform(self, source):
        """Real input: the actions of one of WebDriver's input sources."""


class Firefox(Browser):
    host = "party.test"
    _PREFERENCES = {
        "network.dns.localDomains": host,
        "network.dns.disabled": True,  # so that it reaches no other host
        "network.proxy.type": 0,
        "intl.accept_languages": "en",
    }

    def __init__(self, stack: ExitStack, folder: Path):
        program = _program("firefox-esr", "firefox", package="firefox-esr")
        lines = (
            f'user_pref("{key}", {json.dumps(value)});' for key, value in self._PREFERENCES.items()
        )
        (folder / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
        log = stack.enter_context(_running([program, *flags, "about:blank"], folder))
        address = eventually(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()))[1]
        self._socket = stack.enter_context(
            connect(f"{address}/session", proxy=None, open_timeout=PATIENCE_SECONDS)
        )
        self._ids = itertools.count(1)
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self._call("browsingContext.setViewport", viewport=size, **self._tab)

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        answer = self._call(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._call("input.performActions", actions=[source], **self._tab)

    def _call(self, method, **params):
        call_id = next(self._ids)
        self._socket.send(json.dumps({"id": call_id, "method": method, "params": params}))
        message = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert (message["type"], message["id"]) == ("success", call_id), message
        return message["result"]


class WebKit(Browser):
    # It cannot be told what a name stands for. At an IPv6 address `document.cookie` is empty, so
    # the page cannot post commands, and only its socket is tried.
    host = "[::ffff:127.0.0.1]"

    def __init__(self, stack: ExitStack, folder: Path):
        driver = _program("WebKitWebDriver", package="webkit2gtk-driver")
        screen = self._start_screen(stack, folder / "screen")
        port = free_port()
        command = [driver, "--host=127.0.0.1", f"--port={port}"]
        # With no graphics card, compositing only costs time.
        variables = {"DISPLAY": screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running(command, folder, **variables))
        self._http = stack.enter_context(
            httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False, verify=False)
        )
        self._url = f"http://127.0.0.1:{port}"
        eventually(self._answers)
        self._url += "/session/" + self._call("session", capabilities={})["sessionId"]
        self._call("window/rect", width=WIDTH, height=HEIGHT)

    def open(self, url):
        self._call("url", url=url)

    def evaluate(self, expression):
        return self._call("execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._call("actions", actions=[source])

    @staticmethod
    def _start_screen(stack, folder):
        """Gives the name of a virtual display, as WebKitGTK cannot run without one."""
        command = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        log = stack.enter_context(_running(command, folder))
        return ":" + eventually(lambda: re.search(r"^(\d+)\n", log.read_text(), re.MULTILINE))[1]

    def _answers(self):
        with suppress(httpx.TransportError):
            return self._http.get(f"{self._url}/status")

    def _call(self, path, **fields):
        response = self._http.post(f"{self._url}/{path}", json=fields)
        assert response.is_success, response.text
        return response.json()["value"]


def _program(*names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} was not found. On Debian: apt-get install {package}")


@contextmanager
def _running(command, folder, **variables):
    """Gives the file with the program's output. Afterwards ends it, and all that it started."""
    folder.mkdir(exist_ok=True)
    log = folder / "log"
    with log.open("ab") as output:
        process = subprocess.Popen(
            command,
            env={**os.environ, "HOME": str(folder), "LC_ALL": "C.UTF-8", **variables},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield log
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE_SECONDS)
