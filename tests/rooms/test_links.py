import time

import pytest
from django.core.signing import BadSignature, SignatureExpired

from rooms import links


def transfer_token():
    return links.transfer_url("http://party.test", "K7M4QX", "m2", 3).split("/")[-2]


def test_a_link_works_only_for_its_own_room_and_purpose():
    assert links.read_transfer("K7M4QX", transfer_token()) == links.Transfer("m2", 3)
    with pytest.raises(BadSignature):
        links.read_transfer("K7M4QY", transfer_token())
    with pytest.raises(BadSignature):
        links.read_reopen("K7M4QX", transfer_token())


def test_a_transfer_link_lasts_ten_minutes_and_a_hosts_link_an_hour(monkeypatch):
    transfer, reopen = transfer_token(), links.reopen_path("K7M4QX", 4).split("/")[-2]
    made = time.time()
    monkeypatch.setattr(time, "time", lambda: made + 11 * 60)
    with pytest.raises(SignatureExpired):
        links.read_transfer("K7M4QX", transfer)
    assert links.read_reopen("K7M4QX", reopen) == 4
    monkeypatch.setattr(time, "time", lambda: made + 61 * 60)
    with pytest.raises(SignatureExpired):
        links.read_reopen("K7M4QX", reopen)
