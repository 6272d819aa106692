from urllib.parse import urlsplit

import pytest

from tests.support.client import Guest, seat_table


@pytest.fixture
def table(server):
    """A round in play, the socket of one of its players, and the path of their transfer link."""
    code, (ann, bo, _) = seat_table(server)
    ann.do("deal")
    return code, bo, urlsplit(bo.do("transfer")["url"]).path


def test_a_link_moves_the_seat_once_and_only_by_its_button(server, table):
    code, bo, link = table
    hand, new_phone, latecomer = bo.you["hand"], Guest(server), Guest(server)
    assert "Continue as Bo?" in latecomer.http.get(link).text
    assert new_phone.http.get(f"{link}qr.svg").headers["content-type"] == "image/svg+xml"
    assert bo.catch_up().you["hand"] == hand

    for _ in range(2):  # a double tap
        assert new_phone.post(link).headers["location"] == f"/r/{code}/"
    assert new_phone.connect(code).you["hand"] == hand
    assert bo.catch_up().you["hand"] == []

    for response in latecomer.http.get(link), latecomer.post(link):
        assert (response.status_code, "has been used" in response.text) == (410, True)
    assert latecomer.connect(code).member is None


def test_a_member_cannot_use_a_link_and_does_not_use_it_up(server, table):
    code, _, link = table
    member = Guest(server, "Di")
    member.join(code)
    response = member.post(link)
    assert (response.status_code, "in the room as Di" in response.text) == (409, True)
    assert Guest(server).post(link).status_code == 302


def test_a_link_that_was_cut_short_says_so(server, table):
    cut = table[2][:-5] + "/"
    response = Guest(server).post(cut)
    assert (response.status_code, "not complete" in response.text) == (404, True)
    assert Guest(server).http.get(f"{cut}qr.svg").status_code == 404


def test_an_old_link_says_that_it_has_expired(start_server):
    server = start_server(prelude="import rooms.links; rooms.links.TRANSFER_MINUTES = -1")
    _, (ann,) = seat_table(server, names=["Ann"])
    response = Guest(server).post(ann.do("transfer")["url"])
    assert (response.status_code, "has expired" in response.text) == (410, True)
