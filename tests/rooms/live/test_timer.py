"""The turn clock starts afresh whenever nobody could have used it."""

import pytest

from game.party.tables import rounds
from tests.support.live import HOUR

TURN_SECONDS = 10


@pytest.fixture
async def players(evening):
    """Three who have just been dealt in."""
    players = [await evening.connect("ann"), await evening.join("bo"), await evening.join("cy")]
    await evening.do(players[0], "configure", settings={"turn_seconds": TURN_SECONDS})
    await evening.do(players[0], "deal")
    return players


def step_and_seconds_left(evening, phone):
    view = evening.view(phone)
    return view["table"]["step"], (view["table"]["round"]["deadline"] - view["now"]) / 1000


async def test_a_turn_runs_out_at_its_deadline_and_not_before(evening, players):
    version = evening.live.room.version
    await evening.wait(TURN_SECONDS - 0.01)
    assert evening.live.room.version == version
    await evening.wait(0.02)
    assert evening.live.room.version == version + 1


async def test_the_clock_stands_still_while_only_a_screen_is_connected(evening, players):
    screen = await evening.connect(None)
    step, _ = step_and_seconds_left(evening, screen)
    for player in players:
        player.close()
    await evening.wait(2 * TURN_SECONDS)
    assert {member["presence"] for member in evening.view(screen)["table"]["members"]} == {"away"}

    assert step_and_seconds_left(evening, await evening.connect("bo")) == (step, TURN_SECONDS)


async def test_a_reload_while_others_are_connected_gives_no_more_time(evening, players):
    step, _ = step_and_seconds_left(evening, players[1])
    await evening.wait(4)
    players[1].close()
    assert step_and_seconds_left(evening, await evening.connect("bo")) == (step, TURN_SECONDS - 4)


async def test_in_a_match_a_phone_that_keeps_dropping_gets_its_turn_back_once(evening):
    ann, bo, screen = (
        await evening.connect("ann"),
        await evening.join("bo"),
        await evening.connect(None),
    )
    await evening.do(ann, "configure", settings={"turn_seconds": TURN_SECONDS})
    await evening.do(ann, "start_match", stages=1, deals=1)
    bo.close()
    left = []
    for _ in range(3):
        await evening.wait(1)
        ann.close()
        await evening.wait(1)
        ann = await evening.connect("ann")
        left.append(step_and_seconds_left(evening, screen))
    step = left[0][0]
    assert left == [(step, TURN_SECONDS - seconds) for seconds in (0, 2, 4)]


@pytest.mark.parametrize("jump", [8 * HOUR, -8 * HOUR])
@pytest.mark.parametrize("played", [2, TURN_SECONDS - 0.1])
async def test_a_jump_of_the_clock_gives_the_turn_its_time_once_more(
    evening, players, played, jump
):
    step, _ = step_and_seconds_left(evening, players[0])
    await evening.wait(played)
    evening.clock.jump(jump)
    await evening.wait(1)
    step_after, seconds_left = step_and_seconds_left(evening, players[0])
    assert step_after == step
    assert TURN_SECONDS - 1 <= seconds_left <= TURN_SECONDS

    await evening.wait(TURN_SECONDS + 0.1)
    assert step_and_seconds_left(evening, players[0])[0] != step


async def test_a_table_whose_timed_chore_fails_stops_no_other(evening, players, monkeypatch):
    host = players[0]
    await evening.do(host, "add_table", game="niu")
    for name in ("di", "ed"):
        await evening.do(await evening.connect(name), "sit", name=name, table=2)
    await evening.do(host, "deal", table=2, step=evening.live.room.tables[2].step)
    time_out, before = rounds.time_out, evening.live.room

    def broken_at_table_1(draft, table, seat):
        assert table.number != 1
        time_out(draft, table, seat)

    monkeypatch.setattr(rounds, "time_out", broken_at_table_1)
    await evening.wait(TURN_SECONDS + 0.1)
    assert evening.live.room.tables[1].step == before.tables[1].step
    assert evening.live.room.tables[2].step != before.tables[2].step
