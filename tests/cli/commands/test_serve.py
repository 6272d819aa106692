import argparse
import signal
import sqlite3
import stat
from contextlib import ExitStack, closing, nullcontext
from types import SimpleNamespace

import httpx
import psutil
import pytest

from cli.commands import CommandError, serve
from tests.support.client import Guest, play_out, seat_table
from tests.support.operator import complaint
from tests.support.server import ROOT, Server, eventually, free_port

HERE = ("--host", "127.0.0.1")
# Long enough for a second process to begin the same migration, if nothing stopped it.
MIGRATIONS = list((ROOT / "rooms" / "migrations").glob("0*.py"))
SLOW_MIGRATION = """
import time
from django.db.migrations import Migration
apply = Migration.apply
Migration.apply = lambda *args: print("migrating") or time.sleep(0.5) or apply(*args)
"""


@pytest.fixture
def shared(redis, postgres):
    """The environment that several processes need."""
    return {"REDIS_URL": redis.url, "DATABASE_URL": postgres.new_database()}


def test_a_busy_port_gets_one_line(server, tmp_path):
    line = complaint("serve", *HERE, "--port", server.port, "--data", tmp_path)
    assert f"Port {server.port} is already in use" in line


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    line = complaint("serve", *HERE, "--port", 0, "--data", tmp_path / "file" / "data")
    assert f"Cannot write to the data folder {tmp_path}" in line


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    file = tmp_path / "paizhuo.sqlite3"
    file.write_text("a shopping list\n" * 100)
    assert "not a database" in complaint("serve", *HERE, "--port", 0, "--data", tmp_path)
    assert file.read_text() == "a shopping list\n" * 100


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "paizhuo.sqlite3")) as database, database:
        database.execute("CREATE TABLE django_migrations (id, app, name, applied)")
        database.execute("INSERT INTO django_migrations VALUES (1, 'rooms', '9999_later', NULL)")
    assert "newer Paizhuo" in complaint("serve", *HERE, "--port", 0, "--data", tmp_path)


def test_a_second_server_on_the_same_data_is_refused(server):
    assert "already using" in complaint("serve", *HERE, "--port", 0, "--data", server.data)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_server_that_cannot_load_never_says_that_it_listens(tmp_path, shared, workers):
    options = {"env": shared, "args": ["--workers", str(workers)]}
    server = Server(tmp_path, prelude="sys.modules['daphne.server'] = None", **options).launch()
    try:
        eventually(lambda: "ModuleNotFoundError" in server.log)
    finally:
        server.stop()
    assert "Listening on" not in server.log


def test_the_key_and_the_database_are_their_owners_alone(server):
    Guest(server).open_room()
    for name in "secret-key", "paizhuo.sqlite3", "paizhuo.sqlite3-wal":
        assert stat.S_IMODE((server.data / name).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("stop", "prelude"),
    [(signal.SIGTERM, ""), (signal.SIGINT, "import sys; sys.modules['uvloop'] = None")],
    ids=["with uvloop", "without uvloop"],
)
def test_a_signal_closes_the_sockets_and_the_round_goes_on_after(start_server, stop, prelude):
    server = start_server(prelude=prelude)
    code, sockets = seat_table(server, "niu")
    sockets[0].do("deal")
    hands = [socket.catch_up().you["hand"] for socket in sockets]

    server.process.send_signal(stop)

    assert None not in [socket.close_code() for socket in sockets]
    assert server.process.wait() == 0
    assert "Traceback" not in server.log
    server.start()
    sockets = [socket.guest.connect(code) for socket in sockets]
    assert [socket.you["hand"] for socket in sockets] == hands
    play_out(sockets)


def test_metrics_have_a_port_of_their_own(start_server):
    port = free_port()
    server = start_server(args=["--metrics", str(port)])
    _, (ann,) = seat_table(server, names=["Ann"])
    lines = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text.splitlines()
    assert {"paizhuo_live_rooms 1.0", "# TYPE paizhuo_changes_total counter"} <= set(lines)
    assert ann.guest.http.get("/metrics").status_code == 404


def test_workers_are_refused_without_redis():
    assert "--workers needs REDIS_URL" in complaint("serve", "--workers", 2)


@pytest.mark.parametrize(
    ("version", "is_safe"),
    [((3, 40, 1), False), ((3, 44, 6), True), ((3, 51, 2), False), ((3, 51, 3), True)],
)
def test_workers_are_refused_on_a_sqlite_that_can_lose_commits(
    monkeypatch, settings, version, is_safe
):
    settings.REDIS_URL = "redis://127.0.0.1"
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    with nullcontext() if is_safe else pytest.raises(CommandError, match="can lose moves"):
        serve.verify_possible(parser.parse_args(["--workers", "2"]))


def test_workers_are_refused_on_windows(monkeypatch, settings):
    settings.REDIS_URL = "redis://127.0.0.1"
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(CommandError, match="Windows"):
        serve.verify_possible(SimpleNamespace(workers=2))


def test_workers_share_the_port_come_back_and_end_with_their_parent(start_server, shared):
    server = start_server(env=shared, args=["--workers", "2"])
    parent = psutil.Process(server.process.pid)
    first, second = parent.children()
    sockets = []
    # Only the worker that is not frozen can take a connection.
    for frozen, name in (first, "Ann"), (second, "Bo"):
        frozen.suspend()
        try:
            guest = Guest(server, name)
            code = sockets[0].table["code"] if sockets else guest.open_room("niu")
            sockets.append(guest.connect(code))
        finally:
            frozen.resume()
    sockets[1].do("sit", name="Bo")
    sockets[0].until(lambda view: len(view["table"]["members"]) == 2).do("deal")

    first.kill()
    second.kill()
    play_out([socket.guest.connect(code) for socket in sockets])
    eventually(lambda: len(set(parent.children()) - {first, second}) == 2)
    assert server.log.count("Listening on") == 1

    workers = parent.children()
    server.kill()
    eventually(lambda: not any(map(is_alive, workers)))


def test_sigterm_stops_every_worker(start_server, shared):
    server = start_server(env=shared, args=["--workers", "2"])
    workers = psutil.Process(server.process.pid).children()
    _, (ann,) = seat_table(server, names=["Ann"])
    server.process.terminate()
    assert ann.close_code() is not None
    assert server.process.wait() == 0
    assert not any(map(is_alive, workers))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_servers_that_start_together_migrate_once_and_share_a_key(shared, tmp_path):
    servers = [Server(tmp_path, shared, prelude=SLOW_MIGRATION) for _ in range(2)]
    with ExitStack() as stack:
        for server in servers:
            stack.callback(server.launch().stop)
        one, other = (server.wait_until_ready() for server in servers)
        guest = Guest(one)
        assert guest.connect(guest.open_room(), via=other).member is not None
        assert (one.log + other.log).count("migrating") == len(MIGRATIONS)
