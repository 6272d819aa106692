"""A host's evening on Windows' Python, from the built wheel."""

import re
import signal
import socket
from contextlib import ExitStack

import httpx
import pytest

from tests.platforms.wine import windows_with
from tests.support.client import Guest, play_out, seat_table, simple_move
from tests.support.server import eventually, free_port
from tests.support.wheel import build_wheel

pytestmark = pytest.mark.slow

FOLDER_NAME = "小林的 牌桌"
MORE_THAN_SELECT_TAKES = 530
MOST_HINTS = 6


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    with windows_with(build_wheel(folder), folder / "site") as installed:
        yield installed


@pytest.fixture(scope="module")
def metrics_port():
    return free_port()


@pytest.fixture(scope="module")
def laptop(windows, metrics_port, tmp_path_factory):
    folder = tmp_path_factory.mktemp("laptop") / FOLDER_NAME
    with windows.server(folder, "--metrics", str(metrics_port)) as server:
        yield server
    assert "Traceback" not in server.log


def bot_failures(metrics_port):
    """How often the server has had no answer from the bot, and used the clock's move instead."""
    metrics = httpx.get(f"http://127.0.0.1:{metrics_port}/metrics", trust_env=False, timeout=60)
    return float(re.search(r"^paizhuo_bot_failures_total (.+)$", metrics.text, re.MULTILINE)[1])


def wait_for_a_hint(server):
    """The bot's process starts at the first question, which on a busy machine can time out."""
    _, sockets = seat_table(server)
    sockets[0].do("deal")
    (bidder,) = (each for each in sockets if each.catch_up().can("bid"))
    bidder.do("bid", choice=3)
    assert any(bidder.ask("hint").get("options") for _ in range(MOST_HINTS)), server.log


def is_over_or_awaited(view):
    return view["table"]["phase"] == "done" or simple_move(view)


def play_against_bots(server, game, rules, bots):
    """The bots' moves, from the round's record."""
    code, (ann,) = seat_table(server, game, ["Ann"], rules=rules, settings={"bot_seconds": 0})
    for _ in range(bots):
        ann.do("add_bot")
    ann.do("deal")
    while ann.until(is_over_or_awaited).table["phase"] != "done":
        kind, fields = simple_move(ann.view)
        ann.do(kind, **fields)
    record = ann.guest.http.get(f"/r/{code}/rounds/1.json").json()
    assert not record["void"]
    return [move for move in record["moves"] if move.get("by") == "bot"]


def test_bots_play_a_round_of_each_game(laptop, metrics_port):
    wait_for_a_hint(laptop)
    failures = bot_failures(metrics_port)

    doudizhu = play_against_bots(laptop, "doudizhu", {}, bots=2)
    niu = play_against_bots(laptop, "niu", {"banker": "grab_seen"}, bots=2)

    assert bot_failures(metrics_port) == failures
    # The move that stands in for a failed bot is a pass or a single card.
    assert any(len(move.get("cards", [])) > 1 for move in doudizhu)
    assert {"grab", "show"} <= {move["type"] for move in niu}


def test_a_round_is_played_beside_more_sockets_than_one_select_takes(laptop):
    with ExitStack() as idle:
        for _ in range(MORE_THAN_SELECT_TAKES):
            idle.enter_context(socket.create_connection(("127.0.0.1", laptop.port)))
        _, sockets = seat_table(laptop, "niu")
        sockets[0].do("deal")
        play_out(sockets)
    assert laptop.process.poll() is None


def test_a_round_goes_on_after_the_server_is_killed(windows, laptop):
    code, sockets = seat_table(laptop, "niu")
    sockets[0].do("deal")
    hands = [each.catch_up().you["hand"] for each in sockets]

    windows.crash(laptop)
    laptop.start()

    sockets = [each.guest.connect(code) for each in sockets]
    assert [each.you["hand"] for each in sockets] == hands
    play_out(sockets)


def test_ctrl_c_closes_the_sockets_and_ends_the_server(windows, laptop):
    _, (ann,) = seat_table(laptop, names=["Ann"])
    laptop.process.send_signal(signal.SIGINT)  # which Wine passes on as Ctrl+C
    try:
        assert ann.close_code() is not None
        assert laptop.process.wait(60) == 0
    finally:
        windows.crash(laptop)
        laptop.start()


def test_a_backup_of_a_running_server_is_restored_over_its_data(windows, laptop):
    code, sockets = seat_table(laptop, "niu")
    sockets[0].do("deal")
    play_out(sockets)
    scores = {member["name"]: member["score"] for member in sockets[0].table["members"]}
    file = laptop.folder / "备份.paizhuo"
    restore = ("restore", file, "--force", "--data", laptop.data)

    backup = windows.paizhuo("backup", file, "--data", laptop.data)
    assert backup.returncode == 0, backup.stderr
    later = Guest(laptop)
    later_code = later.open_room()
    assert "A server is using this data" in windows.paizhuo(*restore).stderr
    windows.crash(laptop)
    restored = windows.paizhuo(*restore)
    laptop.start()

    assert restored.returncode == 0, restored.stderr
    ann = sockets[0].guest.connect(code)
    assert ann.member == sockets[0].member
    assert {member["name"]: member["score"] for member in ann.table["members"]} == scores
    assert later.poll(later_code).status_code == 404


def test_the_tunnel_ends_with_a_server_that_dies(windows):
    port = free_port()
    # Python stands in for cloudflared: it takes the first argument, "tunnel", for its script.
    (windows.site / "tunnel").write_text(
        f"import socket, time; held = socket.create_server(('127.0.0.1', {port}))\n"
        "print('running', flush=True); time.sleep(600)"
    )
    server = (
        "import os, pathlib, sys; from cli.serving.cloudflared import launch\n"
        "tunnel = launch(sys.executable, 'http://127.0.0.1:1', pathlib.Path.cwd())\n"
        "print(tunnel.stdout.readline(), flush=True); os._exit(1)"
    )
    assert windows.python("-c", server).stdout.strip() == "running"

    def has_ended():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) != 0

    eventually(has_ended)
