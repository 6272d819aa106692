"""Runs `paizhuo` commands as an operator does, in a process of their own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def paizhuo(*arguments, **variables):
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *map(str, arguments)],
        env={**os.environ, "LC_ALL": "C.UTF-8", **variables},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def complaint(*arguments, **variables):
    """The one line with which a command must fail."""
    result = paizhuo(*arguments, **variables)
    assert result.returncode != 0, result.stdout
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr
