import pytest

from tests.support.client import Guest

ONE_ROOM = """
from rooms import limits
limits.new_rooms._rate = limits.Rate(burst=1, per_second=0)
"""


def practise(guest, **form):
    response = guest.post("/practice/", data=form)
    assert response.status_code == 302, response.text
    return response.headers["location"].split("/")[2]


def table_of(guest, code):
    view = guest.http.get(f"/r/{code}/view").json()
    assert view["you"]["member"] == view["table"]["host"]
    return view["table"]


@pytest.mark.parametrize(
    ("form", "phase", "levels"),
    [
        ({"game": "doudizhu"}, "bidding", ["easy", "easy"]),
        ({"game": " Ｎｉｕ ", "level": "Strong "}, "showing", ["strong", "strong"]),
        ({"game": "niu", "preset": "grab_seen", "level": ""}, "grabbing", ["easy", "easy"]),
        ({"game": "doudizhu", "preset": "two", "level": "normal"}, "bidding", ["normal"]),
    ],
)
def test_practice_is_dealt_at_once_against_bots_with_no_name_or_clock(server, form, phase, levels):
    guest = Guest(server)
    table = table_of(guest, practise(guest, **form))
    assert (table["practice"], table["phase"], table["round"]["deadline"]) == (True, phase, None)
    assert table["settings"]["turn_seconds"] == 0
    assert [member.get("level") for member in table["members"]] == [None, *levels]
    assert len(table["round"]["players"]) == 1 + len(levels)


def test_a_second_tap_opens_no_second_room(server):
    ann, bo = Guest(server), Guest(server)
    code = practise(ann, game="niu", token="once")
    commitment = table_of(ann, code)["round"]["commitment"]
    assert practise(ann, game="niu", token="once") == code
    assert table_of(ann, code)["round"]["commitment"] == commitment
    others = [
        practise(bo, game="niu", token="once"),
        practise(ann, game="doudizhu", token="once"),
        practise(ann, game="niu", token="again"),
        ann.open_room("niu", token="once"),
    ]
    assert len({code, *others}) == 5


def test_the_lobby_lists_every_real_room_but_only_the_latest_practice(server):
    guest = Guest(server)
    real = guest.open_room()
    earlier, latest = (practise(guest, game="niu") for _ in range(2))
    lobby = guest.http.get("/").text
    assert [f"/r/{code}/" in lobby for code in (real, earlier, latest)] == [True, False, True]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({}, "There is no game"),
        ({"game": "niu", "level": "<b>"}, "no level &quot;&lt;b&gt;&quot;. The levels are: easy,"),
        ({"game": "niu", "levl": "strong"}, "Did you mean &quot;level&quot;"),
        ({"game": "niu", "preset": "two"}, "presets are"),
    ],
)
def test_a_refused_form_says_why_and_opens_nothing(server, form, cause):
    guest = Guest(server)
    response = guest.post("/practice/", data=form)
    assert response.status_code == 400
    assert cause in response.text
    assert "/r/" not in guest.http.get("/practice/", follow_redirects=True).text


def test_practice_counts_against_the_limit_on_new_rooms(start_server):
    guest = Guest(start_server(env={"PAIZHUO_RATE_LIMITS": "on"}, prelude=ONE_ROOM))
    guest.open_room()
    response = guest.post("/practice/", data={"game": "niu"})
    assert response.status_code == 429
    assert "Too many rooms" in response.text
