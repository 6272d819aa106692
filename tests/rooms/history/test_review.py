"""The route of a round's review. What it refuses is tested with the other routes."""

import re

from game.cards import DECK
from game.records.review import review
from tests.support.client import Guest
from tests.support.evenings import plant, play_rounds
from tests.support.party import Party, as_json
from tools import moments


def cards_named_in(value):
    return set(re.findall("|".join(DECK), str(value)))


def test_a_review_tells_each_costly_move_at_the_table_that_is_asked_for(server):
    evening = moments.party(doudizhu=2, rounds=1)("en")
    url = f"/r/{plant(server, evening)}/rounds/1/review/1.json"
    record = next(record for record in evening.records if record.table == 2)
    http = Guest(server).http
    answer = http.get(url, params={"table": 2}, headers={"Accept-Language": "zh-CN"}).json()

    expected = review(record, 1)
    assert len(expected) >= 2
    assert answer["record"]["commitment"] == record.commitment
    for told, mistake in zip(answer["mistakes"], expected, strict=True):
        assert (told["index"], told["cost"]) == (mistake.index, mistake.cost)
        assert told["made"]["move"] == as_json(record.moves[mistake.index])
        assert not told["better"]["same"]
        assert set(told["better"]["move"].get("cards", ())) <= set(told["seen"]["hand"])
        assert re.search("[一-鿿]", told["why"])

        played = cards_named_in(record.moves[: mistake.index])
        visible = {*record.players[1].dealt, *(told["seen"]["round"]["bottom"] or ()), *played}
        assert cards_named_in(told["seen"]) <= visible
    assert http.get(url, params={"table": 3}).status_code == 404


def test_a_stake_in_niu_is_shown_with_the_four_cards_that_it_was_placed_on(server):
    party = play_rounds(Party("niu", banker="grab_seen"), 4)
    http, code = Guest(server).http, plant(server, party)
    answers = [http.get(f"/r/{code}/rounds/{n}/review/0.json").json() for n in range(1, 5)]
    hands = [
        (mistake["seen"]["hand"], record.players[0].dealt)
        for record, answer in zip(party.records, answers, strict=True)
        for mistake in answer["mistakes"]
    ]
    assert hands
    assert all(seen == list(dealt[:4]) for seen, dealt in hands)
