"""The wait for `claim_host` goes on while a room is empty, whatever happens to the clock."""

import pytest

from game.party import HOST_AWAY_MS, last_progress_ms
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


def test_an_absence_counts_from_the_latest_of_the_start_the_opening_and_the_leaving():
    party, clock = Party(), ManualClock()
    opened = last_progress_ms(party.room)
    clock.jump((opened + 1000 - clock.now_ms()) / 1000)
    assert HostAbsences(clock).away_since(party.room) == opened + 1000

    clock.jump(-2)
    absences = HostAbsences(clock)
    clock.jump(1)
    assert absences.away_since(party.room) == opened

    party.away["ann"] = opened + 5000
    clock.jump(5)
    absences.remember(party.room, party.presence)
    clock.jump(59)
    absences.prune()
    assert absences.away_since(party.room) == opened + 5000
