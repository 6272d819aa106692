import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from config import data_folder


def test_all_who_ask_at_once_get_the_same_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(data_folder.secret_key, [tmp_path / "new"] * 8))
    assert keys == {data_folder.secret_key(tmp_path / "new")}
    assert len(keys.pop()) >= 50


def test_a_key_saved_by_an_editor_reads_the_same_and_is_closed_to_others(tmp_path):
    file = tmp_path / data_folder.KEY_FILE
    file.write_bytes(b"\xef\xbb\xbfthe-key\r\n")
    file.chmod(0o644)
    assert data_folder.secret_key(tmp_path) == "the-key"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize(("held", "wanted"), [(False, False), (False, True), (True, False)])
def test_a_lock_held_alone_keeps_everyone_out(tmp_path, held, wanted):
    path = tmp_path / "lock"
    with (
        data_folder.lock(path, wait_seconds=0, shared=held),
        pytest.raises(data_folder.Locked),
        data_folder.lock(path, wait_seconds=0, shared=wanted),
    ):
        pass
