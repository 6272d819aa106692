"""The service has PAIZHUO_SECRET_KEY, and the operator's shell may not."""

import pytest

from cli.commands import CommandError
from cli.data import keys
from config import data_folder
from tests.support.client import Guest
from tests.support.operator import complaint, paizhuo

KEY = "the key in the service's file"


@pytest.fixture
def run_with(monkeypatch, settings, tmp_path):
    """Calls a function as a new process would, with this value of the variable."""
    settings.DATA_FOLDER = tmp_path

    def run(variable, function, *arguments):
        monkeypatch.setenv(keys.VARIABLE, variable or "")
        settings.SECRET_KEY = variable or data_folder.stored_key(tmp_path) or "a new key"
        return function(*arguments)

    return run


def test_commands_without_the_servers_key_make_none_and_say_what_is_missing(start_server, tmp_path):
    server = start_server(env={keys.VARIABLE: KEY})
    backup = ("backup", tmp_path / "saved", "--data", server.data)
    for command in backup, ("host", Guest(server).open_room(), "--data", server.data):
        assert "PAIZHUO_SECRET_KEY, which is not set here" in complaint(*command)
    assert not (server.data / data_folder.KEY_FILE).exists()

    paizhuo(*backup, PAIZHUO_SECRET_KEY=KEY).check_returncode()
    assert KEY.encode() in (tmp_path / "saved").read_bytes()


def test_a_stray_key_in_the_folder_does_not_pass_for_the_servers(run_with, tmp_path):
    data_folder.store_key(tmp_path, "a stray key")
    run_with(KEY, keys.settle_servers_key)
    run_with(KEY, keys.verify_servers_key)
    for function in keys.verify_servers_key, keys.settle_servers_key:
        with pytest.raises(CommandError, match="not set here"):
            run_with(None, function)
    with pytest.raises(CommandError, match="not the secret key"):
        run_with("another", keys.verify_servers_key)


def test_the_key_can_be_changed_on_purpose_or_moved_into_the_folder(run_with, tmp_path):
    run_with("an earlier key", keys.settle_servers_key)
    run_with(KEY, keys.settle_servers_key)
    data_folder.store_key(tmp_path, KEY)
    run_with(None, keys.settle_servers_key)
    run_with(None, keys.verify_servers_key)


def test_a_restore_knows_whether_the_server_will_use_the_backups_key(run_with):
    run_with(KEY, keys.settle_servers_key)
    assert run_with(None, keys.adopt_key, KEY)
    assert not run_with(None, keys.adopt_key, "another server's key")
