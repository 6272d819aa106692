"""Builds a folder that runs Paizhuo with no Python installed, for this system: `make app`."""

import argparse
import platform
import re
import shutil
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

ROOT = Path(__file__).parents[2]
NAME = "Paizhuo"
PACKAGES = ("cli", "config", "game", "rooms")
# Each file or folder, and where it goes. As in the wheel, Django finds pages inside the app.
DATA = {
    "templates": "rooms/templates",
    "static": "rooms/static",
    "rooms/locale": "rooms/locale",
    "game/doudizhu/bot/weights.npz": "game/doudizhu/bot",
    "game/doudizhu/critic/weights.npz": "game/doudizhu/critic",
    "pyproject.toml": ".",
}
# Our extras and the developers' tools, which libraries import if they happen to be installed.
LEFT_OUT = (
    *("uvicorn", "websockets", "prometheus_client", "psycopg", "psutil"),
    *("PIL", "pytest", "_pytest", "hypothesis", "mypy", "setuptools", "tkinter", "pygments"),
)


def own_modules() -> list[str]:
    """All of them, since commands, migrations and games are imported by name."""
    return [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for package in PACKAGES
        for path in sorted((ROOT / package).rglob("*.py"))
    ]


def libraries() -> list[str]:
    """Their metadata goes into the app, since it holds their licences."""
    installed = {plain_name(each.name) for each in metadata.distributions()}
    pins = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    return sorted(installed & {plain_name(pin.partition("==")[0]) for pin in pins})


def plain_name(library: str) -> str:
    return re.sub("[-_.]+", "-", library).lower()


def build(destination: Path) -> Path:
    uvloop = ["uvloop"] if find_spec("uvloop") else []  # imported by name, and not on Windows
    with TemporaryDirectory() as work:
        PyInstaller.__main__.run(
            [
                str(ROOT / "cli" / "app.py"),
                *("--name", NAME, "--noconfirm", "--noupx", "--log-level", "ERROR"),
                *("--distpath", str(destination), "--workpath", work, "--specpath", work),
                *("--paths", str(ROOT), "--additional-hooks-dir", str(ROOT / "tools/app/hooks")),
                *(f"--hidden-import={module}" for module in [*own_modules(), *uvloop]),
                *(f"--exclude-module={module}" for module in LEFT_OUT),
                *(f"--add-data={ROOT / source}:{target}" for source, target in DATA.items()),
                *(f"--copy-metadata={library}" for library in libraries()),
                "--collect-data=autobahn",
            ]
        )
    folder = destination / NAME
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(ROOT / "tools/app/README.txt", folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.app", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR")
    parser.add_argument("--no-zip", action="store_true", help="make only the folder")
    args = parser.parse_args()
    folder = build(args.into.resolve())
    print(folder)
    if not args.no_zip:
        name = f"{folder}-{platform.system()}-{platform.machine()}"
        print(shutil.make_archive(name, "zip", folder.parent, NAME))


if __name__ == "__main__":
    main()
