"""The Python environments that are measured: each holds what a user installs, and no more.

The developers' own would not do. It has `click`, and wherever that can be imported Autobahn
colours its debug lines before it drops them.
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WORK = ROOT / "build" / "bench"
RLCARD = "rlcard==1.2.0"


def python_with(extra=None):
    """An interpreter with requirements.txt, and one of the package's extras or "rlcard"."""
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    added = {**extras["optional-dependencies"], "rlcard": [RLCARD], None: []}[extra]
    pins = ROOT / "requirements-dev.txt"
    wanted = "\n".join([sys.version, pins.read_text("utf-8"), *added])
    folder = WORK / f"venv-{extra or 'default'}"
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        print(f"Installing {folder.relative_to(ROOT)}, once.", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        wants = ["--requirement", ROOT / "requirements.txt", "--constraint", pins, *added]
        subprocess.run([*install, *wants], check=True)
        stamp.write_text(wanted, "utf-8")
    return python


def pinned(package):
    pins = (ROOT / "requirements-dev.txt").read_text("utf-8")
    return re.search(rf"^{package}==(\S+)", pins, re.MULTILINE)[1]
