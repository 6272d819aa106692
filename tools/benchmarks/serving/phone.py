"""What a guest feels on a cheap phone and a slow line."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from tests.support.browser import Phones, launch_chromium
from tests.support.client import Guest, Socket, agree, make_move, play_out, seat_table
from tools.benchmarks.serving.bench import Bench
from tools.benchmarks.serving.processes import Paizhuo

SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
CPU_SLOWDOWN = 4

# Notes when the hand's size changes, when Play is tapped, the frames drawn and the long tasks.
WATCH = """
window.seen = {hand: [], tasks: [], frames: 0};
const count = () => document.querySelectorAll("#hand .card").length;
const now = () => ({at: performance.now(), frame: seen.frames});
new MutationObserver(() => {
  if (count() !== (seen.hand.at(-1)?.cards ?? 0)) seen.hand.push({cards: count(), ...now()});
}).observe(document, {childList: true, subtree: true});
addEventListener("click", () => {
  seen.tap = now();
  const next = () => seen.frames++ < seen.tap.frame + 60 && requestAnimationFrame(next);
  requestAnimationFrame(next);
}, true);
const noteTasks = (list) => seen.tasks.push(...list.getEntries().map((task) => task.duration));
new PerformanceObserver(noteTasks).observe({type: "longtask"});
"""

# Notes how long after the navigation began each part of the analysis board was painted.
WATCH_THE_BOARD = """
window.shown = {};
const awaited = new Set([".seat-hand", ".why"]);
new MutationObserver(() => {
  for (const part of awaited) {
    if (!document.querySelector(part)) continue;
    awaited.delete(part);
    requestAnimationFrame(() => setTimeout(() => { shown[part] = performance.now(); }));
  }
}).observe(document, {childList: true, subtree: true});
"""


class SlowPhone:
    def __init__(self, phones: Phones, guest: Guest, **options: Any) -> None:
        self.page: Page = phones.new(
            locale="zh-CN", reduced_motion="no-preference", plays_clip=True, **options
        )
        phones.sign_in(self.page, guest)
        self.page.add_init_script(WATCH)
        self.tools = self.page.context.new_cdp_session(self.page)
        self.tools.send("Network.enable")
        self.tools.send("Network.emulateNetworkConditions", SLOW_LINE)
        self.slow_down(CPU_SLOWDOWN)
        self.frames: list[str] = []
        self.tools.on(
            "Network.webSocketFrameReceived",
            lambda frame: self.frames.append(frame["response"]["payloadData"]),
        )

    def slow_down(self, rate: int) -> None:
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def load_hand(self, code: str) -> tuple[float, int, int]:
        """Seconds from the link to the cards, and the requests and bytes until then."""
        self.page.goto(f"/r/{code}/", wait_until="commit")
        self.page.wait_for_selector("#hand .card")
        self.page.wait_for_load_state("load")
        self.page.wait_for_timeout(1000)
        at = self.page.evaluate("seen.hand[0].at")
        entries = self.page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")
        sizes = [
            each["transferSize"]
            for each in entries
            if "transferSize" in each and each["startTime"] < at
        ]
        return at / 1000, len(sizes), sum(sizes)

    def wait_for(self, socket: Socket) -> None:
        """Until the page has the version that this socket has."""
        text = f'"version":{socket.catch_up().view["version"]},'
        while not any(text in frame for frame in self.frames[-20:]):
            self.page.wait_for_timeout(10)


def phone(bench: Bench) -> dict[str, str]:
    with (
        launch_chromium() as chromium,
        bench.start("daphne") as server,
        _phones(chromium, server) as phones,
    ):
        return {
            **_first_view(bench, server, phones),
            **_analysis_board(bench, server, phones),
            **_a_round(bench, server, phones),
            **_long_tasks(bench, server, phones),
            **_memory(bench, server, phones),
        }


@contextmanager
def _phones(chromium: Browser, server: Paizhuo) -> Iterator[Phones]:
    phones = Phones(chromium, server.port)
    yield phones
    phones.close()


@contextmanager
def _table(server: Paizhuo, game: str, people: int, **rules: object) -> Iterator[list[Socket]]:
    names = [f"Guest {number}" for number in range(people)]
    _, sockets = seat_table(server, game, names, rules=rules, settings={"turn_seconds": 300})
    with ExitStack() as stack:
        for socket in sockets:
            stack.callback(socket.close)
        yield sockets


def _deal_to_landlord(sockets: list[Socket]) -> Socket:
    sockets[0].do("deal")
    return next(each for each in sockets if each.catch_up().can("play"))


def _first_view(bench: Bench, server: Paizhuo, phones: Phones) -> dict[str, str]:
    cold, cached = [], []
    with _table(server, "doudizhu", 3, landlord="random") as sockets:
        landlord = _deal_to_landlord(sockets)
        for _ in range(bench.plan.page_loads):
            slow = SlowPhone(phones, landlord.guest)
            cold.append(slow.load_hand(landlord.table["code"]))
            slow.page.goto("about:blank")
            cached.append(slow.load_hand(landlord.table["code"])[0])
            slow.page.context.close()
    seconds, requests, size = map(median, zip(*cold, strict=True))
    fetched = f"{requests:.0f} requests, {size / 1000:.0f} KB"
    return {
        "From the link to one's cards, cold": f"{seconds:.1f} s; {fetched}",
        "The same, cached": f"{median(cached):.1f} s",
    }


def _analysis_board(bench: Bench, server: Paizhuo, phones: Phones) -> dict[str, str]:
    """Each phone opens it for the first time, from the result of a round."""
    times = []
    with _table(server, "doudizhu", 3, landlord="random") as sockets:
        landlord = _deal_to_landlord(sockets)
        while agree(sockets)[0].table["phase"] != "done":
            _move(sockets)
        for _ in range(bench.plan.page_loads):
            page = SlowPhone(phones, landlord.guest).page
            page.add_init_script(WATCH_THE_BOARD)
            page.goto(f"/r/{landlord.table['code']}/")
            page.wait_for_selector("[data-key=analysis]")
            page.wait_for_timeout(1500)
            page.locator("[data-key=analysis]").tap()
            page.wait_for_function("() => window.shown?.['.why']")
            times.append(page.evaluate("[shown['.seat-hand'], shown['.why']]"))
            page.context.close()
    table, verdicts = (median(each) / 1000 for each in zip(*times, strict=True))
    return {
        "From tapping Analysis until the table is painted": f"{table:.2f} s",
        "The same, until the bot's verdicts are": f"{verdicts:.2f} s",
    }


def _a_round(bench: Bench, server: Paizhuo, phones: Phones) -> dict[str, str]:
    with _table(server, "doudizhu", 3, landlord="random") as sockets:
        landlord = _deal_to_landlord(sockets)
        slow = SlowPhone(phones, landlord.guest)
        slow.load_hand(landlord.table["code"])
        page = slow.page
        page.locator(".hand-card").last.tap()
        page.wait_for_timeout(1200)
        page.locator("[data-key=play]").tap()
        page.wait_for_function("() => seen.hand.at(-1).cards === 19")
        tap, gone = page.evaluate("[seen.tap, seen.hand.at(-1)]")
        landlord.until(lambda view: view["table"]["round"]["last"])

        slow.slow_down(1)
        slow.tools.send("Network.emulateNetworkConditions", SLOW_LINE | {"latency": 0})
        slow.wait_for(landlord)
        start, moves = len(slow.frames), 3 * bench.plan.drawn_moves
        for _ in range(moves):
            _move(sockets)
            slow.wait_for(landlord)
        frames = slow.frames[start:]
        page.context.close()
    views = [frame for frame in frames if frame.startswith(('{"type":"view"', '{"type":"change"'))]
    in_views, in_all = (len("".join(each).encode()) / moves for each in (views, frames))
    late = f"{gone['at'] - tap['at']:.0f} ms, with {gone['frame'] - tap['frame']} frames between"
    return {
        "From tapping Play until the cards leave the hand": late,
        "Bytes sent to the phone for a move": f"{in_all:,.0f}, of which views {in_views:,.0f}",
    }


def _move(sockets: list[Socket]) -> None:
    """The first hint where there is one, so that plays are of all lengths and passes are few."""
    host, player = sockets[0], next((each for each in agree(sockets) if each.can("play")), None)
    if host.table["phase"] in ("lobby", "done"):
        for socket in sockets:
            socket.do("ready")
    elif player and (options := player.ask("hint")["options"]):
        player.do("play", cards=options[0])
    else:
        make_move(sockets)


def _tasks_during(slow: SlowPhone, tables: list[list[Socket]], moves: int) -> str:
    """Moves come three a second, which is a fast table."""
    slow.page.wait_for_timeout(1500)
    slow.page.evaluate("seen.tasks = []")
    for move in range(moves):
        _move(tables[move % len(tables)])
        slow.page.wait_for_timeout(333)
    tasks = slow.page.evaluate("seen.tasks")
    slow.page.context.close()
    return f"{len(tasks)} in {moves} moves" + (
        f", the longest {max(tasks):.0f} ms" if tasks else ""
    )


def _long_tasks(bench: Bench, server: Paizhuo, phones: Phones) -> dict[str, str]:
    found, moves = {}, bench.plan.drawn_moves
    with _table(server, "doudizhu", 4, players=4, landlord="random") as sockets:
        landlord = _deal_to_landlord(sockets)
        slow = SlowPhone(phones, landlord.guest)
        slow.load_hand(landlord.table["code"])
        found["Tasks over 50 ms, with 33 cards in hand"] = _tasks_during(
            slow, [sockets], moves // 2
        )
    with _table(server, "niu", 20, decks=2, banker="grab_seen") as sockets:
        sockets[0].do("deal")
        slow = SlowPhone(phones, sockets[0].guest)
        slow.load_hand(sockets[0].table["code"])
        found["The same, with 20 players of Niu"] = _tasks_during(slow, [sockets], moves - 2)
    found["The same, on a TV with 8 tables"] = _tasks_of_tv(server, phones, moves)
    return found


def _tasks_of_tv(server: Paizhuo, phones: Phones, moves: int) -> str:
    with _table(server, "doudizhu", 24, landlord="random") as sockets:
        host = sockets[0]
        host.do("seat_everyone")
        tables = [
            [each for each in sockets if each.catch_up().table["number"] == n] for n in range(1, 9)
        ]
        for socket in sockets:
            socket.do("ready")
        slow = SlowPhone(phones, Guest(server), width=1920, height=1080, is_mobile=False)
        slow.page.goto(f"/r/{host.table['code']}/tv/")
        slow.page.wait_for_selector("#tiles[aria-busy=false] .table-tile")
        return _tasks_during(slow, tables, moves)


def _memory(bench: Bench, server: Paizhuo, phones: Phones) -> dict[str, str]:
    rounds, sizes = bench.plan.remembered_rounds, []
    with _table(server, "niu", 3) as sockets:
        sockets[0].do("deal")
        slow = SlowPhone(phones, sockets[0].guest)
        slow.load_hand(sockets[0].table["code"])
        slow.slow_down(1)
        slow.tools.send(
            "Network.emulateNetworkConditions", SLOW_LINE | {"latency": 0, "downloadThroughput": -1}
        )
        for number in range(1, rounds + 1):
            play_out(sockets)
            sockets[0].do("deal")
            slow.wait_for(sockets[0])
            if number in (rounds // 5, rounds):
                slow.page.wait_for_timeout(1500)
                slow.tools.send("HeapProfiler.collectGarbage")
                heap = slow.tools.send("Runtime.getHeapUsage")["usedSize"]
                nodes = slow.tools.send("Memory.getDOMCounters")["nodes"]
                sizes.append(f"{heap / 1e6:.1f} MB and {nodes:,} nodes")
    return {f"Memory after {rounds // 5} rounds, and after {rounds}": "; ".join(sizes)}
