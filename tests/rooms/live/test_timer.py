"""The turn clock starts afresh whenever nobody could have used it."""

import pytest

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
    screen, version = await evening.connect(None), evening.live.room.version
    step, _ = step_and_seconds_left(evening, screen)
    for player in players:
        player.close()
    await evening.wait(2 * TURN_SECONDS)
    assert evening.live.room.version == version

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
