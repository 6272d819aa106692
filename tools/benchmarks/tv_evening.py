"""The TV's memory through an evening of matches, with staged views and a clock that is wound on.

    python -m tools.benchmarks.tv_evening [--minutes 180] [--pictures FOLDER]

Twelve people play at four tables, with an audience that chats and calls winners.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import CDPSession

from tests.support.browser import Phones, launch_chromium, stop_clock
from tests.support.server import Server
from tools import moments as m
from tools.camera import Camera
from tools.screens.kinds import on_tv
from tools.screens.party_tv import audience, give_a_title

SECONDS_A_MOVE = 5
SAMPLES = 6
BREAKS = m.command("configure", settings={"break_seconds": 30})
_SHOWN = """() => ["[data-screen]", ".tv-featured", ".news", ".turning-point", ".verdict"]
  .map((part) => document.querySelector(part))
  .map((part) => part?.dataset.screen ?? part?.textContent).join()"""


def play_on(camera: Camera) -> None:
    """Every table makes a move. A podium stays for a minute, and then the next match begins."""
    evening = camera.evening
    if not evening.room.match_is_on and evening.now > evening.room.last_record_ms + 60_000:
        evening.send(m.VIEWER, "start_match", stages=2, deals=2, final=True)
    for number, table in evening.room.tables.items():
        fan = f"fan{evening.random.randrange(5)}"
        if table.in_play:
            evening.next_move(number)
        for action in evening.you(fan, number)["actions"]:
            if action["type"] == "predict":
                choice = evening.random.choice(action["choices"])
                evening.send(fan, "predict", table=number, choice=choice)
    if evening.random.random() < 0.1:
        member = evening.random.choice(evening.room.members)
        camera.tell(type="emote", member=member.id, name=member.name, table=1, emote="wow")
    camera.catch_up()
    evening.wait(SECONDS_A_MOVE)
    camera.page.clock.fast_forward(1000 * SECONDS_A_MOVE)


def memory(tools: CDPSession) -> str:
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    counters = tools.send("Memory.getDOMCounters")
    return (
        f"{heap / 1e6:.1f} MB, {counters['nodes']} nodes, {counters['jsEventListeners']} listeners"
    )


def run(camera: Camera, minutes: int, pictures: Path | None) -> None:
    page = stop_clock(camera.page)
    camera.open(on_tv(m.then(m.party(4), give_a_title, audience, BREAKS), "#tiles", later=(0,)))
    if not pictures:  # painting would take most of the time
        page.evaluate("document.body.style.opacity = 0")
    tools, steps, shown = page.context.new_cdp_session(page), minutes * 60 // SECONDS_A_MOVE, ""
    for step in range(1, steps + 1):
        play_on(camera)
        if pictures and shown != (shown := page.evaluate(_SHOWN)):
            page.screenshot(
                path=pictures / f"{step * SECONDS_A_MOVE:05}.png", animations="disabled"
            )
        if step % (steps // SAMPLES) == 0:
            rounds = len(camera.evening.records)
            print(
                f"{step * SECONDS_A_MOVE // 60} min, {rounds} rounds: {memory(tools)}", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=int, default=180)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="of each change of scene")
    args = parser.parse_args()
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder, launch_chromium() as chromium, Server(folder) as server:
        phones = Phones(chromium, server.port)
        options = {"width": 1280, "height": 720, "reduced_motion": "no-preference"}
        run(Camera(phones, server, "en", True, **options), args.minutes, args.pictures)
    if phones.problems:
        sys.exit("\n".join(map(str, phones.problems)))


if __name__ == "__main__":
    main()
