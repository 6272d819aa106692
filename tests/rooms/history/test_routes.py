import re

import pytest

from game.records.checking import verify_record
from game.records.reading import read_file
from tests.support.client import Guest, make_move, play_out, seat_table
from tests.support.evenings import plant, play_rounds
from tests.support.party import Party

ROOM_ROUTES = [
    "rounds/",
    "standings.json",
    "export.json",
    "export.csv",
    "evenings/",
    "evenings.json",
    "results.json",
]
TWO_TRIES = """
from rooms import limits
for limiter in limits.wrong_codes, limits.retries, limits.reviews, limits.exports, limits.verdicts:
    limiter._rate = limits.Rate(burst=2, per_second=0)
"""


def round_routes(number):
    return [
        f"rounds/{number}/",
        f"rounds/{number}.json",
        f"rounds/{number}/review/0.json",
        f"rounds/{number}/analysis.json",
        f"rounds/{number}/frames.json",
    ]


def retry(guest, code, number):
    return guest.post(f"/r/{code}/rounds/{number}/retry.json", json={"index": 0, "seat": 0})


def scores_in(standings):
    return {player["name"]: player["score"] for player in standings["players"]}


def test_no_route_shows_anything_of_a_round_in_play(server):
    code, sockets = seat_table(server)
    host, http = sockets[0], sockets[0].guest.http
    host.do("deal")
    host.do("void")
    host.do("deal")
    make_move(sockets)
    commitment = host.catch_up().table["round"]["commitment"]
    during = "".join(http.get(f"/r/{code}/{route}").text for route in ROOM_ROUTES + round_routes(1))
    assert [http.get(f"/r/{code}/{route}").status_code for route in round_routes(2)] == [404] * 5
    assert retry(host.guest, code, 2).status_code == 404

    play_out(sockets)
    assert retry(host.guest, code, 2).status_code == 200
    record = http.get(f"/r/{code}/rounds/2.json")
    verify_record(read_file(record.content))
    assert record.json()["commitment"] == commitment
    assert commitment not in during
    assert record.json()["secret"] not in during
    assert [http.get(f"/r/{code}/{route}").status_code for route in round_routes(2)] == [200] * 5


@pytest.mark.parametrize(
    "route",
    [*round_routes(0), *round_routes(10**30), "rounds/1/review/3.json"],
)
def test_what_was_never_played_is_not_found(server, route):
    code = plant(server, play_rounds(Party(landlord="random"), 1))
    assert Guest(server).http.get(f"/r/{code}/{route}").status_code == 404


def test_the_standings_keep_up_with_the_rooms_scoreboard(server):
    code, sockets = seat_table(server, "niu")
    host, bo, cy = sockets

    def standings():
        return host.guest.http.get(f"/r/{code}/standings.json").json()

    def play():
        host.do("deal")
        play_out(sockets)

    assert standings() == {"rounds": 0, "players": [], "chart": {"rounds": [0]}}
    for change in (
        play,
        lambda: host.do("set_score", member=bo.member, score=77),
        lambda: bo.do("rename", name="博"),
        play,
        lambda: (host.do("reset_scores"), play()),
    ):
        change()
        members = host.catch_up().table["members"]
        assert scores_in(standings()) == {member["name"]: member["score"] for member in members}
    host.do("remove", member=cy.member)
    assert standings()["players"][-1].items() >= {"name": "Cy", "present": False}.items()
    assert standings()["rounds"] == 1


def test_the_pages_of_the_list_lead_through_every_round_once(server):
    code = plant(server, play_rounds(Party("niu"), 3), copies=15)
    http, listed, query = Guest(server).http, [], ["?from=nonsense"]
    while query:
        page = http.get(f"/r/{code}/rounds/{query[0]}").text
        listed.append([int(number) for number in re.findall(r'/rounds/(\d+)/"', page)])
        query = re.findall(r'rel="next" href="([^#]+)', page)
    assert listed == [[*range(45, 25, -1)], [*range(25, 5, -1)], [*range(5, 0, -1)]]


def test_a_name_stays_text_on_the_pages(server):
    party = Party("niu")
    party.send("bob", "rename", name="</script><i>")
    code = plant(server, play_rounds(party, 1))
    assert "&lt;i&gt;" in Guest(server).http.get(f"/r/{code}/evenings/").text
    for route in "rounds/", "rounds/1/":
        page = Guest(server).http.get(f"/r/{code}/{route}").text
        assert "\\u003Ci\\u003E" in page
        assert "<i>" not in page


def test_an_analysis_has_a_chance_for_each_play_and_figures_that_add_up(server):
    party = play_rounds(Party(), 1)
    record, http = party.records[-1], Guest(server).http
    analysis = http.get(f"/r/{plant(server, party)}/rounds/{record.number}/analysis.json").json()
    turns = [move for move in record.moves if move.type in ("play", "pass")]
    assert len(analysis["chances"]) == 1 + len(turns)
    assert len(analysis["gains"]) == len(record.moves)
    assert analysis["chances"][-1] == (record.players[record.lead].points > 0)
    parts = [round(one["par"] + one["skill"] + one["rest"], 1) for one in analysis["players"]]
    assert parts == [player.points for player in record.players]

    niu = plant(server, play_rounds(Party("niu"), 1))
    assert http.get(f"/r/{niu}/rounds/1/analysis.json").status_code == 404


def test_each_limit_refuses_clearly(start_server):
    server = start_server(env={"PAIZHUO_RATE_LIMITS": "on"}, prelude=TWO_TRIES)
    code = plant(server, play_rounds(Party(landlord="random"), 1))
    http = Guest(server).http

    def statuses(*paths):
        return [http.get(path).status_code for path in paths]

    room = f"/r/{code}"
    assert [retry(Guest(server), code, 1).status_code for _ in range(3)] == [200, 200, 429]
    assert statuses(*[f"{room}/rounds/1/review/0.json"] * 3) == [200, 200, 429]
    assert statuses(f"{room}/export.json", *[f"{room}/export.csv"] * 2) == [200, 200, 429]
    assert statuses(*["/judge/deck.json?game=niu"] * 3) == [200, 200, 429]
    assert http.get("/judge/deck.json").json()["code"] == "rate_limited"
    guesses = ["/r/AAAAAA/export.json", "/r/BBBBBB/rounds/1.json", f"{room}/standings.json"]
    assert statuses(*guesses) == [404, 404, 429]


def test_each_correction_is_on_one_page_even_with_no_round_before_it(server):
    party = Party("niu")
    party.send("ann", "set_score", member="m2", score=7001)
    http = Guest(server).http
    assert "7001" in http.get(f"/r/{plant(server, party)}/rounds/").text

    play_rounds(party, 1).send("ann", "set_score", member="m2", score=7002)
    party.send("ann", "reset_scores")
    code = plant(server, play_rounds(party, 20))
    first, second = (http.get(f"/r/{code}/rounds/{query}").text for query in ("", "?from=1"))
    marks = "→ 7001", "→ 7002", "started the scores afresh"
    assert [(first.count(mark), second.count(mark)) for mark in marks] == [(0, 1), (0, 1), (1, 0)]
