import html
import re

from rooms.limits import WRONG_CODES
from tests.support.client import Guest, seat_table

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


class Screen:
    def __init__(self, server):
        self.http = Guest(server).http
        self.page = self.http.get("/tv").text
        self.url = html.unescape(re.search(r'data-waiting-url="(.+?)"', self.page)[1])
        self.code = re.search(r'class="screen-code">(\w+)<', self.page)[1]

    @property
    def destination(self):
        return self.http.get(self.url).json()["destination"]


def send(guest, screen, destination):
    return guest.post("/tv/send/", data={"screen": screen, "destination": destination}).status_code


def test_a_member_sends_their_own_room_and_only_that_screen_learns_it(server):
    code, (ann,) = seat_table(server, names=["Ann"])
    ann.do("add_table", game="niu")
    other_code, (bo,) = seat_table(server, names=["Bo"])
    screen, second_table = Screen(server), f"/r/{code}/tv/?table=2"
    assert code not in screen.page

    assert send(Guest(server), screen.code, second_table) == 403
    assert send(bo.guest, screen.code, second_table) == 403
    assert send(ann.guest, screen.code, "https://example.com/") == 403
    assert send(ann.guest, "0000", second_table) == 404
    assert screen.destination == ""

    as_typed = f" {screen.code[:2]} {screen.code[2:]}".lower().translate(FULL_WIDTH)
    assert send(ann.guest, as_typed, second_table) == 200
    assert send(ann.guest, screen.code, second_table) == 200  # a second tap
    assert send(bo.guest, screen.code, f"/r/{other_code}/tv/") == 404
    assert screen.destination == second_table
    onlooker = bo.guest.http.get("/tv/waiting.json", params={"screen": screen.code, "secret": "é"})
    assert onlooker.json() == {"destination": None}


def test_wrong_codes_are_limited_and_then_a_right_one_is_refused_too(start_server):
    slowly = "from rooms import limits; limits.wrong_codes._rate = limits.Rate({}, 0)"
    server = start_server(
        env={"PAIZHUO_RATE_LIMITS": "on"}, prelude=slowly.format(WRONG_CODES.burst)
    )
    code, (ann,) = seat_table(server, names=["Ann"])
    screen, room = Screen(server), f"/r/{code}/tv/"
    assert {send(ann.guest, "0000", room) for _ in range(WRONG_CODES.burst)} == {404}
    assert send(ann.guest, "0000", room) == 429
    assert send(ann.guest, screen.code, room) == 429
    assert screen.destination == ""
