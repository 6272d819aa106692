"""The store's waiting and retrying, with a commit that the test holds up or breaks."""

import asyncio
import threading

import pytest
from django.db import OperationalError

from rooms.store import store as module
from rooms.store import thread
from rooms.store.store import Store, Unavailable
from rooms.store.writes import Write

pytestmark = pytest.mark.django_db(transaction=True)


class Disk:
    def __init__(self):
        self.batches = []
        self.free = threading.Event()
        self.free.set()
        self.outcomes = lambda writes: [True] * len(writes)

    def commit(self, writes):
        self.batches.append([write.code for write in writes])
        self.free.wait()
        return self.outcomes(writes)

    async def is_busy(self):
        while not self.batches:  # noqa: ASYNC110 - another thread fills the list
            await asyncio.sleep(0.01)


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr(module, "commit", disk.commit)
    yield disk
    disk.free.set()


@pytest.fixture
async def store():
    store = Store()
    yield store
    store.close()


def write(store, code):
    return store.write(Write(code, 0, 1, b""))


async def test_writes_that_wait_share_the_next_commit_and_none_is_answered_early(store, disk):
    disk.free.clear()
    first = write(store, "A")
    await disk.is_busy()
    later = [write(store, code) for code in "BCD"]
    await asyncio.sleep(0.05)
    assert not any(each.done() for each in (first, *later))

    disk.free.set()
    assert all(await asyncio.gather(first, *later))
    assert disk.batches == [["A"], ["B", "C", "D"]]


async def test_a_hung_commit_is_given_up_and_what_waited_behind_it_is_never_written(
    store, disk, monkeypatch
):
    monkeypatch.setattr(module, "WAIT_SECONDS", 0.1)
    disk.free.clear()
    hung = write(store, "A")
    await disk.is_busy()
    answers = await asyncio.gather(hung, write(store, "B"), return_exceptions=True)
    assert [type(answer) for answer in answers] == [Unavailable, Unavailable]

    monkeypatch.setattr(module, "WAIT_SECONDS", 60)
    disk.free.set()
    assert await write(store, "C")
    assert disk.batches == [["A"], ["C"]]


async def test_after_a_lost_connection_a_conflict_may_be_our_own_write(store, disk, monkeypatch):
    await write(store, "A")
    monkeypatch.setattr(thread, "_is_usable", lambda: False)

    def lose_the_connection_once(writes):
        disk.outcomes = lambda writes: [True, False]
        raise OperationalError("server closed the connection unexpectedly")

    disk.outcomes = lose_the_connection_once
    landed, unknown = write(store, "A"), write(store, "B")
    assert await landed
    with pytest.raises(Unavailable):  # False would have the command applied a second time
        await unknown
