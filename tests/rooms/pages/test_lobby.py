import json
import re

import pytest

from game.catalog import GAMES
from tests.support.client import Guest


def test_the_opener_is_host_in_the_first_seat_and_finds_the_room_again(server):
    ann, stranger = Guest(server, " Ann "), Guest(server)
    code = ann.open_room("niu")
    socket = ann.connect(code)
    assert (socket.table["game"], socket.table["host"]) == ("niu", socket.member)
    assert [(member["name"], member["seat"]) for member in socket.table["members"]] == [("Ann", 0)]
    assert f"/r/{code}/" in ann.http.get("/").text

    stranger.http.get(f"/r/{code}/")
    assert code not in stranger.http.get("/").text


def test_typed_rules_lie_over_the_preset(server):
    game = GAMES["doudizhu"]
    preset = next(preset for preset in game.presets if preset.rules.get("landlord") == "rob")
    guest = Guest(server)
    code = guest.open_room(preset=preset.key, rules=json.dumps({"landlord": "random"}))
    rules = game.complete_rules({**preset.rules, "landlord": "random"})
    assert guest.connect(code).table["rules"] == rules


def test_the_lobbys_form_opens_its_first_preset_with_no_script(server):
    guest = Guest(server)
    form = guest.http.get("/").text.partition("</form>")[0]
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))
    assert guest.connect(guest.open_room("niu", **hidden)).table["rules"]["banker"] == "grab_seen"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "poker"}, "There is no game"),
        ({"name": "<b>" * 6}, "16"),
        ({"rule": "{}"}, "There is no field &quot;rule&quot;"),
        ({"preset": "mine"}, "presets are"),
        ({"rules": "[1]"}, "JSON object"),
        ({"rules": '{"a":' + "[" * 4000}, "JSON object"),
        ({"rules": '{"landlord": "me"}'}, "landlord"),
    ],
)
def test_a_refused_form_says_why_and_keeps_the_name_as_text(server, fields, cause):
    guest = Guest(server)
    form = {"game": "doudizhu", "name": "<b>Ann", **fields}
    response = guest.post("/rooms/", data=form)
    assert response.status_code == 400
    assert cause in response.text
    assert f'value="{form["name"].replace("<b>", "&lt;b&gt;")}"' in response.text
    assert "/r/" not in guest.http.get("/").text


def test_a_form_that_is_sent_twice_opens_one_room(server):
    ann, bo = Guest(server, "Ann"), Guest(server, "Ann")
    code = ann.open_room("niu", token="once")
    assert ann.open_room("niu", token="once") == code
    assert ann.http.get("/").text.count('href="/r/') == 1
    others = [
        bo.open_room("niu", token="once"),
        ann.open_room("doudizhu", token="once"),
        ann.open_room("niu", token="again"),
        ann.open_room("niu"),
        ann.open_room("niu", utm_source="chat"),
    ]
    assert len({code, *others}) == 6


def test_a_form_from_elsewhere_opens_no_room(server):
    response = Guest(server).http.post("/rooms/", data={"game": "niu", "name": "Ann"})
    assert response.status_code == 403
    assert "reload the page" in response.text


def test_a_code_leads_to_its_room_however_it_is_written(server):
    guest = Guest(server)
    code = guest.open_room()
    while code.isdigit():  # it would have no lower case to be led from
        code = guest.open_room()
    for typed in f" {code[:3]} {code[3:]}".lower(), f"{server.url}/r/{code}/", f"房间号：{code}":
        assert guest.http.get("/join/", params={"code": typed}).headers["location"] == f"/r/{code}/"
    assert guest.http.get(f"/r/{code.lower()}/tv/").headers["location"] == f"/r/{code}/tv/"
    for pasted in f"/r/{code}/快来", f"/r/{code}，快来":
        assert guest.http.get(pasted).headers["location"] == f"/r/{code}/"
    assert guest.http.get(f"/r/{code}").headers["location"] == f"/r/{code}/"


@pytest.mark.parametrize(("typed", "cause"), [("zzz222", "no room ZZZ222"), ("hi", "six letters")])
def test_a_wrong_code_says_why_and_stays_in_its_field(server, typed, cause):
    response = Guest(server).http.get("/join/", params={"code": typed})
    assert response.status_code == 404
    assert cause in response.text
    assert f'value="{typed}"' in response.text
