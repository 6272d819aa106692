"""Browsers keep cookies by host and not by port, so two servers on one laptop share them."""

from http.cookies import SimpleCookie

import pytest
from django.http import HttpResponse

from rooms.guests import guest_in, guest_middleware, guest_of
from tests.support.client import Guest

YEAR_SECONDS = 365 * 24 * 60 * 60


@pytest.fixture
def visit(rf, settings):
    """Asks the server with this key for a page, and gives the guest and the cookies that it set."""

    def ask(key, jar, method="GET", **headers):
        settings.SECRET_KEY = key
        request = rf.generic(method, "/")
        request.COOKIES = dict(jar)
        response = guest_middleware(lambda _: HttpResponse(headers=headers))(request)
        jar.update({name: cookie.value for name, cookie in response.cookies.items()})
        return guest_of(request), response.cookies

    return ask


def test_a_seat_is_kept_at_each_of_two_servers_on_one_address(server, start_server):
    second, ann = start_server(), Guest(server, "Ann")
    here = ann.open_room()
    token = ann.cookies["csrftoken"]

    ann.http.get(second.url)
    opened = ann.post(f"{second.url}/rooms/", data={"game": "niu", "name": "Ann"})
    there = opened.headers["location"].split("/")[2]
    ann.http.get("/")

    assert ann.connect(here).member is not None
    assert ann.connect(there, via=second).member is not None
    assert ann.cookies["csrftoken"] == token  # so a form that is open at the first still posts


def test_a_guest_under_the_bare_name_is_known_and_is_given_the_servers_own_cookie(visit):
    jar = {}
    guest, _ = visit("first", jar)
    ((name, value),) = jar.items()
    jar = {"paizhuo_guest": value}

    assert visit("second", jar)[0] != guest
    known, cookies = visit("first", jar)
    assert (known, list(cookies)) == (guest, [name])

    jar["paizhuo_guest"] = "signed:elsewhere"
    assert guest_in(jar) == guest


def test_each_page_renews_the_cookie_for_a_year(visit):
    jar = {}
    visit("first", jar)
    before = dict(jar)
    _, cookies = visit("first", jar)
    assert {name: each["max-age"] for name, each in cookies.items()} == dict.fromkeys(
        before, YEAR_SECONDS
    )
    assert all(each["httponly"] and each["samesite"] == "Lax" for each in cookies.values())
    assert jar == before


def test_no_cookie_goes_to_another_sites_form_or_into_a_shared_cache(visit):
    assert visit("first", {}, "POST")[1] == SimpleCookie()
    jar = {}
    visit("first", jar)
    assert visit("first", jar, **{"Cache-Control": "public"})[1] == SimpleCookie()
