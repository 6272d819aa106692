"""A room of several tables, in this process: who is served, and each table's clock and bots."""

import asyncio

import pytest

from game.party import read_command
from game.refusal import Refusal
from rooms.live.batch import Submission
from rooms.live.messages import encode
from rooms.store.snapshots import read_room

TURN_SECONDS = 10


@pytest.fixture
async def tables(evening):
    """Three tables of three, each just dealt. Ann, at the first, is the host."""
    ann = await evening.connect("ann")
    await evening.do(ann, "configure", settings={"turn_seconds": TURN_SECONDS})
    phones = [ann, *[await evening.join(f"guest{number}") for number in range(8)]]
    await evening.do(ann, "seat_everyone")
    for phone in phones:
        await evening.do(phone, "ready")
    await evening.wait(0)
    return {number: [each for each in phones if each.table == number] for number in (1, 2, 3)}


def steps(evening):
    return {number: table.step for number, table in evening.live.room.tables.items()}


def lead(evening, phones):
    """The landlord's phone, and a card to lead."""
    for phone in phones:
        view = evening.view(phone)
        if view["table"]["round"]["waiting_for"] == [view["you"]["seat"]]:
            return phone, view["you"]["hand"][:1]
    raise AssertionError("Nobody leads.")


async def test_a_move_serves_its_own_table_alone(evening, tables):
    everyone = [phone for phones in tables.values() for phone in phones]
    for phone in everyone:
        phone.served = 0
    phone, cards = lead(evening, tables[2])
    await evening.do(phone, "play", cards=cards)
    assert [phone.served for phone in everyone] == [0, 0, 0, 1, 1, 1, 0, 0, 0]


async def test_a_deserted_tables_clock_stands_while_the_others_run(evening, tables):
    dealt = steps(evening)
    for phone in tables[2]:
        phone.close()
    await evening.wait(TURN_SECONDS + 4)
    assert [step == dealt[number] for number, step in steps(evening).items()] == [
        False,
        True,
        False,
    ]

    back = await evening.connect(tables[2][0].visitor.guest)
    views = [evening.view(phone) for phone in (back, tables[1][0])]
    seconds_left = [(view["table"]["round"]["deadline"] - view["now"]) / 1000 for view in views]
    assert seconds_left == pytest.approx([TURN_SECONDS, TURN_SECONDS - 4], abs=0.01)
    assert steps(evening)[2] == dealt[2]


async def test_a_tick_for_one_table_times_out_nobody_who_has_just_come_back(evening, tables):
    dealt = steps(evening)
    for phone in tables[2]:
        phone.close()
    await evening.wait(TURN_SECONDS - 0.5)
    async with evening.live.stored._lock:  # as behind a slow write
        until = evening.clock.seconds + 0.6
        while evening.clock.fire_next(until):
            pass
        for _ in range(3):
            await asyncio.sleep(0)
        evening.hub.join(evening.live, tables[2][0])
    await evening.settle()
    assert [step == dealt[number] for number, step in steps(evening).items()] == [
        False,
        True,
        False,
    ]


async def test_commands_that_wait_together_share_a_write_and_fail_alone(evening, tables):
    def play(number):
        phone, cards = lead(evening, tables[number])
        fields = {"type": "play", "id": "x", "step": steps(evening)[number]}
        _, command = read_command(encode({**fields, "cards": cards}))
        return evening.live.submit(Submission(command, evening.clock.seconds, phone.visitor.guest))

    store, version = evening.hub.store, evening.live.room.version
    commits = store.commits
    outcomes = await asyncio.gather(play(1), play(2), play(2), play(3), return_exceptions=True)
    assert [each.code if isinstance(each, Refusal) else each for each in outcomes] == [
        *(True, True, "stale", True)
    ]
    assert store.commits == commits + 2
    stored = await store.read(lambda: read_room(evening.CODE))
    assert stored.version == version + 3
    assert {number: table.step for number, table in stored.tables.items()} == steps(evening)
