"""Only a power cut on a Mac would show these, so the calls to the system are recorded."""

import errno
import fcntl
import os
import stat

import pytest

from cli.data import backups
from config import data_folder


@pytest.fixture
def flushed(monkeypatch):
    """Plays a Mac, and lists what the drive was told to flush."""
    seen = []

    def flush(descriptor, command):
        assert command == fcntl.F_FULLFSYNC
        status = os.fstat(descriptor)
        seen.append("folder" if stat.S_ISDIR(status.st_mode) else status.st_size)

    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", flush)
    return seen


def test_the_key_and_its_name_are_flushed_from_the_drives_cache(flushed, tmp_path):
    data_folder.store_key(tmp_path, "key")
    assert flushed == [len("key\n"), "folder"]


def test_a_backup_and_its_name_are_flushed_from_the_drives_cache(flushed, tmp_path):
    with backups.drafting(tmp_path / "backup") as draft:
        draft.write_bytes(b"rooms")
    assert flushed == [len(b"rooms"), "folder"]


@pytest.mark.usefixtures("flushed")
def test_a_network_drive_that_cannot_flush_is_written_to_but_a_failing_one_is_reported(
    tmp_path, monkeypatch
):
    def fail(*_):
        raise OSError(reason, os.strerror(reason))

    monkeypatch.setattr(fcntl, "fcntl", fail)
    reason = errno.ENOTSUP
    data_folder.store_key(tmp_path, "first")
    reason = errno.EIO
    with pytest.raises(OSError, match="Input/output"):
        data_folder.store_key(tmp_path, "second")
    assert data_folder.secret_key(tmp_path) == "first"
