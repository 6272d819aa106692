import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import Guest, Socket, make_move, play_out, seat_table
from tests.support.server import eventually


@pytest.mark.parametrize("game", ["niu", "doudizhu"])
def test_three_friends_play_a_round_while_a_stranger_watches(server, game):
    code, players = seat_table(server, game)
    watcher = Guest(server).connect(code)
    players[0].do("deal")
    play_out(players)

    table = watcher.catch_up().table
    assert table["phase"] == "done"
    assert all(player.table == table for player in players)
    record = watcher.guest.http.get(f"/r/{code}/rounds/1.json").json()
    assert [each["points"] for each in record["players"]] == [m["score"] for m in table["members"]]


def test_every_version_comes_once_and_only_the_sender_gets_the_ack(server):
    _, (ann, bo, _) = seat_table(server)
    ann.frames.clear(), bo.frames.clear()
    sent = [ann.send("rename", name=f"Ann {number}") for number in range(10)]
    ann.answer(sent[-1])

    own, others = ([m for m in each.catch_up().messages if "table" in m] for each in (ann, bo))
    assert [view["ack"] for view in own] == sent
    assert [view["version"] for view in others] == [view["version"] for view in own]
    assert not any("ack" in view for view in others)


@pytest.mark.parametrize(
    ("frame", "command_id", "code"),
    [
        ("", None, "bad_message"),
        ("{not json", None, "bad_message"),
        (b"\xff\x00", None, "bad_message"),
        ("[" * 8000, None, "bad_message"),
        ('{"type": "ping", "id": "x", "a": [[[[[[[[[[]]]]]]]]]]}', "x", "bad_message"),
        ('{"type": "dance", "id": "x"}', "x", "bad_message"),
        ('{"type": "Tick", "id": "x"}', "x", "bad_message"),
        ('{"type": "rename", "id": "x", "name": "a\\u0000b"}', "x", "bad_message"),
        ('{"type": "rename", "id": "x", "name": "\\ud800"}', None, "bad_message"),
        ('{"type": "rename", "id": "x", "name": "ＡＮＮ"}', "x", "name_taken"),
        ('{"type": "deal", "id": "x", "step": "STEP"}', "x", "not_allowed"),
        ('{"type": "ready", "id": "x", "step": "earlier"}', "x", "stale"),
        ('{"type": "pass", "id": "x", "step": "STEP"}', "x", "not_allowed"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_input_gets_its_error_and_changes_nothing(server, frame, command_id, code):
    _, (_, bo) = seat_table(server, names=["Ann", "Bo"])
    version = bo.view["version"]
    bo.connection.send(frame.replace("STEP", bo.table["step"]) if isinstance(frame, str) else frame)

    error = bo.expect(lambda message: message["type"] == "error")
    assert (error["id"], error["code"]) == (command_id, code)
    assert bo.ask("ping")["version"] == version


def test_a_double_tap_acts_once(server):
    _, players = seat_table(server, rules={"landlord": "random"})
    players[0].do("deal")
    (landlord,) = (player for player in players if player.catch_up().can("play"))
    taps = [landlord.send("play", cards=[card]) for card in landlord.you["hand"][:2]]

    assert landlord.answer(taps[0])["type"] == "view"
    assert landlord.answer(taps[1])["code"] == "stale"
    assert len(landlord.catch_up().you["hand"]) == 19


def test_a_command_counts_though_its_sender_leaves_at_once(server):
    _, (ann, bo) = seat_table(server, names=["Ann", "Bo"])
    for name in "ABCDE":
        bo.send("rename", name=name)
    bo.close()
    ann.until(lambda view: view["table"]["members"][1]["name"] == "E")


def test_a_second_tab_and_a_reconnect_have_the_same_seat_and_cards(server):
    code, players = seat_table(server)
    players[0].do("deal")
    bo = players[1].catch_up()
    second_tab = bo.guest.connect(code)
    assert second_tab.you == bo.you
    assert len(bo.you["hand"]) == 17

    bo.close()
    players[1] = second_tab
    make_move(players)
    second_tab.catch_up().close()
    assert bo.guest.connect(code).you == second_tab.you


def test_a_spectator_has_nothing_private_and_may_only_ping(server):
    code, players = seat_table(server)
    players[0].do("deal")
    screen = players[0].guest.connect(code, spectator=True)

    assert (screen.member, screen.you["hand"], screen.you["actions"]) == (None, [], [])
    for kind in ("void", "transfer", "hint", "stand"):
        assert screen.ask(kind)["code"] == "not_allowed"
    assert screen.ask("ping")["type"] == "pong"


@pytest.mark.parametrize("forged", [False, True])
def test_a_socket_without_a_valid_cookie_only_watches(server, forged):
    code, (ann,) = seat_table(server, names=["Ann"])
    guest_id = ann.guest.secret_id
    headers = {"Cookie": f"paizhuo_guest={guest_id}:forged"} if forged else {}
    stranger = Socket(None, f"ws://127.0.0.1:{server.port}/ws/r/{code}/", headers)

    assert stranger.catch_up().member is None
    assert stranger.ask("sit", name="Eve")["code"] == "not_allowed"


def test_a_ping_that_names_an_older_version_brings_a_view(server):
    _, (ann, _) = seat_table(server, names=["Ann", "Bo"])
    version = ann.view["version"]
    for named, views in ((version, 0), (version - 1, 1)):
        ann.frames.clear()
        assert ann.ask("ping", version=named)["version"] == version
        assert sum("table" in message for message in ann.catch_up().messages) == views


@pytest.mark.parametrize("code", ["ZZZZZZ", "%00", "a/b"])
def test_an_unknown_room_closes_with_4404(server, code):
    assert Guest(server).dial(code).close_code() == 4404


@pytest.mark.parametrize(
    "origin", ["http://cards.example", "http://127.0.0.1:1", "null", "http://["]
)
def test_another_sites_socket_is_refused_and_the_log_says_why(server, origin):
    code, (ann,) = seat_table(server, names=["Ann"])
    with pytest.raises(InvalidStatus):
        ann.guest.dial(code, origin=origin)
    if origin != "http://[":  # Daphne refuses this one itself
        eventually(lambda: f"its Origin {origin!r}" in server.log)
    assert ann.guest.connect(code, origin=server.url).member == ann.member


def test_a_socket_from_the_public_url_is_let_in(start_server):
    server = start_server(env={"PAIZHUO_PUBLIC_URL": "http://cards.example"})
    code, (ann,) = seat_table(server, names=["Ann"])
    assert ann.guest.connect(code, origin="http://cards.example:80").member == ann.member


def test_errors_are_in_the_guests_language(server):
    code, _ = seat_table(server, names=["Ann"])
    guest = Guest(server, language="zh-CN,zh;q=0.9")
    assert guest.connect(code, spectator=True).ask("stand")["message"] == "这个屏幕只能观战。"
    guest.post("/language/", data={"language": "en"})
    assert guest.connect(code, spectator=True).ask("stand")["message"].isascii()


def test_a_frame_of_16_kb_is_read_and_a_larger_one_closes_with_4413(server):
    _, (ann,) = seat_table(server, names=["Ann"])
    ping = json.dumps({"type": "ping", "id": "wide"})
    ann.connection.send(ping.ljust(16 * 1024))
    assert ann.answer("wide")["type"] == "pong"
    ann.connection.send(
        json.dumps({"type": "ping", "id": "x", "pad": "牌" * 5500}, ensure_ascii=False)
    )
    assert ann.close_code() == 4413
