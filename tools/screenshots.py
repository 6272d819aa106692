"""Take the README's pictures, or with --all every screen at every size.

    python -m tools.screenshots [--all FOLDER] [--only REGEX]

The pages come from a real server. The views are staged (see moments.py), so that the same
cards are on the table each time.
"""

import argparse
import json
import re
import sys
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.browser import Phones, launch_chromium
from tests.support.client import Guest
from tests.support.server import Server
from tools.moments import MOMENTS, VIEWER, WILD_CHOOSER

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOWN_ADDRESS = "http://192.168.1.23:8000"
LOCALES = {"en": "en-US", "zh": "zh-CN"}
# Width, height, and the size of text.
SCREENS = {
    "320": (320, 520, "100%"),
    "360": (360, 640, "100%"),
    "390": (390, 760, "100%"),
    "large-text": (360, 640, "200%"),
    "landscape": (667, 340, "100%"),
    "laptop": (1280, 720, "100%"),
    "tv": (1920, 1080, ""),
}


@cache
def staged(moment, language):
    return MOMENTS[moment](language)


class Camera:
    def __init__(self, phones, code):
        self.phones = phones
        self.code = code

    @contextmanager
    def open(self, moment, language, tv, scale=1):
        evening = staged(moment, language)
        page = self.phones.new(locale=LOCALES[language], device_scale_factor=scale, is_mobile=False)
        view = evening.view(None if tv else VIEWER)
        view["table"] |= {"code": self.code, "notices": []}
        members = [member["id"] for member in view["table"]["members"]]
        presence = {"type": "presence", "online": members[:5] + members[6:], "watchers": 1}

        def serve(socket):
            def answer(frame):
                command = json.loads(frame)
                if command["type"] == "ping":
                    socket.send(json.dumps({"type": "pong", "id": command["id"], "version": 1}))
                elif command["type"] == "play":
                    error = {"type": "error", "id": command["id"], "code": "ambiguous_play"}
                    socket.send(json.dumps({**error, "readings": evening.doubtful_lead(VIEWER)[1]}))

            socket.on_message(answer)
            socket.send(json.dumps(view))
            socket.send(json.dumps(presence))

        page.route_web_socket("**/ws/**", serve)
        page.route("**/standings.json", lambda route: route.fulfill(json=evening.standings()))
        page.route("**/rounds/*.json", lambda route: route.abort())
        page.goto(f"/r/{self.code}/" + ("tv/" if tv else ""))
        page.wait_for_selector(".felt, .podium-step")
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        if moment == WILD_CHOOSER and not tv:
            pick(page, evening.doubtful_lead(VIEWER)[0])
            page.locator("[data-key=play]").tap()
            page.wait_for_selector(".reading")
        yield page
        page.context.close()


def pick(page, cards):
    for card in cards:
        page.locator(f".hand-card:has([data-card='{card}'])").tap()


def take(page, screen, path):
    width, height, text_size = SCREENS[screen]
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    page.screenshot(path=path)


def take_all(camera, folder, only):
    folder.mkdir(parents=True, exist_ok=True)
    for moment, language, tv in product(MOMENTS, LOCALES, (False, True)):
        names = {screen: f"{moment}.{screen}.{language}.png" for screen in SCREENS}
        screens = [
            each for each in SCREENS if (each == "tv") == tv and re.search(only, names[each])
        ]
        if screens:
            with camera.open(moment, language, tv) as page:
                for screen in screens:
                    take(page, screen, folder / names[screen])


def shrink(path):
    """A palette makes the file less than half the size."""
    with Image.open(path) as picture:
        colours = picture.convert("RGB")
    palette = colours.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4)
    palettized = colours.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG)
    palettized.save(path, optimize=True)


def take_for_readme(camera):
    IMAGES.mkdir(parents=True, exist_ok=True)
    with camera.open("doudizhu-playing", "en", tv=False, scale=1.5) as page:
        pick(page, staged("doudizhu-playing", "en").favourite_play(VIEWER)["cards"])
        take(page, "390", IMAGES / "phone.png")
    with camera.open("niu-10-result", "en", tv=True, scale=0.625) as page:
        take(page, "tv", IMAGES / "tv.png")
    for name in ("phone.png", "tv.png"):
        shrink(IMAGES / name)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="write every screen there")
    parser.add_argument("--only", default="", metavar="REGEX", help="of the files' names")
    args = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(folder, env={"PAIZHUO_PUBLIC_URL": SHOWN_ADDRESS}) as server,
        launch_chromium() as chromium,
    ):
        phones = Phones(chromium, server.port)
        camera = Camera(phones, Guest(server).open_room())
        if args.all:
            take_all(camera, args.all, args.only)
        else:
            take_for_readme(camera)
    if phones.problems:
        sys.exit("\n".join(map(str, phones.problems)))


if __name__ == "__main__":
    main()
