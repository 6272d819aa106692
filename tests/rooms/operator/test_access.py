import os
import time

import pytest

from rooms.operator import access


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    return tmp_path / "operator"


def age(folder, seconds):
    for file in folder.iterdir():
        os.utime(file, (time.time() - seconds,) * 2)


def test_a_ticket_works_once_and_is_no_pass():
    ticket = access.issue("ticket")
    assert not access.is_pass(ticket)
    assert access.use_ticket(ticket)
    assert not access.use_ticket(ticket)


def test_a_pass_is_no_ticket_and_is_not_on_disk(folder):
    secret = access.issue("pass")
    assert not access.use_ticket(secret)
    assert access.is_pass(secret)
    (file,) = folder.iterdir()
    assert secret not in file.name + file.read_text()


def test_secrets_run_out_and_are_cleared_away(folder):
    ticket, secret = access.issue("ticket"), access.issue("pass")
    age(folder, 11 * 60)
    assert not access.use_ticket(ticket)
    assert access.is_pass(secret)
    age(folder, 8 * 24 * 60 * 60)
    assert not access.is_pass(secret)
    access.issue("ticket"), access.issue("pass")
    assert len(list(folder.iterdir())) == 2


@pytest.mark.parametrize("made_up", ["", "..", "../secret-key", "\ud800", "x" * 10_000])
def test_what_was_not_issued_opens_nothing(made_up):
    access.issue("pass"), access.issue("ticket")
    assert not access.is_pass(made_up)
    assert not access.use_ticket(made_up)
