import select
import socket
from contextlib import ExitStack
from selectors import EVENT_READ, EVENT_WRITE

import pytest

from cli.serving import selector


@pytest.fixture
def watched(monkeypatch):
    """A selector that may ask about three sockets at a time, and the eight pairs it watches."""
    real_select = select.select

    def limited_select(readers, writers, failed, seconds):
        assert max(len(readers), len(writers)) <= 3
        return real_select(readers, writers, failed, seconds)

    monkeypatch.setattr(selector, "SOCKETS_PER_CALL", 3)
    monkeypatch.setattr(select, "select", limited_select)
    with ExitStack() as stack, selector.BatchedSelector() as batched:
        pairs = [[stack.enter_context(end) for end in socket.socketpair()] for _ in range(8)]
        for index, (ours, _) in enumerate(pairs):
            batched.register(ours, EVENT_READ, index)
        yield batched, pairs


def test_sockets_of_every_batch_are_reported_with_their_events(watched):
    batched, pairs = watched
    for index in 0, 4, 7:
        pairs[index][1].send(b"x")
    batched.modify(pairs[4][0], EVENT_READ | EVENT_WRITE, 4)
    batched.modify(pairs[5][0], EVENT_WRITE, 5)
    assert {key.data: events for key, events in batched.select()} == {
        0: EVENT_READ,
        4: EVENT_READ | EVENT_WRITE,
        5: EVENT_WRITE,
        7: EVENT_READ,
    }


@pytest.mark.parametrize("timeout", [None, 3600, 0, -1])
def test_it_never_waits_on_one_batch_for_long(watched, timeout):
    batched, _ = watched
    assert batched.select(timeout) == []
