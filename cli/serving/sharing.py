"""Keeps a quick tunnel running for as long as the host shares the table."""

import logging
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings

from cli.serving import cloudflared
from cli.terminal.output import printable
from rooms.tunnel import tunnel

logger = logging.getLogger(__name__)

# The pause before another start doubles, since Cloudflare limits how often a tunnel is asked for.
FIRST_PAUSE_SECONDS = 1
LONGEST_PAUSE_SECONDS = 60
STOP_SECONDS = 5
ERROR_CHARACTERS = 300


class Sharing:
    """`on_address` is told of each address as it first opens, and of None when sharing stops."""

    def __init__(self, local_origin: str, on_address: Callable[[str | None], None]) -> None:
        self._local_origin = local_origin
        self._on_address = on_address
        self._announced: str | None = None
        self._switching = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[str] | None = None

    def switch(self, on: bool) -> None:
        """Starts or stops the tunnel. Any thread may call this, and a second call does nothing."""
        with self._switching:
            if not on:
                self._stop()
            elif not self._thread:
                self._start()

    def _start(self) -> None:
        program = cloudflared.find()
        if program is None:
            tunnel.state, tunnel.detail = "not_installed", cloudflared.install_command()
            return
        tunnel.state, tunnel.detail = "connecting", ""
        self._stopping.clear()
        self._thread = threading.Thread(
            target=self._keep_running, args=[program], name="tunnel", daemon=True
        )
        self._thread.start()

    def _stop(self) -> None:
        if self._thread:
            self._stopping.set()
            self._end_process()
            self._thread.join(STOP_SECONDS)
            self._thread = None
            self._on_address(None)
        tunnel.state, tunnel.origin, tunnel.detail = "off", None, ""

    def _keep_running(self, program: str) -> None:
        pause = FIRST_PAUSE_SECONDS
        while True:
            announced = self._announced
            try:
                self._run_once(program)
            except OSError as error:
                tunnel.detail = str(error)
            if self._stopping.is_set():
                return
            if self._announced != announced:
                pause = FIRST_PAUSE_SECONDS
            tunnel.state, tunnel.origin = "connecting", None
            cause = tunnel.detail or "it gave no reason"
            logger.warning("cloudflared ended (%s). It starts again in %g s.", cause, pause)
            if self._stopping.wait(pause):
                return
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    def _run_once(self, program: str) -> None:
        with cloudflared.launch(program, self._local_origin, settings.DATA_FOLDER) as process:
            assert process.stdout
            self._process = process
            # A stop that came while it was being launched found no process to end.
            if not self._stopping.is_set():
                for news in cloudflared.read_news(process.stdout):
                    self._note(news)

    def _end_process(self) -> None:
        if self._process and self._process.stdin:
            with suppress(OSError):
                self._process.stdin.close()

    def _note(self, news: cloudflared.News) -> None:
        match news:
            case "address", origin:
                tunnel.origin = origin
            case "connected", _ if tunnel.origin:
                tunnel.state, tunnel.detail = "open", ""
                if tunnel.origin != self._announced:
                    tunnel.has_moved, self._announced = bool(self._announced), tunnel.origin
                    self._on_address(tunnel.origin)
            case "disconnected", _:
                tunnel.state = "connecting"
            case "error", message:
                if tunnel.state != "open" and not tunnel.detail:
                    logger.warning("cloudflared cannot connect yet: %s", printable(message))
                tunnel.detail = printable(message)[:ERROR_CHARACTERS]
