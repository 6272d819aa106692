import psutil
import pytest

from tests.support.client import make_move, seat_table
from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow  # It starts many processes.

# The real worker with a bot that goes wrong in the way that a file names.
BROKEN_WORKER = """
import os, pathlib
from game.catalog import GAMES
from game.moves import Move
from rooms.live.bots import worker

def go_wrong(self, sight, *_):
    way = pathlib.Path(os.environ["WAY_FILE"]).read_text()
    if way == "raises":
        raise KeyError(sight.you["hand"])
    if way == "dies":
        os._exit(1)
    while way == "hangs":
        pass
    return Move(sight.seat, "bid", choice=99)

type(GAMES["doudizhu"]).choose = type(GAMES["doudizhu"]).advise = go_wrong
worker.main()
"""
WITH_BROKEN_WORKER = f"""
from rooms.live.bots import pool
pool.WORKER_COMMAND = (sys.executable, "-c", {BROKEN_WORKER!r})
"""


def table_with_bots(server, **configuration):
    code, (ann,) = seat_table(server, names=["Ann"], **configuration)
    ann.do("add_bot")
    ann.do("add_bot")
    return code, ann


def test_a_hint_lists_legal_plays_to_the_one_whose_turn_it_is(server):
    _, players = seat_table(server, rules={"landlord": "random"})
    players[0].do("deal")
    (landlord,) = (player for player in players if player.catch_up().can("play"))
    assert players[players.index(landlord) - 1].ask("hint")["code"] == "not_allowed"

    options = landlord.do("hint")["options"]
    assert landlord.do("hint")["options"] == options
    assert all(set(option) <= set(landlord.you["hand"]) for option in options)
    landlord.do("play", cards=options[0])


def test_a_bot_waits_bot_seconds(server):
    _, (ann,) = seat_table(server, "niu", names=["Ann"], settings={"bot_seconds": 1})
    ann.do("add_bot")
    dealt = ann.do("deal")
    shown = ann.until(lambda view: view["table"]["round"]["waiting_for"] == [0]).view
    assert shown["now"] - dealt["now"] >= 950


def test_a_seat_that_is_taken_back_is_not_played(server):
    _, (ann, bo) = seat_table(server, "niu", names=["Ann", "Bo"], settings={"bot_seconds": 2})
    ann.do("deal")
    ann.answer([ann.send("auto", on=True), ann.send("auto", on=False)][-1])
    bo.do("auto", on=True)

    ann.until(lambda view: view["table"]["round"]["waiting_for"] != [0, 1])
    assert ann.catch_up().table["round"]["waiting_for"] == [0]


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    with Server(folder, {"WAY_FILE": str(folder / "way")}, prelude=WITH_BROKEN_WORKER) as running:
        yield running


def let_a_bot_bid(server, way):
    (server.folder / "way").write_text(way)
    code, ann = table_with_bots(server, settings={"bot_seconds": 0, "turn_seconds": 0})
    ann.do("deal")
    if ann.can("bid"):
        ann.do("bid", choice=0)
    ann.until(lambda view: any(p["bid"] is not None for p in view["table"]["round"]["players"][1:]))
    ann.close()
    return "".join(line for line in server.log.split("\n20") if f"Room {code}: the bot" in line)


@pytest.mark.parametrize(
    ("way", "logged"), [("raises", "KeyError"), ("dies", "process ended"), ("cheats", "refused")]
)
def test_a_bot_that_fails_falls_back_and_the_log_says_so(broken, way, logged):
    log = let_a_bot_bid(broken, way)
    assert logged in log or "no answer" in log  # the latter on a machine with no time to spare
    assert "', '" not in log


def test_a_hint_that_fails_is_an_error_and_play_goes_on(broken):
    (broken.folder / "way").write_text("raises")
    _, players = seat_table(broken, rules={"landlord": "random"})
    players[0].do("deal")
    (landlord,) = (player for player in players if player.catch_up().can("play"))
    assert landlord.ask("hint")["code"] == "unavailable"
    make_move(players)


def test_a_bot_that_hangs_falls_back_and_dies_with_a_killed_server(tmp_path):
    prelude = f"{WITH_BROKEN_WORKER}\npool.MOVE_SECONDS = 0.5"
    with Server(tmp_path, {"WAY_FILE": str(tmp_path / "way")}, prelude=prelude) as server:
        process = psutil.Process(server.process.pid)
        assert not process.children()
        log = let_a_bot_bid(server, "hangs")
        assert "no answer in 0.5 s" in log
        workers = process.children()
        eventually(lambda: workers[0].nice() > process.nice())

        server.kill()
        eventually(lambda: all(map(has_ended, workers)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_hint_is_cut_to_its_limit(start_server):
    server = start_server(prelude="from rooms import limits\nlimits.HINT_OPTIONS = 3")
    _, sockets = seat_table(server, rules={"landlord": "random"})
    (landlord,) = sockets[0].do("deal")["table"]["round"]["waiting_for"]
    assert len(sockets[landlord].ask("hint")["options"]) == 3
