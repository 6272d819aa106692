"""Take the docs' pictures, or with --all every screen at every size.

    python -m tools.screenshots [--all FOLDER] [--only REGEX]

The screens are those of tools/screens, with the same cards on the table each time.
"""

import argparse
import re
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.browser import Phones, launch_chromium
from tests.support.desktop import Desktop
from tests.support.server import Server
from tools.camera import LOCALES, Camera
from tools.moments import VIEWER
from tools.screens import SCREENS

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOWN_ADDRESS = "http://192.168.1.23:8000"
# Width, height, and the size of text.
SIZES = {
    "320": (320, 520, ""),
    "360": (360, 640, ""),
    "390": (390, 760, ""),
    "large-text": (360, 640, "200%"),
    "667": (667, 340, ""),
    "844": (844, 390, ""),
    "laptop": (1280, 720, ""),
    "tv": (1920, 1080, ""),
    "tv-720": (1280, 720, ""),
}
# The docs' pictures, each with its screen, language and size.
PICTURES = {
    "phone.png": ("doudizhu-3-playing", "en", "390"),
    "tv.png": ("tv-4-tables", "en", "tv"),
    "zh-phone.png": ("doudizhu-3-playing", "zh", "390"),
    "zh-tables.png": ("floor-offer", "zh", "390"),
    "zh-match.png": ("match-setup", "zh", "390"),
    "zh-scorepad.png": ("scorepad-doudizhu", "zh", "390"),
    "zh-tv.png": ("tv-4-tables", "zh", "tv"),
}


def take(camera: Camera, size: str, path: Path) -> None:
    width, height, text_size = SIZES[size]
    camera.page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    camera.resize(width, height)
    camera.page.wait_for_selector("#tiles[aria-busy=true]", state="detached")
    camera.page.screenshot(path=path)


def take_all(phones: Phones, server: Server, folder: Path, only: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for language, tv in product(LOCALES, (False, True)):
        camera = Camera(phones, server, language, tv)
        for name, screen in SCREENS.items():
            files = {
                size: f"{name}.{size}.{language}.png"
                for size in SIZES
                if size.startswith("tv") == tv
            }
            files = {size: file for size, file in files.items() if re.search(only, file)}
            if files and (screen.is_on_tv if tv else screen.is_on_phone):
                camera.show(screen)
                for size, file in files.items():
                    take(camera, size, folder / file)


def shrink(path: Path) -> None:
    """A palette makes the file less than half the size."""
    with Image.open(path) as picture:
        colours = picture.convert("RGB")
    palette = colours.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4)
    palettized = colours.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG)
    palettized.save(path, optimize=True)


def take_for_docs(phones: Phones, server: Server, desktop: Desktop) -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    for file, (name, language, size) in PICTURES.items():
        is_tv, screen = size == "tv", SCREENS[name]
        camera = Camera(
            phones, server, language, is_tv, device_scale_factor=0.625 if is_tv else 1.5
        )
        camera.show(screen)
        if name == "doudizhu-3-playing" and (play := camera.evening.favourite_play(VIEWER)):
            camera.pick(play["cards"])
        take(camera, size, IMAGES / file)
        shrink(IMAGES / file)
    laptop = phones.new(1100, 560, LOCALES["zh"], is_mobile=False)
    laptop.goto(desktop.link())
    laptop.wait_for_selector(".scan-address")
    laptop.locator("#welcome").screenshot(path=IMAGES / "zh-laptop.png")
    shrink(IMAGES / "zh-laptop.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="write every screen there")
    parser.add_argument("--only", default="", metavar="REGEX", help="of the files' names")
    args = parser.parse_args()
    with TemporaryDirectory() as folder, launch_chromium() as chromium:
        desktop = Desktop(Path(folder))
        variables = {"PAIZHUO_PUBLIC_URL": SHOWN_ADDRESS, **desktop.env}
        with Server(folder, args=["--open"], env=variables) as server:
            phones = Phones(chromium, server.port)
            if args.all:
                take_all(phones, server, args.all, args.only)
            else:
                take_for_docs(phones, server, desktop)
    if phones.problems:
        sys.exit("\n".join(map(str, phones.problems)))


if __name__ == "__main__":
    main()
