import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

from tests.support.client import Guest, seat_table


def test_a_fault_gets_a_friendly_page_and_a_traceback_without_the_link(start_server):
    server = start_server()
    code, (ann,) = seat_table(server, names=["Ann"])
    link = urlsplit(ann.do("transfer")["url"]).path
    with closing(sqlite3.connect(server.data / "paizhuo.sqlite3")) as database, database:
        database.execute("UPDATE paizhuo_room SET snapshot = x'00'")

    response = Guest(server).http.get(link)

    assert (response.status_code, "Something went wrong" in response.text) == (500, True)
    assert "Traceback" not in response.text
    assert "Traceback" in server.log
    assert f"/r/{code}/transfer/[hidden]" in server.log
    assert link not in server.log


def test_without_the_database_pages_and_the_health_check_say_so(start_server):
    server = start_server()
    guest = Guest(server)
    code = guest.open_room()
    assert guest.http.get("/healthz").json() == {"database": True, "redis": None}
    with closing(sqlite3.connect(server.data / "paizhuo.sqlite3")) as database:
        database.execute("ALTER TABLE paizhuo_room RENAME TO elsewhere")

    for path in "/", f"/r/{code}/":
        response = guest.http.get(path)
        assert (response.status_code, "cannot reach its database" in response.text) == (503, True)
    assert guest.http.get("/healthz").status_code == 503


def test_an_https_proxy_that_the_server_was_not_told_of_is_named_as_the_cause(server):
    guest = Guest(server)
    assert "out of date" in guest.http.post("/rooms/").text
    guest.http.headers["Origin"] = server.url.replace("http", "https")
    assert "PAIZHUO_PUBLIC_URL" in guest.post("/rooms/", data={"game": "niu", "name": "Ann"}).text
