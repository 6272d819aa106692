"""The pool's real workers, shared between owners."""

import asyncio

from game.party import sight_of
from rooms.live.bots import pool
from rooms.live.bots.fair_queue import FairQueue


def test_owners_take_turns_within_each_priority():
    queue = FairQueue()
    for job in ("a1", "a2", "a3", "b1", "b2"):
        queue.put(job, priority=2, owner=job[0])
    queue.put("urgent", priority=1, owner="a")
    assert [queue.get() for _ in range(6)] == ["urgent", "a1", "b1", "a2", "b2", "a3"]


async def test_a_rooms_bots_do_not_wait_behind_the_29_tables_of_another_address(
    evening, monkeypatch
):
    monkeypatch.setattr(pool, "MOST_WORKERS", 0)  # until all the questions are in the queue
    monkeypatch.setattr(pool, "MOVE_SECONDS", 120)
    phones = [await evening.connect("ann"), await evening.join("bo"), await evening.join("cy")]
    view = await evening.do(phones[0], "deal")
    sight, bots, answered = sight_of(evening.live.room, view["you"]["member"]), evening.hub.bots, []

    async def record(urgency, owner, *rest, ask=bots._ask):
        try:
            return await ask(urgency, owner, *rest)
        finally:
            answered.append(owner)

    monkeypatch.setattr(bots, "_ask", record)
    crowd = [asyncio.create_task(bots.choose(sight, seed, "192.0.2.9")) for seed in range(28)]
    await evening.do(phones[view["table"]["round"]["waiting_for"][0]], "auto", on=True)
    monkeypatch.setattr(pool, "MOST_WORKERS", 1)
    await asyncio.gather(*crowd, bots.choose(sight, 28, "192.0.2.9"), return_exceptions=True)
    assert answered.index(phones[0].visitor.address) == 1
