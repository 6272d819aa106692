"""Windows' Python under Wine, with Paizhuo's libraries, kept in build/windows/."""

import fcntl
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server

FOLDER = ROOT / "build" / "windows"
PYTHON = FOLDER / "python"
# These suit Wine 8, not Paizhuo: Python 3.12 and newer cryptography call functions that it lacks.
PYTHON_VERSION = "3.11"
OLDER_FOR_WINE = ("cryptography==42.0.5", "pyopenssl==24.1.0", "service-identity==24.1.0")
EXTRAS = ("prometheus-client",)  # its metrics count the times that a bot failed
PROGRAMS = {
    "wine": "apt-get install wine wine64",
    "micromamba": "it is conda-forge's installer, and fetches Windows' Python",
}
UV_INSTALL = (
    *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"),
    *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION),
)
IDLE_SECONDS = 60  # after which Wine ends by itself, should the test run be killed
# conda-forge builds `select` for more sockets than python.org, whose Python most hosts have.
MAIN = """
import select, sys
def select_up_to_512(*arguments, real=select.select):
    if max(map(len, arguments[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return real(*arguments)
select.select = select_up_to_512
from cli.main import main
sys.exit(main())
"""
EXEC = "import os, sys; os.execvp(sys.argv[1], sys.argv[1:])"
# Under Wine, Python cannot start with a file as its standard output.
THROUGH_A_PIPE = ("bash", "-c", 'cd "$0" && exec "$@" > >(cat) 2>&1')


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


VARIABLES = {
    "WINEPREFIX": str(FOLDER / "wine"),
    "WINEDEBUG": "-all",
    # No .NET, browser or desktop entries. NumPy needs Microsoft's C library, which Python brings.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b",
    "WINEPATH": ";".join(map(windows_path, [PYTHON, PYTHON / "Library" / "bin"])),
    "DISPLAY": "",
    "LC_ALL": "C.UTF-8",
    "PYTHONPATH": "",
    "PYTHONDONTWRITEBYTECODE": "",
}


class Windows:
    """Runs the Paizhuo that is installed in `site`, which is also the working folder."""

    def __init__(self, site):
        self.site = site
        self._paizhuo = ["wine", str(PYTHON / "python.exe"), "-c", MAIN]

    def paizhuo(self, *arguments):
        """The finished process. A `Path` among the arguments is spelled as on Windows."""
        spelled = [windows_path(each) if isinstance(each, Path) else each for each in arguments]
        return self.python("-c", MAIN, *spelled)

    def python(self, *arguments):
        """The finished process, once all that shares its output has ended too."""
        return subprocess.run(
            ["wine", PYTHON / "python.exe", *arguments],
            cwd=self.site,
            env={**os.environ, **VARIABLES},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="cp1252",
            timeout=120,
        )

    def server(self, folder, *arguments):
        """A `Server` that has not been started."""
        serve = [*self._paizhuo, "serve", "--host", "127.0.0.1", "--port", "{port}", *arguments]
        return Server(
            folder,
            env={**VARIABLES, "PAIZHUO_DATA": windows_path(folder / "data")},
            command=["-c", EXEC, *THROUGH_A_PIPE, str(self.site), *serve],
        )

    def build_app(self, folder):
        """The zip file that `python -m tools.app` makes on Windows."""
        pins = ("--constraints", ROOT / "requirements-dev.txt")
        packager = self.site.with_name("packager")
        _run(*UV_INSTALL, "--target", packager, *pins, "pyinstaller")
        build = ["wine", PYTHON / "python.exe", "-m", "tools.app", "--into", windows_path(folder)]
        subprocess.run(
            [*THROUGH_A_PIPE, ROOT, *build],
            env={**os.environ, **VARIABLES, "PYTHONPATH": windows_path(packager)},
            stdin=subprocess.DEVNULL,
            check=True,
        )
        (archive,) = folder.glob("*.zip")
        return archive

    def app(self, program, folder):
        """A `Server` that is a double-click on the app, with Python off the PATH."""
        # Windows has Microsoft's C library itself. Wine finds it only beside the program.
        shutil.copy(PYTHON / "ucrtbase.dll", program.parent)
        return Server(
            folder,
            env={**VARIABLES, "WINEPATH": "", "PAIZHUO_DATA": ""},
            command=["-c", EXEC, *THROUGH_A_PIPE, str(folder), "wine", str(program)],
        )

    def crash(self, server):
        """Ends all of Wine: if only the server is killed, Wine may keep its sockets open."""
        server.kill()
        _shut_down()
        _boot()


@contextmanager
def windows_with(wheel, site):
    """Gives `Windows`, and afterwards ends all that still runs in this Wine."""
    for program, advice in PROGRAMS.items():
        if not shutil.which(program):
            pytest.skip(f"This needs {program} on PATH: {advice}.")
    FOLDER.parent.mkdir(exist_ok=True)
    with FOLDER.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # the test run's other processes share the folder
        try:
            _set_up()
            _run(*UV_INSTALL, "--no-deps", "--target", site, wheel)
            _boot()
            yield Windows(site)
        finally:
            _shut_down()


def _set_up():
    """Does nothing if the folder was made for the same versions."""
    pins = (ROOT / "requirements.txt").read_text()
    wanted = "\n".join([PYTHON_VERSION, *OLDER_FOR_WINE, *EXTRAS, pins])
    stamp = FOLDER / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    _run(
        *("micromamba", "create", "--quiet", "--yes", "--prefix", PYTHON, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"),
    )
    overrides = FOLDER / "overrides.txt"
    overrides.write_text("\n".join(OLDER_FOR_WINE))
    _run(
        *(*UV_INSTALL, "--target", PYTHON / "Lib" / "site-packages", "--overrides", overrides),
        *("--requirements", ROOT / "requirements.txt", *EXTRAS),
    )
    _run("wineboot", "--init")
    _run("wine", "winecfg", "-v", "win10")
    _run("wineserver", "--wait")
    stamp.write_text(wanted)


def _boot():
    """Starts Wine's services for all commands, or the first would lend them its pipes for good."""
    _run("wineserver", f"--persistent={IDLE_SECONDS}")
    _run("wineboot")


def _shut_down():
    _run("wineserver", "--kill", check=False)  # it fails if nothing runs
    _run("wineserver", "--wait")


def _run(*command, check=True):
    subprocess.run(command, env={**os.environ, **VARIABLES}, stdin=subprocess.DEVNULL, check=check)
