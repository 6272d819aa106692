"""A database that can be read but not written is not healthy: no move would be stored."""

import resource

import psycopg
import pytest

from config.data_folder import DATABASE_FILE
from tests.support.client import Guest, seat_table
from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow  # It starts many processes.

WRITE_VERSION_OFFSET = 18  # in SQLite's header
LOG_EVERY_FAILURE = "from rooms.store import store; store.LOG_EVERY_SECONDS = 0"


def until_status(guest, status):
    eventually(lambda: guest.http.get("/healthz").status_code == status, seconds=30)


def refusal_to_start(server):
    try:
        assert server.launch().process.wait(30) == 1
    finally:
        server.stop()
    return server.log.splitlines()[-1]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="This needs Linux's prlimit.")
def test_a_full_disk_is_unhealthy_until_there_is_space_again(start_server):
    server = start_server()
    _, (ann,) = seat_table(server, names=["Ann"])
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    written = (server.data / f"{DATABASE_FILE}-wal").stat().st_size

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (written, usual[1]))
    assert ann.ask("add_bot")["code"] == "unavailable"
    until_status(ann.guest, 503)

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    until_status(ann.guest, 200)


def test_serve_refuses_a_read_only_file_in_one_line(tmp_path):
    with Server(tmp_path) as server:
        pass
    # Root ignores a file's mode, so this uses the header's own way to say "read only".
    with (server.data / DATABASE_FILE).open("rb+") as file:
        file.seek(WRITE_VERSION_OFFSET)
        file.write(b"\x03")
    for suffix in "-wal", "-shm":
        (server.data / f"{DATABASE_FILE}{suffix}").unlink(missing_ok=True)
    assert "readonly database" in refusal_to_start(server)


def test_a_read_only_postgresql_is_unhealthy_and_serve_refuses_it(start_server, postgres):
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE read_only")
        env = {"DATABASE_URL": postgres.url_of("read_only")}
        server = start_server(env=env, prelude=LOG_EVERY_FAILURE)
        guest = Guest(server)
        assert guest.http.get("/healthz").is_success
        admin.execute("ALTER DATABASE read_only SET default_transaction_read_only = on")
        admin.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'read_only'"
        )
    # The first answers may only say that the old connections have gone.
    eventually(lambda: guest.http.get("/healthz").is_error and "read-only" in server.log, 30)
    server.stop()
    line = refusal_to_start(server)
    assert line.startswith("paizhuo: Cannot write to the database read_only")
    assert "read-only" in line
