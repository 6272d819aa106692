"""A match's figures come after its rounds, and may be stored in the middle of a request."""

import json

import pytest

from game.records.export_checking import verify_export
from game.records.reading import read_file
from rooms.codes import new_code
from rooms.history import archive, exports, results
from rooms.models import RoomRow
from rooms.store import snapshots
from rooms.store.writes import save_change
from tests.support.party import Party

pytestmark = pytest.mark.django_db(transaction=True)


class StoredMatch(Party):
    """Three people in a match by skill of one deal. Every change goes to the database."""

    def __init__(self):
        super().__init__(people=1, landlord="random")
        self.code = self.room.code = new_code()
        snapshots.create_room(self.room)
        self.sit("bob")
        self.sit("cai")
        self.send("ann", "start_match", stages=1, deals=1, scoring="skill")

    def attempt(self, guest, command):
        self.attempted = super().attempt(guest, command)
        return self.attempted

    def apply(self, command, guest=None):
        before = self.room
        super().apply(command, guest)
        assert save_change(before, self.attempted)


@pytest.mark.parametrize("pieces_sent", range(5))
@pytest.mark.parametrize("has_ended", [True, False])
def test_an_export_verifies_whenever_the_last_figures_come(has_ended, pieces_sent):
    party = StoredMatch()
    party.finish_round()
    party.wait(10 if has_ended else 0)
    assert len(party.matches) == has_ended

    pieces = exports._json_pieces(party.code)
    sent = [piece for _, piece in zip(range(pieces_sent), pieces, strict=False)]
    party.judge_all()
    party.wait(10)
    export = read_file(b"".join([*sent, *pieces]))
    assert len(list(verify_export(export))) == 1
    assert len(export.matches) == (has_ended or pieces_sent == 0)


def test_a_room_that_cannot_be_read_still_gives_its_export():
    party = StoredMatch()
    party.finish_round()
    party.wait(10)
    RoomRow.objects.update(snapshot=b"damaged")
    export = read_file(b"".join(exports._json_pieces(party.code)))
    assert (len(list(verify_export(export))), len(export.matches)) == (1, 1)


def awards(rf, party, **query):
    response = results.results_json(rf.get("/", query), party.code)
    return {honour["type"] for honour in json.loads(response.content)["honours"]}


def test_awards_are_not_kept_from_before_a_rounds_figures(rf, monkeypatch):
    party = StoredMatch()
    in_play = party.room
    party.finish_round()
    with monkeypatch.context() as race:  # the round ends just after the request has read the room
        race.setattr(results, "stored_room", lambda code: in_play)
        assert "best_play" not in awards(rf, party)
    assert "best_play" not in awards(rf, party)
    party.judge_all()
    assert "best_play" in awards(rf, party)


def test_a_past_matchs_awards_are_worked_out_once(rf, monkeypatch):
    party = StoredMatch()
    party.finish_round()
    party.judge_all()
    party.wait(10)
    first = awards(rf, party, match=1)

    party.send("ann", "set_score", member="m2", score=5)
    party.send("ann", "start_match", stages=1, deals=1, scoring="skill")
    party.finish_round()
    monkeypatch.delattr(archive, "played_rounds")
    assert awards(rf, party, match=1) == first
