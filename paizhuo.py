"""What the installed `paizhuo` command runs.

Our packages have common names, and PYTHONPATH comes before an installed package. So another
project's `config.py` would be taken for ours, unless ours are imported first, from here.
"""

import sys
from importlib import import_module
from pathlib import Path

PACKAGES = ("cli", "config", "game", "rooms")


def main() -> int:
    sys.path.insert(0, str(Path(__file__).parent))
    for package in PACKAGES:
        import_module(package)
    del sys.path[0]

    from cli.main import main as run_command

    return run_command()
