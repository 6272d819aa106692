import sys
from functools import partial
from types import SimpleNamespace

from rooms.gateway.daphne.flow import ResponseFlow, SocketFlow


def test_a_daphne_that_has_changed_is_logged_once_and_another_server_is_not(monkeypatch, caplog):
    send = partial(print, object())
    reactor = SimpleNamespace(running=False)
    monkeypatch.setitem(sys.modules, "twisted.internet.reactor", reactor)
    assert SocketFlow.watch(send, print, print) is None
    assert not caplog.records

    reactor.running = True
    for _ in range(2):
        assert SocketFlow.watch(send, print, print) is None
        assert ResponseFlow.watch(send, print, print) is None
    socket, response = caplog.messages
    assert "lacks transport, so Paizhuo cannot notice a socket that is not read" in socket
    assert "cannot pace a download" in response
