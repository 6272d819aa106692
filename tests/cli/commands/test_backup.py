import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.client import Guest, play_out, seat_table
from tests.support.evenings import plant
from tests.support.operator import ROOT, complaint, paizhuo
from tests.support.party import Party
from tests.support.server import Server

pytestmark = pytest.mark.slow  # It starts many processes.


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A backup that was made in the second round, while the server ran."""
    folder = tmp_path_factory.mktemp("evening")
    with Server(folder) as server:
        code, sockets = seat_table(server, "niu")
        sockets[0].do("deal")
        play_out(sockets)
        sockets[0].do("deal")
        backup = folder / "it's 备份"
        assert "Rooms: 1." in paizhuo("backup", backup, "--data", server.data).stdout
        yield SimpleNamespace(server=server, code=code, host=sockets[0], backup=backup)


def assert_renewed(evening, server):
    socket = evening.host.guest.connect(evening.code, via=server)
    before, after = evening.host.table, socket.table
    assert socket.member == evening.host.member
    assert [m["score"] for m in after["members"]] == [m["score"] for m in before["members"]]
    assert after["phase"] == "done"
    assert after["next"]["commitment"] != before["next"]["commitment"]
    rounds = Guest(server).http.get(f"/r/{evening.code}/export.json").json()["rounds"]
    assert [record["void"] for record in rounds] == [False, True]


def test_a_restore_keeps_guests_and_scores_voids_the_round_and_draws_anew(evening, tmp_path):
    server = Server(tmp_path)
    result = paizhuo("restore", evening.backup, "--data", server.data)
    assert result.stdout == "Rooms restored: 1. Rounds in play that are now void: 1.\n"
    for file in evening.backup, server.data / "paizhuo.sqlite3", server.data / "secret-key":
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with server:
        assert_renewed(evening, server)


def test_present_data_is_replaced_only_when_asked_and_not_under_a_server(evening, start_server):
    server = start_server()
    later = Guest(server).open_room()
    restore = ("restore", evening.backup, "--data", server.data)
    assert "Stop it" in complaint(*restore, "--force")
    server.kill()
    assert "--force" in complaint(*restore)

    assert paizhuo(*restore, "--force").returncode == 0

    assert_renewed(evening, server.start())
    assert Guest(server).http.get(f"/r/{later}/").status_code == 404


def test_a_database_brought_back_by_other_means_is_renewed_in_place(evening, tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    (server.data / "secret-key").write_bytes((evening.server.data / "secret-key").read_bytes())
    with closing(sqlite3.connect(evening.server.data / "paizhuo.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(server.data / "paizhuo.sqlite3")])
    assert paizhuo("restore", "--in-place", "--data", server.data).returncode == 0
    with server:
        assert_renewed(evening, server)


@pytest.mark.parametrize("kept", [0, 100, -4096])
def test_a_cut_off_backup_is_refused_and_nothing_is_lost(evening, tmp_path, kept):
    (tmp_path / "cut").write_bytes(evening.backup.read_bytes()[:kept])
    (tmp_path / "paizhuo.sqlite3").write_text("the present data")
    line = complaint("restore", tmp_path / "cut", "--force", "--data", tmp_path)
    assert "not a whole backup" in line
    assert (tmp_path / "paizhuo.sqlite3").read_text() == "the present data"


def test_a_backup_replaces_no_file_unasked_and_never_the_database(evening):
    data = evening.server.data
    assert "exists already" in complaint("backup", evening.backup, "--data", data)
    assert "own file" in complaint("backup", data / "paizhuo.sqlite3", "--force", "--data", data)
    assert "Cannot write" in complaint("backup", data / "missing" / "file", "--data", data)


def test_a_restore_voids_and_counts_the_round_at_each_table(evening, tmp_path):
    party = Party(people=6)
    party.send("ann", "seat_everyone")
    party.deal(1)
    party.deal(2)
    assert paizhuo("restore", evening.backup, "--data", tmp_path).returncode == 0
    plant(SimpleNamespace(data=tmp_path), party)
    result = paizhuo("restore", "--in-place", "--data", tmp_path)
    assert result.stdout == "Rooms restored: 2. Rounds in play that are now void: 2.\n"


def test_rooms_go_into_postgresql_and_out_again_through_pipes(evening, postgres, tmp_path):
    def piped(*arguments, server, given=b""):
        command = [sys.executable, ROOT / "manage.py", *arguments]
        return subprocess.check_output(command, input=given, env=server.environment)

    large = Server(tmp_path / "large", {"DATABASE_URL": postgres.new_database()})
    piped("restore", "-", server=large, given=evening.backup.read_bytes())
    with large:
        assert_renewed(evening, large)
        assert f"on PostgreSQL at 127.0.0.1:{postgres.port}" in large.log
        later = Guest(large).open_room()  # its rows need ids that the restored ones do not have
        backup = piped("backup", "-", server=large)

    small = Server(tmp_path / "small")
    assert b"Rooms restored: 2." in piped("restore", "-", server=small, given=backup)
    with small:
        assert_renewed(evening, small)
        assert Guest(small).http.get(f"/r/{later}/").status_code == 200
