"""Damaged backups, and a backup of the first format: three guests in their third round of Niu."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from cli.commands import CommandError
from cli.data import backups
from cli.main import main
from config.data_folder import KEY_FILE
from tests.support.client import Guest, play_out
from tests.support.operator import ROOT, paizhuo
from tests.support.server import Server

pytestmark = pytest.mark.slow  # It starts many processes.

FIRST_FORMAT = ROOT / "tests" / "fixtures" / "backup-1"
DAMAGE_BYTES = 40


@pytest.fixture
def restored(tmp_path):
    """Gives the key and all rows that a backup's bytes would restore, or None if it is refused."""

    def restore(content):
        copy = tmp_path / "copy"
        copy.write_bytes(content)
        try:
            key = backups.unpack(copy, "the file")
        except CommandError as refusal:
            assert "not a whole backup" in str(refusal)  # noqa: PT017 - either outcome is a result
            return None
        with closing(sqlite3.connect(copy)) as database:
            return key, list(database.iterdump())

    return restore


@pytest.fixture
def old():
    return (FIRST_FORMAT / "backup.sqlite").read_bytes()


@pytest.fixture
def new(old, restored, tmp_path):
    key, _ = restored(old)
    backups.pack(tmp_path / "copy", key, tmp_path / "new")
    return (tmp_path / "new").read_bytes()


def zeroed(content):
    """Each way to zero one stretch that was not zero before."""
    for start in range(len(content) - DAMAGE_BYTES, 0, -DAMAGE_BYTES):
        end = start + DAMAGE_BYTES
        if any(content[start:end]):
            yield content[:start] + bytes(DAMAGE_BYTES) + content[end:]


@pytest.mark.parametrize("lost", [1, 32, DAMAGE_BYTES, 4096])
def test_a_backup_that_lacks_its_end_is_refused(old, new, restored, lost):
    assert restored(old[:-lost]) is None
    assert restored(new[:-lost]) is None


def test_a_new_backup_is_refused_wherever_it_is_damaged(old, new, restored):
    assert restored(new) == restored(old)
    assert all(restored(damaged) is None for damaged in zeroed(new))
    assert restored(new.replace(b'"Ann"', b'"Anh"')) is None


def test_an_old_backup_with_zeroed_bytes_is_refused_unless_they_held_nothing(old, restored):
    whole = restored(old)
    assert whole is not None
    assert all(restored(damaged) in (None, whole) for damaged in zeroed(old))


def test_a_backup_of_a_later_format_asks_for_an_upgrade(restored, old, tmp_path, monkeypatch):
    key, _ = restored(old)
    with monkeypatch.context() as later:
        later.setattr(backups, "FORMAT", backups.FORMAT + 1)
        backups.pack(tmp_path / "copy", key, tmp_path / "later")
    with pytest.raises(CommandError, match="from a newer Paizhuo"):
        backups.unpack(tmp_path / "later", "the file")


def test_a_backup_of_the_first_format_restores_and_its_guests_play_on(tmp_path):
    room = json.loads((FIRST_FORMAT / "room.json").read_text(encoding="utf-8"))
    server = Server(tmp_path)
    result = paizhuo("restore", FIRST_FORMAT / "backup.sqlite", "--data", server.data)
    assert result.stdout == "Rooms restored: 1. Rounds in play that are now void: 1.\n"

    with server:
        guests = [Guest(server) for _ in room["cookies"]]
        for guest, cookies in zip(guests, room["cookies"], strict=True):
            guest.http.cookies = cookies
        sockets = [guest.connect(room["code"]) for guest in guests]
        host = sockets[0]
        assert {each["name"]: each["score"] for each in host.table["members"]} == room["scores"]
        host.do("deal")
        play_out(sockets)
        export = host.guest.http.get(f"/r/{room['code']}/export.json")

    assert [record["void"] for record in export.json()["rounds"]] == [False, False, True, False]
    (tmp_path / "export.json").write_bytes(export.content)
    assert main(["verify", str(tmp_path / "export.json")]) == 0


def test_the_present_key_stays_when_the_database_cannot_be_replaced(tmp_path):
    key = tmp_path / KEY_FILE
    key.write_text("the only copy")
    program = (
        "import sys, cli.data.backups, cli.main\n"
        "def in_use(*_): raise PermissionError(13, 'In use')\n"
        "cli.data.backups.replace_durably = in_use\n"
        "sys.exit(cli.main.main(sys.argv[1:]))"
    )
    restore = ["restore", FIRST_FORMAT / "backup.sqlite", "--data", tmp_path, "--force"]
    command = [sys.executable, "-c", program, *restore]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert "In use" in run.stderr
    assert key.read_text() == "the only copy"
