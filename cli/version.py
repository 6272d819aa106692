import sys
import tomllib
from importlib import metadata
from pathlib import Path


def version() -> str:
    """A checkout and the app are not installed, so they have only pyproject.toml to go by."""
    root = Path(__file__).resolve().parent.parent
    if not (root / "manage.py").exists() and not hasattr(sys, "frozen"):
        return metadata.version("paizhuo")
    return str(tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"])
