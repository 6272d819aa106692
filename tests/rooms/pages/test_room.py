import re

import pytest

from tests.support.client import Guest, seat_table
from tests.support.pages import linked_files, page_data

PARTY = {"Host": "party.test:8000"}


def test_the_invitation_is_never_for_localhost(server):
    guest = Guest(server)
    code = guest.open_room()
    here = page_data(guest.http.get(f"/r/{code}/"))
    assert (here["code"], here["invitations"]) == (code, [])
    assert "--host" in here["why_no_invitation"]
    (invitation,) = page_data(guest.http.get(f"/r/{code}/tv/", headers=PARTY))["invitations"]
    assert invitation["url"] == f"http://party.test:8000/r/{code}/"


def test_the_qr_code_is_only_ever_of_the_servers_own_address(server):
    guest = Guest(server)
    path = f"/r/{guest.open_room()}/qr.svg"
    own = guest.http.get(path, headers=PARTY)
    assert own.headers["content-type"] == "image/svg+xml"
    assert guest.http.get(path, params={"at": "http://other.test"}, headers=PARTY).text == own.text
    assert guest.http.get(path, headers={"Host": "other.test"}).text != own.text


def test_only_the_opener_deletes_a_room_even_after_handing_it_over(server):
    code, (ann, bo, _) = seat_table(server)
    ann.do("hand_over", member=bo.member)
    assert bo.guest.post(f"/r/{code}/delete/").status_code == 403
    assert ann.guest.http.get(f"/r/{code}/delete/").status_code == 405

    assert ann.guest.post(f"/r/{code}/delete/").headers["location"] == "/"
    assert bo.close_code() == 4404
    gone = bo.guest.http.get(f"/r/{code}/")
    assert (gone.status_code, "No such room" in gone.text) == (404, True)


@pytest.mark.parametrize("path", ["/", "/r/{}/", "/r/{}/tv/", "/r/ZZZ222/", "/nowhere"])
def test_a_page_keeps_to_its_policy_and_all_its_files_exist(server, path):
    guest = Guest(server)
    response = guest.http.get(path.format(guest.open_room()), headers=PARTY)
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert policy.endswith("connect-src 'self' ws://party.test:8000")
    assert "unsafe" not in policy
    for script in re.findall("<script[^>]*>", response.text):
        assert " src=" in script or "application/json" in script
    assert linked_files(response)
    for url in linked_files(response):
        assert "immutable" in guest.http.get(url).headers["cache-control"], url


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("zh-CN", "zh-hans"), ("zh-TW,en;q=0.5", "zh-hans"), ("zh-Hant-HK", "zh-hans"), ("fr", "en")],
)
def test_the_browser_chooses_the_language(server, accepted, language):
    response = Guest(server, language=accepted).http.get("/nowhere")
    assert response.headers["content-language"] == language
    assert ("页面不存在" in response.text) is (language == "zh-hans")


def test_the_switch_overrules_the_browser_and_brings_the_scripts_texts(server):
    guest = Guest(server, language="en")
    english = next(url for url in linked_files(guest.http.get("/")) if "catalog" in url)
    guest.post("/language/", data={"language": "zh-hans", "next": "/"})
    lobby = guest.http.get("/")
    assert page_data(lobby, "games")["doudizhu"]["label"] == "斗地主"
    chinese = next(url for url in linked_files(lobby) if "catalog" in url)
    assert "房主" in guest.http.get(chinese).text
    assert "房主" not in guest.http.get(english).text
