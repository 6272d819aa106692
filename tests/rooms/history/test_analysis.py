"""The routes behind the analysis board. Their limits are tested with the other routes."""

import re

import pytest

from game.records.review import review
from tests.support.client import Guest
from tests.support.evenings import plant, play_rounds
from tests.support.party import Party, as_json
from tools import moments


def test_a_review_tells_each_choice_at_the_table_that_is_asked_for(server):
    evening = moments.party(doudizhu=2, rounds=1)("en")
    url = f"/r/{plant(server, evening)}/rounds/1/review/1.json"
    record = next(record for record in evening.records if record.table == 2)
    http = Guest(server).http
    answer = http.get(url, params={"table": 2}, headers={"Accept-Language": "zh-CN"}).json()

    assert len(answer) >= 2
    for told, judgement in zip(answer, review(record, 1), strict=True):
        assert re.search("[一-鿿]", told["why"])
        assert told == as_json(judgement) | {"why": told["why"]}
    assert http.get(url, params={"table": 3}).status_code == 404


@pytest.fixture
def retried(server):
    """A round's record, and a way to play on from the landlord's first lead."""
    party = play_rounds(Party(landlord="random"), 1)
    room, record, guest = f"/r/{plant(server, party)}", party.records[0], Guest(server)

    def ask(**fields):
        return guest.post(
            f"{room}/rounds/1/retry.json", json={"index": 0, "seat": record.lead} | fields
        )

    ask.room, ask.http = room, guest.http
    return record, ask


def test_a_round_is_played_again_to_its_end_and_the_room_keeps_nothing_of_it(retried):
    record, ask = retried

    def kept():
        routes = "export.json", "standings.json"
        return [ask.http.get(f"{ask.room}/{route}").content for route in routes]

    before, moves, answer = kept(), [], ask().json()
    assert answer["frames"] == []
    assert (
        ask(command={"type": "hint"}).json()["why"] == review(record, record.lead)[0].why.message()
    )
    while answer["actions"]:
        hint = ask(moves=moves, command={"type": "hint"}).json()
        command = (
            {"type": "pass"} if hint["pass"] else {"type": "play", "cards": hint["options"][0]}
        )
        answer = ask(moves=moves, command=command).json()
        moves += [frame["move"] for frame in answer["frames"]]
    ending = answer["frames"][-1]
    assert ending["phase"] == "done"
    assert {move["seat"] for move in moves} == {0, 1, 2}
    assert sum(abs(player["points"]) for player in ending["round"]["players"]) >= 4
    assert kept() == before
    assert ask(moves=moves, command={"type": "pass"}).json()["code"] == "not_allowed"


def test_a_retry_refuses_what_the_table_would_and_what_is_no_position(retried):
    record, ask = retried
    theirs = record.players[record.lead - 1].dealt[:1]
    refusal = ask(command={"type": "play", "cards": theirs}).json()
    assert (refusal["code"], refusal["reason"]) == ("illegal_play", "not_your_cards")
    for fields in (
        {"index": "first"},
        {"command": {"type": "play", "cards": ["ZZ"]}},
        {"command": {"type": "combinations", "cards": [""]}},
        {"command": {"type": "deal"}},
        {"moves": [{"seat": 7, "type": "pass"}]},
    ):
        assert ask(**fields).status_code in (400, 403), fields
    for fields in {"index": -1}, {"index": len(record.moves)}, {"seat": 3}:
        assert ask(**fields).status_code == 404
