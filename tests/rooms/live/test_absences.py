"""The wait for `claim_host` goes on while a room is empty, whatever happens to the clock."""

import pytest

from game.party import HOST_AWAY_MS
from rooms.live.absences import HostAbsences
from tests.support.live import HOUR, ManualClock
from tests.support.party import Party

HOST_AWAY_SECONDS = HOST_AWAY_MS / 1000


@pytest.mark.parametrize("jump", [0, -8 * HOUR, 8 * HOUR])
@pytest.mark.parametrize("stays", [True, False], ids=["connected", "room left empty"])
async def test_a_member_claims_the_room_a_minute_after_the_host_left(evening, jump, stays):
    ann, bo = await evening.connect("ann"), await evening.join("bo")
    ann.close()
    if not stays:
        bo.close()
    evening.clock.jump(jump)
    await evening.wait(HOST_AWAY_SECONDS - 5)
    assert bool(evening.hub.rooms) == stays
    visit = await evening.connect("bo")
    assert not evening.view(visit)["table"]["claimable"]
    visit.close()

    await evening.wait(7)
    view = await evening.do(await evening.connect("bo"), "claim_host")
    assert view["table"]["host"] == view["you"]["member"]


def test_an_absence_counts_from_the_leaving_if_that_was_seen_and_never_costs_a_seat():
    party, clock = Party(), ManualClock()
    absences, started = HostAbsences(clock), clock.now_ms()
    clock.jump(1)
    assert absences.away_since(party.room) == started

    party.since = party.away["ann"] = started + 500
    absences.remember(party.room, party.connections)
    clock.jump(59)
    absences.prune()
    assert absences.away_since(party.room) == started + 500
    clock.jump(3600)
    absences.prune()
    assert absences.away_since(party.room) == clock.now_ms() - HOST_AWAY_MS
