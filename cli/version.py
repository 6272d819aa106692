import tomllib
from importlib import metadata
from pathlib import Path


def version() -> str:
    """A checkout runs without being installed, so it has only its pyproject.toml to go by."""
    root = Path(__file__).resolve().parent.parent
    if not (root / "manage.py").exists():
        return metadata.version("paizhuo")
    return str(tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"])
