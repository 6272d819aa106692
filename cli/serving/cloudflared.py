"""All that Paizhuo knows of Cloudflare's program: where it is, its flags, and what it prints."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

# Windows gives a running program no new PATH, so a copy that was just installed is sought here.
WINDOWS_FOLDERS = (r"%ProgramFiles(x86)%\cloudflared", r"%LOCALAPPDATA%\Microsoft\WinGet\Links")
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"
LINUX_BUILDS = {"aarch64": "arm64", "armv7l": "arm", "i686": "386"}

# A failed request for a tunnel names api.trycloudflare.com, which is no tunnel's address.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
DISCONNECTED = re.compile(r"Retrying connection|Unregistered tunnel connection")
# A new tunnel may be refused once or twice. One that Cloudflare has deleted, as it does while a
# laptop sleeps, is refused for good, and cloudflared goes on trying.
REFUSED = re.compile(r"Register tunnel error.*Unauthorized")
MOST_REFUSALS = 4
LOG_LINE = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) +(.*)")
# These lines are about one visitor's request, and may quote a link that opens a seat.
ABOUT_A_REQUEST = re.compile(r"\b(dest|cfRay|originService)=")

News = tuple[Literal["address", "connected", "disconnected", "error"], str]


def find() -> str | None:
    found = shutil.which("cloudflared")
    if not found and sys.platform == "win32":
        folders = os.pathsep.join(map(os.path.expandvars, WINDOWS_FOLDERS))
        found = shutil.which("cloudflared", path=folders)
    return found and str(Path(found).absolute())


def install_command() -> str:
    system = platform.system()
    if system == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    if system == "Darwin":
        return "brew install cloudflared"
    build, file = LINUX_BUILDS.get(platform.machine(), "amd64"), "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {file} {DOWNLOADS}/cloudflared-linux-{build} && sudo chmod +x {file}"


def launch(program: str, local_origin: str, folder: Path) -> subprocess.Popen[str]:
    """Starts a quick tunnel, which ends when the process's `stdin` is closed."""
    # The user's own file, and variables, may belong to a named tunnel. Its rules would replace our
    # address, and so put other services on the internet.
    configuration = folder / "cloudflared.yml"
    configuration.write_text("no-autoupdate: true\n", encoding="utf-8")
    variables = {name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")}
    command = [
        *(program, "tunnel", "--config", str(configuration), "--no-autoupdate"),
        # Its default is QUIC, which many networks drop, and some versions never fall back.
        *("--protocol", "http2", "--url", local_origin),
    ]
    # In a group of its own it does not get the terminal's Ctrl+C, and so does not seem to crash.
    own_group = 0
    if sys.platform == "win32":
        own_group = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-m", "cli.serving.tether", *command],
        cwd=Path(__file__).parents[2],  # `-m` imports from here, in a checkout too
        env=variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
        creationflags=own_group,
    )


def read_news(lines: Iterable[str]) -> Iterator[News]:
    """What its output says. This ends early if the tunnel is gone for good."""
    refusals = 0
    for line in filter(None, map(str.strip, lines)):
        logged = LOG_LINE.fullmatch(line)
        # The error with which it exits has no time or level.
        level, message = logged.groups() if logged else ("ERR", line)
        if ABOUT_A_REQUEST.search(message):
            continue
        if address := ADDRESS.search(message):
            yield "address", address[0]
        elif CONNECTED.search(message):
            refusals = 0
            yield "connected", ""
        elif DISCONNECTED.search(message):
            yield "disconnected", ""
        elif level in ("ERR", "FTL"):
            yield "error", message
            refusals += bool(REFUSED.search(message))
            if refusals == MOST_REFUSALS:
                return
