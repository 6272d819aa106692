"""Real sockets on a reactor of the test's own."""

import asyncio
import socket

import pytest
from twisted.internet.protocol import Factory, Protocol

from rooms.gateway.daphne.reactor import PromptReactor

MORE_THAN_A_SOCKET_HOLDS = bytes(range(256)) * 2**16


class Line(Protocol):
    def __init__(self):
        self.ended = asyncio.Event()

    def connectionLost(self, reason):  # noqa: N802
        self.ended.set()


@pytest.fixture
async def reactor():
    reactor = PromptReactor(asyncio.get_running_loop())
    yield reactor
    reactor.disconnectAll()
    reactor.removeReader(reactor.waker)
    reactor.waker.connectionLost(None)


@pytest.fixture
async def ends(reactor):
    """Twisted's end of a connection, and the client's."""
    line = Line()
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
    ):
        client.setblocking(False)
        with listener.accept()[0] as accepted:
            accepted.setblocking(False)
            factory = Factory.forProtocol(lambda: line)
            reactor.adoptStreamConnection(accepted.fileno(), socket.AF_INET, factory)
        yield line, client


async def read_to_the_end(client):
    parts = []
    while part := await asyncio.get_running_loop().sock_recv(client, 2**20):
        parts.append(part)
    return b"".join(parts)


async def test_small_writes_go_out_in_order_with_no_socket_watched(reactor, ends, monkeypatch):
    line, client = ends
    monkeypatch.setattr(asyncio.get_running_loop(), "add_writer", None)
    line.transport.write(b"one ")
    line.transport.write(b"two")
    assert await asyncio.get_running_loop().sock_recv(client, 100) == b"one two"
    assert reactor.getWriters() == []


@pytest.mark.parametrize("data", [b"bye", MORE_THAN_A_SOCKET_HOLDS], ids=["small", "large"])
async def test_all_that_was_written_arrives_before_the_close(reactor, ends, data):
    line, client = ends
    line.transport.write(data)
    line.transport.loseConnection()
    assert await asyncio.wait_for(read_to_the_end(client), 60) == data
    assert line.ended.is_set()
    assert reactor.getWriters() == []


async def test_a_failed_write_ends_the_connection(reactor, ends):
    line, _ = ends
    line.transport.stopReading()  # so that only the write can find out
    line.transport.getHandle().shutdown(socket.SHUT_WR)
    line.transport.write(b"anyone there?")
    await asyncio.wait_for(line.ended.wait(), 60)
    assert reactor.getWriters() == []


async def test_a_write_that_raises_is_logged(reactor, ends, caplog):
    line, _ = ends
    line.transport.doWrite = lambda: 1 / 0
    line.transport.write(b"anyone there?")
    await asyncio.wait_for(line.ended.wait(), 60)
    assert "A write failed." in caplog.messages
