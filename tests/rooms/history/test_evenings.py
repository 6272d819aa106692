"""Evenings, matches and rounds with real cards, on every route that looks back."""

import csv
import io
import json
import re

import pytest

from cli.main import main
from rooms.history.evenings import EVENINGS_A_PAGE
from tests.support.client import Guest, seat_table
from tests.support.evenings import plant, play_rounds
from tests.support.pages import page_data
from tests.support.party import Party, crowd


@pytest.fixture(scope="module")
def after_a_match(server):
    """An evening of one round, and then one with a match of six people."""
    party = play_rounds(crowd(6, landlord="random"), 1)
    party.send("ann", "reset_scores")
    party.send("ann", "start_match", stages=2, deals=1, scoring="places")
    party.play_match()
    return party, f"/r/{plant(server, party)}"


@pytest.fixture(scope="module")
def real_cards(server):
    """Bob's huge loss in round 1 is a slip, which round 2 takes back."""
    party = Party()
    party.send("ann", "configure", real_cards=True)
    party.send("bob", "score_round", points={"m1": 64, "m2": -128, "m3": 64}, lead="m2")
    party.send("bob", "undo_round")
    party.send("bob", "score_round", points={"m1": -2, "m2": 4, "m3": -2}, lead="m2")
    return f"/r/{plant(server, party)}"


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_verify_checks_the_standings_of_a_downloaded_match(server, after_a_match, tmp_path, capsys):
    export, saved = Guest(server).http.get(f"{after_a_match[1]}/export.json"), tmp_path / "e.json"
    saved.write_bytes(export.content)
    assert main(["verify", str(saved)]) == 0

    altered = export.json()
    altered["matches"][0]["standings"][0]["points"] += 1
    saved.write_text(json.dumps(altered))
    assert main(["verify", str(saved)]) != 0
    assert "The standings of match 1" in capsys.readouterr().err


def test_a_matchs_rounds_have_their_stage_and_its_result_follows_them(server, after_a_match):
    http, (party, room) = Guest(server).http, after_a_match
    stages = [(row["match"], row["stage"]) for row in rows_of(http.get(f"{room}/export.csv"))]
    assert stages == [("", "")] * 6 + [("1", "1")] * 6 + [("1", "2")] * 6
    listed = re.findall(r"Result of match 1|Stage \d", http.get(f"{room}/rounds/").text)
    assert listed == ["Result of match 1", "Stage 2", "Stage 2", "Stage 1", "Stage 1"]
    assert http.get(f"{room}/rounds/2/?table=2").is_success

    results = http.get(f"{room}/results.json?match=1").json()
    assert (results["match"], results["rounds"], results["games"]) == (1, 4, ["doudizhu"])
    assert [(one["member"], one["score"], one["place"]) for one in results["players"]] == [
        (line.member, line.points, line.place) for line in party.room.match.standings
    ]


@pytest.mark.parametrize(
    "route",
    ["rounds/?evening=3", "rounds/?evening=x", "results.json?evening=0", "results.json?match=2"],
)
def test_an_evening_or_a_match_that_never_was_is_not_found(server, after_a_match, route):
    assert Guest(server).http.get(f"{after_a_match[1]}/{route}").status_code == 404


def test_a_past_evenings_page_has_its_own_standings_and_rounds(server, after_a_match):
    party, room = after_a_match
    page = Guest(server).http.get(f"{room}/rounds/?evening=1")
    players = page_data(page, "history")["standings"]["players"]
    due = {player.member: player.points for player in party.records[0].players}
    assert {player["member"]: player["score"] for player in players} == due
    assert re.findall(r'class="round-entry" href="\S*/rounds/(\S*)"', page.text) == ["1/"]


def test_rounds_with_real_cards_are_marked_and_so_is_one_that_was_taken_back(server, real_cards):
    http = Guest(server).http
    marks = re.findall(
        r"Real cards|Taken back|\w+ took back round \d", http.get(f"{real_cards}/rounds/").text
    )
    assert marks == [*["Real cards"] * 2, "Bob took back round 1", "Real cards", "Taken back"]
    assert "Taken back" in http.get(f"{real_cards}/rounds/1/").text
    assert "Bob kept the score" in http.get(f"{real_cards}/rounds/3/").text
    assert http.get(f"{real_cards}/rounds/3/review/0.json").status_code == 404
    events = [row["event"] for row in rows_of(http.get(f"{real_cards}/export.csv"))]
    assert events[::3] == ["score_round", "undo_round", "score_round"]


def test_a_round_that_was_taken_back_counts_nowhere(server, real_cards):
    http = Guest(server).http
    standings = http.get(f"{real_cards}/standings.json").json()
    bob = {"name": "Bob", "score": 4, "rounds": 1, "wins": 1, "leads": 1}
    assert standings["rounds"] == 1
    assert standings["players"][0].items() >= bob.items()
    results = http.get(f"{real_cards}/results.json").json()
    honours = [(honour["type"], honour["value"]) for honour in results["honours"]]
    assert (results["rounds"], honours) == (1, [("biggest_win", 4)])


def test_evenings_json_follows_a_room_from_its_first_moment(server):
    code, (ann, bo, cy) = seat_table(server)

    def evenings():
        return ann.guest.http.get(f"/r/{code}/evenings.json").json()

    def score(winner):
        points = {each.member: 2 if each is winner else -1 for each in (ann, bo, cy)}
        ann.do("score_round", points=points, lead=winner.member)
        return ann.table["scored"]["ended"]

    (empty,) = evenings()["evenings"]
    assert empty | {"began": 0} == {"number": 1, "began": 0, "rounds": 0, "players": []}
    assert empty["began"] > 0
    ann.do("configure", real_cards=True)
    began = score(bo)
    ann.do("reset_scores")
    bo.do("rename", name="博")
    score(bo)
    first, second = evenings()["evenings"]
    assert (first["number"], first["began"], first["rounds"]) == (1, began, 1)
    assert first["players"][0] == {"member": bo.member, "name": "Bo", "score": 2, "place": 1}
    assert (second["number"], second["players"][0]["name"]) == (2, "博")
    twos = dict.fromkeys(("rounds", "wins", "evenings", "evenings_won", "leads", "lead_wins"), 2)
    assert evenings()["all_time"][0] == {
        "member": bo.member,
        "name": "博",
        "place": 1,
        "score": 4,
        **twos,
    }

    ann.do("remove", member=bo.member)
    players = ann.guest.http.get(f"/r/{code}/results.json").json()["players"]
    assert [(player["name"], player["place"]) for player in players] == [("Ann", 1), ("Cy", 1)]


def test_the_pages_of_evenings_lead_through_each_once_and_a_first_evening_has_none(server):
    party, http = play_rounds(Party("niu"), 1), Guest(server).http
    assert "evenings" not in http.get(f"/r/{plant(server, party)}/rounds/").text
    for _ in range(EVENINGS_A_PAGE + 1):
        party.send("ann", "reset_scores")
        play_rounds(party, 1)
    code, listed, query = plant(server, party), [], [""]
    while query:
        page = http.get(f"/r/{code}/evenings/{query[0]}").text
        listed.append([int(number) for number in re.findall(r"\?evening=(\d+)", page)])
        query = re.findall(r'rel="next" href="([^#]+)', page)
    assert listed == [[*range(EVENINGS_A_PAGE + 2, 2, -1)], [2, 1]]
