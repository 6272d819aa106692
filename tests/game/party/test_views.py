"""Views made with an earlier version's help are the same as views made from nothing."""

import msgspec
import pytest

from game.party import Schedule, Views, changed_tables
from game.party.views.viewer import viewer_of
from tests.support.random_party import GUESTS, OPENINGS, RandomParty


def everything_in(views, room, visitors=True):
    """By table, as seen by every guest. Visitors' buttons may wait for the table's next change."""
    return {
        number: msgspec.json.encode(
            [views.table(number)]
            + [
                views.you(views.viewer(guest, number))
                for guest in [*GUESTS, None]
                if visitors or not room.member_for(guest) or viewer_of(room, guest).table == number
            ]
        )
        for number in room.tables
    }


@pytest.mark.parametrize(("game", "preset", "tables"), OPENINGS)
def test_an_earlier_version_never_shows_through_and_no_change_is_missed(game, preset, tables):
    party, views, now = RandomParty(game, preset, seed=8, tables=tables), None, {}
    for _ in range(150):
        party.step()
        views = Views(party.room, views)
        fresh = Views(party.room)
        assert everything_in(views, party.room) == everything_in(fresh, party.room)
        before, now = now, everything_in(fresh, party.room, visitors=False)
        assert {number for number in now if now[number] != before.get(number)} <= views.changed
        assert [views.viewer(one) for one in GUESTS] == [
            viewer_of(party.room, one) for one in GUESTS
        ]


@pytest.mark.parametrize("game", ["niu", "doudizhu"])
def test_a_schedule_that_is_kept_says_what_a_new_one_says(game):
    party, schedule = RandomParty(game, None, seed=3, tables=3), Schedule()
    presence = party.connections
    for _ in range(600):
        before = party.room
        party.step()
        presence = presence if presence == party.connections else party.connections
        fresh = Schedule()
        fresh.review(party.room, presence, party.now)
        schedule.review(party.room, presence, party.now, changed_tables(before, party.room))
        assert schedule.running == fresh.running
        assert (schedule.next_due(party.now) or [0])[0] == (fresh.next_due(party.now) or [0])[0]
