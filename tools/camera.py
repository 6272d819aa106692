"""Puts a screen of tools/screens on a page of a real server.

A table's views are staged, and come over a socket that stands in for the server's. So one page
shows one screen after another, and nothing has to be played or waited for.
"""

import json
from collections.abc import Iterable
from functools import cache
from urllib.parse import parse_qs

from playwright.sync_api import Page, Route, ViewportSize, WebSocketRoute

from cli.terminal.language import translator
from game.doudizhu.bot.reasons import SAVE_EITHER
from game.records.analysis import analyse
from game.records.frames import replay_of
from tests.support.browser import Phones
from tests.support.client import Guest
from tests.support.evenings import plant
from tests.support.party import as_json
from tests.support.server import Server
from tools.moments import VIEWER, Evening, Json, Moment
from tools.screens.kinds import PLAY, Screen

LOCALES = {"en": "en-US", "zh": "zh-CN"}
AWAY_ON_AUTO, AWAY = "m3", "m6"  # the third and the sixth to join
UNANSWERED = ("cut", "large_print")  # a page sends these by itself if they are offered

_DRAWN = """async () => {
  await Promise.all([...document.images].map((image) => image.decode()));
  await new Promise((drawn) => requestAnimationFrame(drawn));
}"""

_JUMP = """async (seconds) => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000 * seconds;
  dispatchEvent(new Event("resize"));
}"""

_SET_LARGE_PRINT = """(on) => {
  const changes = on !== document.documentElement.classList.contains("large-print");
  localStorage.setItem("paizhuo.largePrint", on);
  // Only the table's page listens. Another has loaded with the print of the screen before.
  document.documentElement.classList.toggle("large-print", on);
  dispatchEvent(new CustomEvent("preference", {detail: "largePrint"}));
  return changes;
}"""


@cache
def staged(moment: Moment, language: str) -> Evening:
    return moment(language)


class Camera:
    """One browser tab, in one language, as a phone or as the TV."""

    def __init__(
        self, phones: Phones, server: Server, language: str, tv: bool = False, **options: object
    ) -> None:
        self.page: Page = phones.new(locale=LOCALES[language], is_mobile=False, **options)
        self.language = language
        self._server = server
        opener = Guest(server)
        self._code = opener.open_room()
        phones.sign_in(self.page, opener)
        self._table_path = f"/r/{self._code}/" + ("tv/" if tv else "")
        self._tv = tv
        self._loaded_for: tuple[str | None, str] | None = None  # the viewer and the query
        self._viewer: str | None = None
        self._held_to: int | None = None
        self._views_shown = self._round_number = 0
        self._serves_replays = False
        self.evening: Evening
        self._view: Json
        self._socket: WebSocketRoute
        self.page.route_web_socket("**/ws/**", self._accept)
        self.page.route("**/standings.json", self._serve_standings)
        self.page.route("**/results.json?*", self._serve_results)
        self.page.route("**/rounds/*.json", lambda route: route.abort())
        self.page.route("**/rounds/*/frames.json*", self._serve_replay)
        self.page.route("**/rounds/*/analysis.json*", self._serve_replay)

    def open(self, screen: Screen) -> None:
        """Begins to show a screen, and does not wait for it."""
        if screen.moment:
            self.evening = staged(screen.moment, self.language)
        self._serves_replays = bool(screen.seconds_later)
        if screen.seconds_later:
            self._loaded_for = None
        if screen.path:
            self._loaded_for = None
            self.page.goto(screen.path.format(code=screen.moment and self._planted(screen.moment)))
        else:
            self._show_table(None if self._tv else screen.viewer, screen.query)

    def show(self, screen: Screen) -> Page:
        self.open(screen)
        if self.page.evaluate(_SET_LARGE_PRINT, screen.large_print) and not screen.path:
            self.change()  # an open sheet draws its switch again
        for seconds in screen.seconds_later:
            self.page.evaluate(_JUMP, seconds)
            self.page.wait_for_selector(screen.shows)
            self._loaded_for = None
        for selector in screen.taps:
            if selector == PLAY:
                self.pick(self.evening.ambiguous_lead(VIEWER)[0])
            self.page.locator(selector).first.dispatch_event("click")
        self.page.wait_for_selector(screen.shows)
        self.page.evaluate(_DRAWN)
        return self.page

    def change(self, **table: object) -> None:
        """Sends the table's view again, with these fields changed."""
        self._views_shown += 1
        self._view["version"] = self._views_shown
        self._view["table"] |= table
        self._send_view()

    def catch_up(self) -> None:
        """Tells the page what has happened in `evening` since it was shown."""
        self._views_shown += 1
        self._view = self._staged_view()
        self._send_view()

    def tell(self, **event: object) -> None:
        """Sends a passing event, such as a line of chat."""
        self._socket.send(json.dumps(event))

    def resize(self, width: int, height: int) -> None:
        size: ViewportSize = {"width": width, "height": height}
        if self.page.viewport_size != size:
            self.page.set_viewport_size(size)
            self.page.evaluate(_DRAWN)

    def pick(self, cards: Iterable[str]) -> None:
        for card in cards:
            self.page.locator(f".hand-card:has([data-card='{card}'])").dispatch_event("click")

    @cache  # noqa: B019  (a camera lasts as long as its run)
    def _planted(self, moment: Moment) -> str:
        return str(plant(self._server, staged(moment, self.language)))

    def _show_table(self, viewer: str | None, query: str) -> None:
        self._viewer = viewer
        self._held_to = next(map(int, parse_qs(query[1:]).get("table", ())), None)
        self._views_shown += 1
        self._round_number = 2 * self._views_shown + 10
        self._view = self._staged_view()
        # A page remembers the whole room, and would show how this one differs from the last.
        if len(self.evening.room.tables) > 1 or self.evening.room.match:
            self._load(query)
            self._loaded_for = None
            return
        if self._loaded_for == (viewer, query):
            while self.page.locator(".sheet").count():
                self.page.locator(".sheet-close").last.dispatch_event("click")
            self._send_view()
        else:
            self._load(query)
        round_ = self._view["table"]["round"]
        # The bar names the round, or else the room, so it shows when this view has been drawn.
        place = str(round_["number"]) if round_ else self._code
        self.page.locator("#bar, #tv .invitation-code").filter(has_text=place).first.wait_for(
            state="attached"
        )

    def _load(self, query: str) -> None:
        self._loaded_for = (self._viewer, query)
        self.page.goto(self._table_path + query)

    def _staged_view(self) -> Json:
        view = self.evening.view(self._viewer, self._held_to)
        view["version"] = self._views_shown
        table = view["table"]
        table |= {"code": self._code, "notices": []}
        self._mark_away(table["members"])
        # The page checks each deal against what it was told of that round before, so no two
        # screens share a number.
        number = self._round_number
        table["next"]["number"] = number + 1
        if table["round"] and not (self._tv and table["tables"] > 1):
            table["round"]["number"] = number
        you = view["you"]
        you["actions"] = [each for each in you["actions"] if each["type"] not in UNANSWERED]
        return view

    def _mark_away(self, members: list[Json]) -> None:
        for member in members:
            member["auto"] = member["id"] == AWAY_ON_AUTO
            if member["id"] in (AWAY_ON_AUTO, AWAY) and not member["bot"]:
                member["presence"] = member["presence"].replace("here", "away")

    def _send_view(self) -> None:
        """Every part is sent, and the page takes those that it watches."""
        roster = self.evening.roster
        self._mark_away(roster["members"])
        own = self._view["table"]
        numbers = self.evening.room.tables
        tables = [own if one == own["number"] else self.evening.view_of(one) for one in numbers]
        for table in tables:
            self._mark_away(table["members"])
        self._socket.send(json.dumps({"type": "presence", "online": [], "watchers": 1}))
        self._socket.send(json.dumps(self._view | {"roster": roster, "tables": tables}))

    def _accept(self, socket: WebSocketRoute) -> None:
        self._socket = socket
        socket.on_message(self._answer)
        self._send_view()

    def _answer(self, frame: str | bytes) -> None:
        command = json.loads(frame)
        if command["type"] == "subscribe":
            self._send_view()
            return
        if command["type"] == "ping":
            answer = {"type": "pong", "version": self._views_shown}
        elif command["type"] == "play":
            readings = self.evening.ambiguous_lead(VIEWER)[1]
            answer = {"type": "error", "code": "ambiguous_play", "readings": readings}
        elif command["type"] == "hint":
            why = translator(self.language)(SAVE_EITHER)  # the longest of the bot's reasons
            answer = {"type": "hint", "options": [], "pass": True, "choice": None, "why": why}
        elif command["type"] in ("combinations", "moves"):
            answer = self.evening.answer(self._viewer, command)
        else:
            return
        self._socket.send(json.dumps(answer | {"id": command["id"]}))

    def _serve_results(self, route: Route) -> None:
        if self._code in route.request.url:
            route.fulfill(json=self.evening.results())
        else:  # a page of the history, whose room the server has
            route.fallback()

    def _serve_standings(self, route: Route) -> None:
        route.fulfill(json=self.evening.standings())

    def _serve_replay(self, route: Route) -> None:
        """Of that table's latest round, since staged rounds have numbers of their own."""
        if self._code not in route.request.url:  # an analysis board, whose room the server has
            route.fallback()
            return
        path, _, table = route.request.url.partition("?table=")
        records = [record for record in self.evening.records if record.table == int(table)]
        if not (self._serves_replays and records):
            route.abort()
        else:
            answer = replay_of if path.endswith("frames.json") else analyse
            route.fulfill(json=as_json(answer(records[-1])))
